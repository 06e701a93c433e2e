#include "ui/sidebar/sidebar.h"

#include <QProgressBar>
#include <QScrollArea>

#include "ui/sidebar/experiment_list.h"
#include "ui/sidebar/parameter_form.h"
#include "ui/sidebar/variant_list.h"
#include "ui/state/lab.h"
#include "ui/text/coverage.h"
#include "ui/text/tr.h"

namespace gpulab {

Sidebar::Sidebar(Lab& lab)
    : lab_(lab), experiments_(new ExperimentList(lab)), progress_(new QProgressBar) {
  setObjectName("sidebar");
  setFixedWidth(280);
  setFocusProxy(run_);
  choices_->setObjectName("choices");
  auto* rule = new QFrame;
  setLook(rule, "rule");
  auto* details = new QVBoxLayout;
  details->setContentsMargins(8, 0, 8, 0);
  details->setSpacing(8);
  details->addWidget(rule);
  for (const Experiment& experiment : experiments()) {
    const Choices choices{new ParameterForm(lab, experiment), new VariantList(lab, experiment)};
    choices.parameters->setObjectName(experiment.id + "-parameters");
    choices.variants->setObjectName(experiment.id + "-variants");
    details->addWidget(choices.parameters);
    details->addWidget(choices.variants);
    choicesByExperiment_[experiment.id] = choices;
  }
  auto* column = new QVBoxLayout(choices_);
  column->setContentsMargins(10, 10, 10, 0);
  column->addWidget(experiments_);
  column->addLayout(details);
  column->addStretch();

  auto* scroller = new QScrollArea;
  scroller->setWidget(choices_);
  scroller->setWidgetResizable(true);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  progress_->setObjectName("progress");
  progress_->setTextVisible(false);
  activity_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* footer = new QVBoxLayout;
  footer->setContentsMargins(18, 0, 18, 0);
  for (QWidget* widget : std::initializer_list<QWidget*>{activity_, progress_, run_})
    footer->addWidget(widget);
  auto* whole = new QVBoxLayout(this);
  whole->setContentsMargins(0, 0, 0, 16);
  whole->addWidget(scroller, 1);
  whole->addLayout(footer);

  connect(run_, &QPushButton::clicked, this, [this] { lab_.busy() ? lab_.stop() : run(); });

  follow(lab.selection, lab.devices, lab.history, lab.runs, lab.matrices, lab.document);
  connect(&lab.runs, &Runs::progressed, this, &Sidebar::showProgress);
}

void Sidebar::refresh() {
  experiments_->refresh();
  for (const auto& [id, choices] : choicesByExperiment_.asKeyValueRange()) {
    const bool chosen = id == lab_.selection.experiment().id;
    if (chosen) {
      choices.parameters->refresh();
      choices.variants->refresh();
    }
    choices.parameters->setVisible(chosen);
    choices.variants->setVisible(chosen);
  }

  const bool running = lab_.runs.running() != nullptr;
  const bool userKernel = lab_.document.isEditorVisible();
  run_->setEnabled(lab_.busy() || userKernel || !lab_.selection.variants().isEmpty());
  // Move the focus to the Stop button before disabling the choices, or Qt would pass it to
  // whichever widget is next in the tab order.
  if (running && choices_->isAncestorOf(window()->focusWidget())) run_->setFocus();
  choices_->setEnabled(!running);
  run_->setText(lab_.busy() ? Tr::tr("Stop") + "   Esc"
                            : (userKernel                      ? Tr::tr("Run your kernel")
                               : lab_.selection.showsScaling() ? Tr::tr("Run sweep")
                                                               : Tr::tr("Run")) +
                                  "   F5");
  setLook(run_, lab_.busy() ? "stop" : "primary");
  activity_->setVisible(running);
  progress_->setVisible(running);
  progress_->setAccessibleName(Tr::tr("Progress"));
  showProgress();
}

void Sidebar::focusParameters() {
  choicesByExperiment_[lab_.selection.experiment().id].parameters->setFocus(Qt::TabFocusReason);
}

void Sidebar::run() {
  if (!choicesByExperiment_[lab_.selection.experiment().id].parameters->commit()) return;
  if (lab_.document.isEditorVisible()) {
    lab_.userKernel.run();
  } else if (lab_.selection.showsScaling()) {
    Q_EMIT lab_.sweepWanted();
  } else if (!lab_.selection.variants().isEmpty()) {
    lab_.runs.run(lab_.runs.request());
  }
}

void Sidebar::showProgress() {
  if (!lab_.runs.running()) return;
  const Progress& progress = lab_.runs.progress();
  const QString variant =
      progress.variant.isEmpty()
          ? QString()
          : translated(lab_.selection.experiment().variant(progress.variant).name);
  progress_->setValue(static_cast<int>(100 * progress.fraction));
  switch (progress.phase) {
    case Phase::Connecting:
      activity_->setText(Tr::tr("Connecting…"));
      break;
    case Phase::Preparing:
      activity_->setText(Tr::tr("Preparing the data…"));
      break;
    case Phase::Measuring:
      activity_->setText(
          variant + "…" +
          (progress.secondsLeft ? "\n" + text::timeLeft(*progress.secondsLeft) : QString()));
      break;
    case Phase::Heating:
      activity_->setText(Tr::tr("Heating: %1").arg(variant));
      break;
    case Phase::Cooling:
      activity_->setText(Tr::tr("Cooling down…"));
      break;
  }
}

}  // namespace gpulab
