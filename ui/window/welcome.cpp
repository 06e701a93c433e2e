#include "ui/window/welcome.h"

#include "ui/text/tr.h"
#include "ui/window/main_window.h"
#include "ui/window/places.h"

namespace gpulab {

Welcome::Welcome(MainWindow& window) {
  QHBoxLayout* row = makeRow({}, 20);
  for (const QString& id : Places::ids()) {
    const Choice& choice =
        choices_.emplace_back(Choice{makeButton("choice", qPrintable("choose-" + id))});
    auto* picture = new QLabel;
    picture->setPixmap(QIcon(":/icons/" + id + ".svg").pixmap({250, 170}, devicePixelRatio()));
    auto* inside = new QVBoxLayout(choice.button);
    inside->setContentsMargins(18, 22, 18, 12);
    inside->setSpacing(10);
    for (QLabel* label : {picture, choice.title, choice.text}) {
      label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
      label->setAttribute(Qt::WA_TransparentForMouseEvents);
      inside->addWidget(label, label == choice.text ? 1 : 0);
    }
    choice.button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    choice.button->setMaximumSize(420, 340);
    choice.button->setAutoDefault(true);
    row->addWidget(choice.button);
    connect(choice.button, &QPushButton::clicked, this, [&window, id] { window.showPlace(id); });
  }
  headline_->setAlignment(Qt::AlignHCenter);
  promise_->setAlignment(Qt::AlignHCenter);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(40, 10, 40, 10);
  column->setSpacing(14);
  column->addStretch(1);
  column->addWidget(headline_);
  column->addWidget(promise_);
  column->addLayout(row, 12);
  column->addLayout(makeRow({nullptr, tour_, nullptr}));
  column->addStretch(1);
  setFocusProxy(choices_.first().button);
  connect(tour_, &QPushButton::clicked, this, [&window] { window.openLesson("tour"); });
}

void Welcome::refresh() {
  headline_->setText(Tr::tr("Where would you like to start?"));
  promise_->setText(Tr::tr("All three work without an NVIDIA card."));
  tour_->setText(Tr::tr("Take the tour"));
  const std::array texts{
      std::pair(
          Tr::tr("Learn"),
          Tr::tr("Lessons and small puzzles, from your first thread to a tiled matrix multiply.")),
      std::pair(Tr::tr("Experiments"),
                Tr::tr("Race the CPU against the GPU, and see what each idea gains.")),
      std::pair(Tr::tr("My program"),
                Tr::tr("Run any CUDA program, find its mistakes, and watch every thread."))};
  for (int index = 0; const auto& [title, text] : texts) {
    const Choice& choice = choices_[index++];
    choice.title->setText(title);
    choice.text->setText(text);
    choice.button->setAccessibleName(title);
    choice.button->setAccessibleDescription(text);
  }
}

}  // namespace gpulab
