#include "ui/stage/code_card.h"

#include "gpu/required.h"
#include "ui/lessons/listing.h"
#include "ui/lessons/player.h"
#include "ui/lessons/slide_text.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/state/lab.h"
#include "ui/text/grades.h"
#include "ui/text/tr.h"

namespace gpulab {

CodeCard::CodeCard(Lab& lab, const Player& player)
    : lab_(lab), player_(player), code_(new SlideText("slideCode")) {
  code_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QVBoxLayout* column = makeCard(this);
  column->setSizeConstraint(QLayout::SetNoConstraint);
  column->addWidget(task_);
  column->addWidget(code_, 1);
  column->addWidget(output_);
  column->addLayout(makeRow({verdict_, edit_}, 14));
  connect(edit_, &QPushButton::clicked, this,
          [this] { startKernel(lab_, this, player_.slide()->live->kernel->text); });
  follow(player);
}

void CodeCard::setScale(double scale) {
  scale_ = scale;
  const QString type = QString("* { font-size: %1px; } #slideOutput { font-size: %2px; }")
                           .arg(qRound(23 * scale))
                           .arg(qRound(30 * scale));
  if (styleSheet() != type) setStyleSheet(type);
  fitListing();
}

void CodeCard::fitListing() {
  layout()->activate();
  code_->fit(code_->size(), 32 * scale_);
}

void CodeCard::refresh() {
  const Slide* slide = player_.slide();
  if (!slide || !slide->live) return;
  const LiveBlock& live = *slide->live;
  // While the slide's question is open, hide the verdict, which would give the answer away.
  const bool tellsOfKernel = live.kernel && !player_.hidesAnswer();
  const auto found =
      tellsOfKernel && !live.isExercise ? lab_.simulations.checked(*live.kernel) : nullptr;
  code_->setContent(Listing::of(live).content(found ? found->log.findings : QList<Finding>()));
  edit_->setText((tellsOfKernel && live.kernel->isProgram ? Tr::tr("Edit this program")
                                                          : Tr::tr("Edit this kernel")) +
                 "   E");
  edit_->setVisible(tellsOfKernel);
  showText(task_, live.isExercise ? withPhrasesJoined(text::taskOf(*required(live.kernel).exercise))
                                  : QString());
  showText(output_, found ? startOfOutput(*found) : QString());
  setLook(verdict_, !found ? "title" : found->problem || !found->clean() ? "bad" : "good");
  showText(verdict_, found ? withPhrasesJoined(verdictOnKernel(*found))
                     : live.isExercise
                         ? withPhrasesJoined(text::limitsOf(*required(live.kernel).exercise))
                     : tellsOfKernel ? Tr::tr("Compiling and simulating…")
                                     : QString());
  fitListing();
}

}  // namespace gpulab
