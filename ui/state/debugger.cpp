#include "ui/state/debugger.h"

#include "gpu/required.h"

namespace gpulab {
namespace {

using debugger::Destination;
using debugger::Position;
using debugger::Recording;

int firstStepOf(const Recording& /*recording*/) { return 0; }
int lastStepOf(const Recording& recording) { return static_cast<int>(recording.steps.size()) - 1; }

int costliestStepOf(const Recording& recording) {
  const debugger::Touch* touch = costliestTouch(recording);
  return touch ? touch->step : 0;
}

}  // namespace

Debugger::Debugger(Replays& replays) : replays_(replays) {
  connect(&replays, &Replays::searchesCancelled, this, &Debugger::cancelSearch);
}

template <typename Work, typename Use>
void Debugger::replay(Purpose purpose, const Work& work, const Use& use) {
  const Stop stop = stop_.get_token();
  ticket_ = replays_.ticket();
  purpose_ = purpose;
  const auto succeed = [this, use](const auto& result) {
    ticket_.reset();
    use(result);
    Q_EMIT changed();
  };
  const auto fail = [this](const Problem& problem) {
    ticket_.reset();
    problem_ = problem;
    Q_EMIT changed();
  };
  whenFinished((*ticket_)->submitWork(
                   [work, archive = archive_, stop] { return work(*archive, stop); }, stop),
               this, stop, succeed, fail);
  Q_EMIT changed();
}

// Cancels any replay under way, and forgets the outcome of the previous move. Every move starts
// with this, so the latest one wins.
void Debugger::beginMove() {
  std::exchange(stop_, {}).request_stop();
  ticket_.reset();
  finding_ = -1;
  inquiry_.reset();
  obstacle_ = Obstacle::None;
  problem_.reset();
}

void Debugger::cancelSearch() {
  if (!searching()) return;
  beginMove();
  Q_EMIT changed();
}

bool Debugger::isKept(int launch) {
  if (archive_ && launch < std::ssize(archive_->launches()) && archive_->launches()[launch].memory)
    return true;
  obstacle_ = Obstacle::NotKept;
  wantedLaunch_ = launch;
  Q_EMIT changed();
  return false;
}

void Debugger::arrive(const Destination& destination) {
  const bool isEmpty = !destination.recording || destination.recording->steps.empty();
  recording_ = isEmpty ? nullptr : destination.recording;
  moment_ = destination.moment;
  moment_.step = isEmpty ? 0 : std::clamp(moment_.step, 0, lastStepOf(*recording_));
  cameFrom_.clear();
  Q_EMIT changed();
}

void Debugger::load(Position position, const std::function<int(const Recording&)>& stepIn) {
  if (!isKept(position.launch)) return;
  const auto work = [position, stepIn](debugger::Archive& archive, const Stop& stop) {
    const auto recording = record(archive, position, stop);
    return Destination{recording, {stepIn(*recording)}};
  };
  replay(Purpose::Load, work, std::bind_front(&Debugger::arrive, this));
}

void Debugger::open(std::shared_ptr<debugger::Archive> archive, QList<Finding> findings,
                    Opening opening) {
  beginMove();
  archive_ = std::move(archive);
  findings_ = std::move(findings);
  arrive({});
  if (!archive_ || archive_->launches().empty()) return goToFinding(findings_.isEmpty() ? -1 : 0);

  const auto& launches = archive_->launches();
  const auto kept =
      std::ranges::find_if(launches, [](const auto& each) { return each.memory != nullptr; });
  const auto launch = static_cast<int>(kept - launches.begin());
  // Open at the first finding, unless the archive keeps only later launches: the user then ran the
  // program again to look at those.
  if (launch == 0 && !findings_.isEmpty() && positionOf(findings_.first())) return goToFinding(0);
  load({launch}, opening == Opening::FirstStep ? firstStepOf : costliestStepOf);
}

// The launch and block in which to show a finding, if it can be replayed. A finding about cells
// that were never written has no thread, so it is shown in the last block of the last launch.
std::optional<Position> Debugger::positionOf(const Finding& finding) const {
  const int launches = archive_ ? static_cast<int>(archive_->launches().size()) : 0;
  if (finding.cause == Cause::Unwritten && launches > 0)
    return Position{launches - 1, archive_->launches().back().launch.grid.volume() - 1};
  if (!finding.site || finding.site->launch >= launches) return {};
  // With dynamic parallelism, the site may be in a child kernel and outside this launch's shape.
  const Launch& launch = archive_->launches()[finding.site->launch].launch;
  const qint64 block = indexOf(finding.site->block, launch.grid);
  if (block >= launch.grid.volume() ||
      indexOf(finding.site->thread, launch.block) >= launch.block.volume())
    return {};
  return Position{finding.site->launch, block};
}

void Debugger::goToFinding(int index) {
  beginMove();
  finding_ = index;
  const std::optional<Position> position = finding() ? positionOf(*finding()) : std::nullopt;
  if (!position) return Q_EMIT changed();
  const Finding& wanted = *finding();
  if (!wanted.site) return load(*position, lastStepOf);
  const Site site = *wanted.site;
  if (!isKept(position->launch)) return;

  if (const auto moment = recording_ ? findSite(*recording_, site, wanted.cell) : std::nullopt)
    return arrive({recording_, *moment});
  const auto work = [site, cell = wanted.cell](debugger::Archive& archive, const Stop& stop) {
    return goToSite(archive, site, cell, stop);
  };
  replay(Purpose::Load, work, std::bind_front(&Debugger::arrive, this));
}

std::optional<Position> Debugger::nextPosition() const {
  const auto [launch, block, step] = recording_->start;
  if (const auto& next = recording_->nextStep) return Position{launch, block, *next};
  if (!recording_->halt && block + recording_->blocks < recording_->launch.grid.volume())
    return Position{launch, block + recording_->blocks};
  return launch + 1 < std::ssize(archive_->launches()) ? std::optional(Position{launch + 1})
                                                       : std::nullopt;
}

bool Debugger::canStepForward() const {
  return recording_ && (step() < lastStepOf(*recording_) || nextPosition());
}

bool Debugger::canStepBack() const {
  return recording_ && (step() > 0 || recording_->start != Position{});
}

void Debugger::stepForward() {
  // A key that is held down must not start the same replay again and again.
  if (!canStepForward() || (busy() && !searching())) return;
  beginMove();
  const std::vector<int>& warpSteps = recording_->warps[recording_->steps[step()].warp].steps;
  const auto next = std::ranges::upper_bound(warpSteps, step());
  if (next == warpSteps.end() && (step() == lastStepOf(*recording_) ||
                                  (recording_->nextStep && recording_->steps[step()].ended == 0)))
    return load(required(nextPosition()), firstStepOf);

  cameFrom_.push_back(moment_);
  moment_ =
      next == warpSteps.end() ? debugger::Moment{step() + 1} : debugger::Moment{*next, thread()};
  Q_EMIT changed();
}

void Debugger::stepBack() {
  if (!canStepBack() || (busy() && !searching())) return;
  beginMove();
  if (!cameFrom_.empty()) {
    moment_ = cameFrom_.back();
    cameFrom_.pop_back();
    return Q_EMIT changed();
  }
  const std::vector<int>& warpSteps = recording_->warps[recording_->steps[step()].warp].steps;
  if (const auto here = std::ranges::lower_bound(warpSteps, step()); here != warpSteps.begin())
    return arrive({recording_, {here[-1], thread()}});
  if (step() > 0) return arrive({recording_, {step() - 1}});

  const auto [launch, block, first] = recording_->start;
  if (first > 0) {
    // Replay from only a short way back: a recording's size is limited, and one that began at the
    // block's start could fill up before the step that we want.
    constexpr qint64 stretch = 5000;
    return load({launch, block, std::max<qint64>(0, first - stretch)},
                [before = first - 1](const Recording& earlier) {
                  return static_cast<int>(before - earlier.start.step);
                });
  }
  load(block > 0 ? Position{launch, block - 1}
                 : Position{launch - 1, archive_->launches()[launch - 1].launch.grid.volume() - 1},
       lastStepOf);
}

void Debugger::seek(int step) {
  beginMove();
  arrive({recording_, {step}});
}

// Moves to that thread's warp, at the same loop iteration of the same line if there is one.
void Debugger::followThread(int thread) {
  if (!recording_) return;
  beginMove();
  const Recording& all = *recording_;
  const int warp = all.warpOf(thread);
  const auto isOnThisLine = [&](int each) { return all.locationOf(each).id == location()->id; };
  const std::vector<int>& warpSteps = all.warps[all.steps[step()].warp].steps;
  std::ptrdiff_t turns =
      std::count_if(warpSteps.begin(), std::ranges::lower_bound(warpSteps, step()), isOnThisLine);

  int found = all.warps[warp].steps.empty() ? step() : all.warps[warp].steps.front();
  for (const int each : all.warps[warp].steps) {
    if (isOnThisLine(each) && turns-- >= 0) found = each;
  }
  arrive({recording_, {found, thread}});
}

void Debugger::goToLine(int line) {
  if (!recording_) return;
  beginMove();
  const int count = static_cast<int>(recording_->steps.size());
  for (int ahead = 1; ahead <= count; ++ahead) {
    const int each = (step() + ahead) % count;
    if (recording_->locationOf(each).where.line == line) return arrive({recording_, {each}});
  }
  Q_EMIT changed();
}

// Moves to the same source line in that block if it can, so that blocks can be compared.
void Debugger::goToBlock(int launch, qint64 block) {
  beginMove();
  const bool isSameLaunch = recording_ && recording_->start.launch == launch;
  const auto stepIn = [block,
                       line = isSameLaunch ? location()->id : 0](const Recording& recording) {
    int first = -1;
    for (int each = 0; each < std::ssize(recording.steps); ++each) {
      if (recording.blockOfWarp(recording.steps[each].warp) != block) continue;
      if (recording.locationOf(each).id == line) return each;
      if (first < 0) first = each;
    }
    return first;
  };
  if (isSameLaunch && recording_->holdsBlock(block) && recording_->start.step == 0)
    return arrive({recording_, {stepIn(*recording_)}});
  load({launch, block}, stepIn);
}

void Debugger::goToCostliestAccess() {
  if (recording_) seek(costliestStepOf(*recording_));
}

void Debugger::goToWriter(int array, std::int64_t element) {
  if (!recording_) return;
  beginMove();
  const debugger::RecordedArray& asked = recording_->arrays[array];
  const WriterQuery inquiry{asked.nameOf(element), recording_->start.launch, asked.address,
                            element};
  const auto work = [recording = recording_, at = step(), array, element](
                        debugger::Archive& archive, const Stop& stop) {
    return findWriter(archive, recording, at, recording->arrays[array], element, stop);
  };
  replay(Purpose::Search, work, [this, inquiry](const debugger::Writer& writer) {
    inquiry_ = inquiry;
    inquiry_->writer = writer;
    if (writer.thread.recording) arrive(writer.thread);
  });
}

// The index of the earliest finding after the current step, or -1.
int Debugger::nextFinding() const {
  std::optional<std::pair<Position, int>> earliest;
  int found = -1;
  const Position here{recording_->start.launch,
                      recording_->blockOfWarp(recording_->steps[step()].warp)};
  for (int index = 0; index < findings_.size(); ++index) {
    const Finding& each = findings_[index];
    if (!each.site) continue;
    const std::optional<Position> position = positionOf(each);
    if (!position || *position < here) continue;
    const auto moment = findSite(*recording_, *each.site, each.cell);
    const bool isAhead = moment ? moment->step > step() : *position > here || recording_->nextStep;
    const std::pair when(*position, moment ? moment->step : std::numeric_limits<int>::max());
    if (!isAhead || (earliest && *earliest <= when)) continue;
    earliest = when;
    found = index;
  }
  return found;
}

void Debugger::resume(const debugger::Breakpoints& breakpoints) {
  if (!recording_) return;
  beginMove();
  const int finding = nextFinding();
  const auto stopAtFirst = [this, finding](const Destination& breakpoint) {
    if (finding >= 0) {
      const Finding& ahead = findings_[finding];
      const auto moment = breakpoint.recording
                              ? findSite(*breakpoint.recording, required(ahead.site), ahead.cell)
                              : std::nullopt;
      if (!breakpoint.recording || (moment && moment->step <= breakpoint.moment.step))
        return goToFinding(finding);
    }
    if (breakpoint.recording) return arrive(breakpoint);
    obstacle_ = Obstacle::NothingAhead;
    Q_EMIT changed();
  };

  if (const auto moment = findBreakpoint(*recording_, breakpoints, step() + 1))
    return stopAtFirst({recording_, *moment});
  const std::optional<Position> from = nextPosition();
  if (!from || breakpoints.isEmpty()) return stopAtFirst({});
  const auto work = [breakpoints, from,
                     limit = finding >= 0 ? positionOf(findings_[finding]) : std::nullopt](
                        debugger::Archive& archive, const Stop& stop) {
    return goToBreakpoint(archive, breakpoints, *from, limit, stop);
  };
  replay(Purpose::Search, work, stopAtFirst);
}

}  // namespace gpulab
