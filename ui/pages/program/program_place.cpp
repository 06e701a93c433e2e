#include "ui/pages/program/program_place.h"

#include "ui/pages/program/editor_pane.h"
#include "ui/pages/program/finding_list.h"
#include "ui/pages/program/outcome_view.h"
#include "ui/pages/program/profile_view.h"
#include "ui/pages/program/timeline_card.h"
#include "ui/state/lab.h"
#include "ui/text/findings.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// The weights are sizes in pixels in a window of 1280 by 720. A larger window keeps the
// proportions.
QSplitter* split(QSplitter* splitter, std::initializer_list<std::pair<QWidget*, int>> parts) {
  QList<int> sizes;
  for (const auto& [widget, weight] : parts) {
    splitter->addWidget(widget);
    sizes << 10 * weight;
  }
  splitter->setChildrenCollapsible(false);
  splitter->setHandleWidth(10);
  splitter->setSizes(sizes);
  return splitter;
}

}  // namespace

ProgramPlace::ProgramPlace(Lab& lab, Host host)
    : lab_(lab),
      debugger_(lab.replays),
      editor_(new EditorPane(lab, debugger_)),
      threads_(new ThreadView(debugger_, PlaybackBar::Buttons::PlayOnly)),
      profile_(new ProfileView),
      timeline_(new TimelineCard(lab, debugger_)),
      outcome_(new OutcomeView(lab)) {
  layOut(host);
  connect(&outcome_->findings(), &FindingList::chosen, this,
          [this](int index, const SourceLine& where) {
            threads_->pause();
            if (index >= 0) debugger_.goToFinding(index);
            editor_->goTo(where);
          });
  connect(&timeline_->diagram(), &TimelineDiagram::itemChosen, this,
          [this](const TimelineItem& item) {
            editor_->goTo(item.where);
            if (item.launch >= 0 && debugger_.archive()) debugger_.goToBlock(item.launch, 0);
          });
  connect(simulate_, &QPushButton::clicked, this, [this] {
    lab_.userKernel.simulate(
        debugger_.obstacle() == Debugger::Obstacle::NotKept ? debugger_.wantedLaunch() : 0);
  });
  follow(lab.devices, lab.runs, lab.document, lab.document.draft(), debugger_, *threads_);
}

// The child widgets refer to debugger_, so delete them now. ~QWidget would do it after debugger_
// has been destroyed.
ProgramPlace::~ProgramPlace() { delete rows_; }

void ProgramPlace::layOut(Host host) {
  auto* picture = new QFrame;
  QVBoxLayout* column = makeCard(picture);
  column->setContentsMargins(18, 10, 16, 8);
  column->addWidget(threads_, 1);
  column->addWidget(profile_, 1);
  column->addLayout(makeRow({simulate_, nullptr}));

  const int codeWidth = host == Host::Slide ? 625 : 470;
  split(rows_, {{split(new QSplitter, {{editor_, codeWidth}, {picture, 1250 - codeWidth}}), 490},
                {split(new QSplitter, {{timeline_, 800}, {outcome_, 450}}), 150}});
  auto* whole = new QVBoxLayout(this);
  whole->setContentsMargins(12, 10, 12, 10);
  whole->addWidget(rows_);
}

void ProgramPlace::openLatestRun() {
  const EditorDocument::Checked& latest = lab_.document.latest();
  if (std::exchange(opened_, latest) == latest) return;
  threads_->pause();
  debugger_.open(latest ? latest->archive : nullptr,
                 latest ? latest->log.findings : QList<Finding>(), Debugger::Opening::FirstStep);
}

ThreadView::OwnerTexts ProgramPlace::remarks() const {
  const programs::ProgramLog* log = lab_.document.latestProgram();
  if (debugger_.finding()) return {};
  if (log && !log->isSimulated()) {
    const auto why = std::ranges::find(log->notes, Cause::NotProfiled, &Finding::cause);
    return {Tr::tr("This run has no times"),
            why == log->notes.end() ? QString() : text::explain(*why)};
  }
  if (log && !log->archive && !log->launches.isEmpty())
    return {Tr::tr("A saved run does not hold its threads")};
  if (log) return {Tr::tr("No thread got as far as its first line")};
  return {Tr::tr("Every thread will show here"),
          Tr::tr("After a run in the simulator, Step and Back move a line at a time. Click beside "
                 "a line to set a "
                 "breakpoint, and Continue goes there.")};
}

void ProgramPlace::refreshSimulateButton() {
  const programs::ProgramLog* log = lab_.document.latestProgram();
  const DeviceInfo* device = lab_.devices.current();
  const bool lacksLaunch = log && log->isSimulated() &&
                           debugger_.obstacle() == Debugger::Obstacle::NotKept &&
                           debugger_.wantedLaunch() < debugger::Archive::mostLaunches;
  const bool lacksThreads =
      log ? !log->archive && !log->calls.isEmpty() : device && device->kind == DeviceKind::Cuda;
  simulate_->setText(lacksLaunch ? Tr::tr("Run again, and keep that launch")
                                 : Tr::tr("Run it in the simulator, to see its threads"));
  simulate_->setVisible(lab_.document.isProgram() && !lab_.busy() &&
                        (lacksLaunch || lacksThreads || (log && !log->isSimulated())));
}

void ProgramPlace::refresh() {
  openLatestRun();
  const programs::ProgramLog* log = lab_.document.latestProgram();
  const bool isTimed = log && log->profile;
  threads_->setVisible(!isTimed);
  profile_->setVisible(isTimed);
  isTimed ? profile_->showRun(*log, lab_.document.otherRun()) : threads_->refresh(remarks());
  timeline_->setVisible(lab_.document.isProgram());
  refreshSimulateButton();

  // The timeline is the main view of a timed run, so it gets more height, and more again when a
  // second run is compared.
  const int timedRows = isTimed ? (lab_.document.otherRun() ? 2 : 1) : 0;
  if (std::exchange(timedRows_, timedRows) == timedRows) return;
  const int below = 150 + 100 * timedRows;
  rows_->setSizes({10 * (640 - below), 10 * below});
}

}  // namespace gpulab
