#include "ui/pages/code/mistakes_view.h"

#include "ui/pages/code/code_view.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/pages/data/matrix_view.h"
#include "ui/pages/data/picture.h"
#include "ui/state/lab.h"
#include "ui/text/comments.h"
#include "ui/text/findings.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {

MistakesView::MistakesView(Lab& lab) : lab_(lab), code_(new CodeView), output_(new MatrixView) {
  code_->setObjectName("mistakeCode");
  code_->setWrapMode(CodeView::WrapWord);
  code_->setWrapIndentMode(CodeView::WrapIndentIndented);
  choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  fix_->setCheckable(true);
  auto* picture = new QVBoxLayout;
  picture->addWidget(caption_);
  picture->addWidget(output_, 1);
  picture->addWidget(legend_);
  QHBoxLayout* body = makeRow({code_}, 14);
  body->setStretch(0, 5);
  body->addLayout(picture, 2);
  QHBoxLayout* chooser = makeRow({choice_, next_});
  chooser->setStretch(0, 1);

  auto* column = new QVBoxLayout(this);
  column->addWidget(symptom_);
  column->addLayout(chooser);
  column->addLayout(body, 1);
  column->addWidget(question_);
  for (int place = 0; QPushButton * answer : answers_) {
    column->addWidget(answer);
    connect(answer, &QPushButton::clicked, this, [this, chosen = place++] {
      tried_ << chosen;
      markStale();
    });
  }
  column->addWidget(explanation_);
  column->addLayout(makeRow({moment_, fix_, edit_, nullptr}));

  connect(choice_, &QComboBox::activated, this, &MistakesView::choose);
  connect(next_, &QPushButton::clicked, this, [this] { choose((index_ + 1) % choice_->count()); });
  connect(fix_, &QPushButton::toggled, this, &Panel::markStale);
  connect(moment_, &QPushButton::clicked, this, [this] {
    lab_.userKernel.show(found_);
    Q_EMIT lab_.pageWanted("threads");
  });
  connect(edit_, &QPushButton::clicked, this, [this] {
    startKernel(lab_, this,
                text::withLocalComments(readKernelText(text::mistakes()[index_].source())));
  });
  follow(lab.runs, lab.simulations);
}

void MistakesView::choose(int index) {
  index_ = index;
  tried_.clear();
  fix_->setChecked(false);
  markStale();
}

// The position of the right answer among the three. It varies irregularly from mistake to mistake,
// so that students cannot guess it from the position.
int MistakesView::rightAnswer() const { return (index_ * index_ + index_ / 2 + 1) % 3; }

void MistakesView::refresh() {
  const QList<text::Mistake> all = text::mistakes();
  const text::Mistake& mistake = all[index_];
  found_ = lab_.simulations.checked(openKernelFile(mistake.source()));
  symptom_->setText(mistake.symptom);
  choice_->setAccessibleName(Tr::tr("Classic mistakes"));
  choice_->clear();
  for (const text::Mistake& each : all)
    choice_->addItem(QString("%1. ").arg(choice_->count() + 1) + each.symptom, each.id);
  choice_->setCurrentIndex(index_);
  next_->setText(Tr::tr("Next"));

  code_->setAccessibleName(Tr::tr("Source code"));
  code_->setLines(diffLines(
      text::localSourceLines(mistake.source()),
      text::localSourceLines(fix_->isChecked() ? mistake.fixedSource() : mistake.source())));
  showOutput();
  ask(all);
  reveal();
}

void MistakesView::showOutput() {
  const Result* result = found_ ? found_->report.find(userVariant().id) : nullptr;
  const Tile* tile = result && result->output ? &*result->output : nullptr;
  caption_->setText(Tr::tr("Its output, in the simulator"));
  output_->setAccessibleName(caption_->text());
  output_->setPreview(tile, nullptr, found_ ? Tr::tr("no output") : Tr::tr("Simulating…"));
  QStringList parts;
  if (const std::optional<Problem> problem = found_ ? found_->problem : std::nullopt)
    parts << text::describe(*problem);
  if (tile) parts << legendOf(*tile);
  if (tile && parts.isEmpty()) parts << Tr::tr("this time, every element came out right");
  legend_->setText(parts.join(" · "));
}

void MistakesView::ask(const QList<text::Mistake>& all) {
  QStringList offered = all[index_].decoys;
  offered.insert(rightAnswer(), all[index_].id);
  const bool solved = tried_.contains(rightAnswer());
  const bool hadFocus = std::ranges::any_of(answers_, &QWidget::hasFocus);
  question_->setText(solved             ? "✓ " + all[index_].diagnosis
                     : tried_.isEmpty() ? Tr::tr("What is wrong?")
                                        : Tr::tr("Not that. What else could it be?"));
  setLook(question_, solved ? "good" : "title");
  for (int place = 0; place < std::ssize(answers_); ++place) {
    const QString& diagnosis =
        std::ranges::find(all, offered[place], &text::Mistake::id)->diagnosis;
    answers_[place]->setText((tried_.contains(place) ? "✗ " : "") + diagnosis);
    answers_[place]->setEnabled(!tried_.contains(place));
    answers_[place]->setVisible(!solved);
  }
  for (QPushButton* button : {moment_, fix_, edit_}) button->setVisible(solved);
  if (solved && hadFocus) fix_->setFocus();
}

void MistakesView::reveal() {
  const bool known = tried_.contains(rightAnswer()) && found_ && !found_->clean();
  showText(explanation_, known ? text::titleOf(found_->log.findings.first()) + ": " +
                                     text::explain(found_->log.findings.first())
                               : QString());
  moment_->setText(Tr::tr("Show the moment"));
  moment_->setEnabled(known && !lab_.runs.running());
  fix_->setText(Tr::tr("Show the fix"));
  edit_->setText(Tr::tr("Edit this kernel"));
}

}  // namespace gpulab
