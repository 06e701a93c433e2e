#include "ui/pages/program/timeline_card.h"

#include <QFileInfo>
#include <QMenu>

#include "gpu/programs/program_file.h"
#include "gpu/required.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/state/debugger.h"
#include "ui/state/lab.h"
#include "ui/style/file_dialog.h"
#include "ui/style/theme.h"
#include "ui/text/findings.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {

TimelineCard::TimelineCard(Lab& lab, const Debugger& debugger) : lab_(lab), debugger_(debugger) {
  QVBoxLayout* column = makeCard(this);
  column->setContentsMargins(14, 4, 10, 6);
  column->setSpacing(0);
  QHBoxLayout* row = makeRow({title_, caption_, onlyGpu_, temperature_, menu_}, 12);
  row->setStretch(1, 1);
  column->addLayout(row);
  column->addWidget(diagram_, 1);
  menu_->setMenu(new QMenu(menu_));
  onlyGpu_->setObjectName("onlyGpu");

  connect(onlyGpu_, &QCheckBox::toggled, this, &Panel::markStale);
  connect(menu_->menu(), &QMenu::aboutToShow, this, &TimelineCard::fillMenu);
  connect(diagram_, &TimelineDiagram::itemChosen, this, &Panel::markStale);
  connect(&lab.devices.monitor(), &Monitor::changed, this, &TimelineCard::refreshTemperature);
  connect(&debugger, &Debugger::changed, this, [this] {
    if (debugger_.recording() && !debugger_.busy())
      diagram_->showLaunch(debugger_.recording()->start.launch);
  });
  follow(lab.document, debugger);
}

void TimelineCard::fillMenu() {
  const EditorDocument::Checked found = lab_.document.latest();
  const programs::ProgramLog* log = lab_.document.latestProgram();
  const bool isTimed = log && log->profile;
  const QString stem = log ? QFileInfo(log->mainFile).completeBaseName() : QString();
  const QString filter = Tr::tr("Saved runs (*.json)");
  menu_->menu()->clear();
  const auto offer = [this](const QString& title, const char* name, bool isPossible,
                            const std::function<void()>& act) {
    QAction* action = menu_->menu()->addAction(title, this, act);
    action->setObjectName(name);
    action->setEnabled(isPossible);
  };
  const auto withErrorReport = [this](const UsePath& use) {
    return [this, use](const QString& path) { reportingErrors(lab_, [&] { use(path); }); };
  };

  offer(Tr::tr("Save this run…"), "saveRun", log != nullptr, [=, this] {
    askToSave(this, stem + "-run.json", {filter}, withErrorReport([found](const QString& path) {
                saveRun(*found->program, path, text::explain);
              }));
  });
  offer(Tr::tr("Open a saved run…"), "openRun", true, [=, this] {
    askToOpen(this, filter, [this](const QString& path) { openSavedRun(lab_, this, path); });
  });
  menu_->menu()->addSeparator();
  offer(Tr::tr("Lay a saved run beside it…"), "besideSaved", isTimed, [=, this] {
    askToOpen(this, filter, withErrorReport([this](const QString& path) {
                lab_.document.layBeside({{QFileInfo(path).fileName(), programs::openRun(path)}});
              }));
  });
  offer(Tr::tr("Lay the run before beside it"), "besideEarlier",
        isTimed && lab_.document.earlierRun(), [this] {
          lab_.document.layBeside({{Tr::tr("the run before"), *lab_.document.earlierRun()}});
        });
  offer(Tr::tr("Show it alone"), "besideNone", lab_.document.otherRun().has_value(),
        [this] { lab_.document.layBeside({}); });
  menu_->menu()->addSeparator();
  offer(Tr::tr("Lab report as PDF…"), "runReport", log != nullptr,
        [this] { Q_EMIT lab_.reportWanted(); });
  offer(Tr::tr("Trace for Perfetto…"), "saveTrace", isTimed, [=, this] {
    askToSave(this, stem + "-trace.json", {"JSON (*.json)"},
              withErrorReport([found](const QString& path) { saveTrace(*found->program, path); }));
  });
}

void TimelineCard::refreshTemperature() {
  const QList<Reading>& readings = lab_.devices.monitor().timeline().readings;
  const std::optional<double> celsius = readings.isEmpty() ? std::nullopt : readings.last().celsius;
  showText(temperature_, celsius ? Tr::tr("GPU now: %1").arg(text::celsius(*celsius)) : QString());
}

QString TimelineCard::caption() const {
  if (diagram_->rows().isCutShort)
    return Tr::tr("the first %1, in order").arg(text::count(TimelineRows::mostItems));
  if (!diagram_->rows().isToScale)
    return Tr::tr("in order; on a GPU, to scale and with the temperature");
  return diagram_->chosen() ? diagram_->chosen()->detail
                            : Tr::tr("to scale, without the start of CUDA; scroll to zoom");
}

TimelineRows TimelineCard::rowsOf(const programs::ProgramLog& log) const {
  const TimelineRows rows = TimelineRows::of(log);
  return onlyGpu_->isChecked() && rows.isToScale && !log.work.isEmpty() ? rows.onlyStreams() : rows;
}

void TimelineCard::refresh() {
  const EditorDocument& document = lab_.document;
  const programs::ProgramLog* log = document.latestProgram();
  const auto& other = document.otherRun();
  title_->setText(Tr::tr("Timeline"));
  const std::tuple wanted(document.latest(),
                          other ? required(other->log.profile).date : QDateTime(), title_->text(),
                          Theme::current().card, onlyGpu_->isChecked());
  if (std::exchange(drawn_, wanted) != wanted) {
    TimelineRows rows = log ? rowsOf(*log) : TimelineRows();
    if (other && rows.isToScale) rows.layBeside(rowsOf(other->log));
    diagram_->setRows(rows);
    if (debugger_.recording()) diagram_->showLaunch(debugger_.recording()->start.launch);
  }
  diagram_->setAccessibleName(title_->text());
  caption_->setText(caption());
  onlyGpu_->setText(Tr::tr("GPU only"));
  onlyGpu_->setVisible(log && log->profile && !log->work.isEmpty());
  menu_->setText(Tr::tr("This run"));
  refreshTemperature();
}

}  // namespace gpulab
