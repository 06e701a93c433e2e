#include "gpu/debugger/recorder.h"

namespace gpulab::debugger {

Recorder::Recorder(Recording& recording, sim::LoadedKernel& kernel, AccessWidths widths,
                   std::function<void()> starting)
    : recording_(recording),
      kernel_(kernel),
      arrays_(recording, std::move(widths)),
      starting_(std::move(starting)),
      cursors_(static_cast<std::size_t>(recording.blocks) * recording.warpsInBlock()) {
  recording.warps.resize(cursors_.size());
}

// The warp's index in the recording, or -1 if its block is not recorded.
int Recorder::warpAt(const sim::Moment& moment) const {
  if (!recording_.holdsBlock(moment.block)) return -1;
  return static_cast<int>(moment.block - recording_.start.block) * recording_.warpsInBlock() +
         moment.warp;
}

void Recorder::blockStarted(const sim::Moment& moment) {
  if (!keeps_ && recording_.start.step == 0 && warpAt(moment) >= 0) startKeeping(moment, nullptr);
}

void Recorder::blockEnded(qint64 block) {
  if (recording_.holdsBlock(block) && ++blocksEnded_ == recording_.blocks) throw Finished();
}

// A recording that starts in the middle of a block must copy the block's shared memory as it is
// now.
void Recorder::startKeeping(const sim::Moment& moment, const sim::Inspector* inspector) {
  keeps_ = true;
  recording_.start.step = stepsSeen_;
  starting_();
  if (!inspector) return;
  for (const sim::Array& array : kernel_.sharedArrays()) {
    qint64 newBytes = 0;
    const sim::Place place = inspector->locate(array.address + sim::addresses::sharedWindow, 0);
    arrays_.list(array, moment.block).initial =
        ArrayCopy::of(array.shape, *place.storage, nullptr, newBytes);
  }
}

// Together these keep a recording under about 200 MB.
bool Recorder::isFull(std::size_t slack) const {
  constexpr std::size_t mostTouches = 200'000, mostValues = 250'000, mostWrites = 1'000'000;
  return recording_.steps.size() >= slack * Recording::mostSteps ||
         recording_.touches.size() >= slack * mostTouches || valuesKept_ >= slack * mostValues ||
         arrays_.writes() >= slack * mostWrites;
}

void Recorder::addVariable(const sim::SourceVariable& variable, const sim::Inspector& inspector,
                           Location& location) {
  // All threads see the same shared variable, which is drawn with the arrays.
  if (variable.inShared) {
    if (const sim::Place place = inspector.locate(inspector.addressOf(variable, 0), 0); place.array)
      arrays_.offerType(*place.array, variable.type);
    return;
  }
  const auto [entry, isNew] = variables_.try_emplace({&variable, inspector.frame().depth});
  for (const sim::Part& part :
       isNew ? sim::Inspector::partsOf(variable) : std::vector<sim::Part>()) {
    // Hide members whose names start with an underscore, which are a library's internals.
    if (part.name.contains("._")) continue;
    entry->second.push_back(static_cast<int>(recording_.variables.size()));
    recording_.variables.push_back({part, variable.declaredAt == 0});
    owners_.push_back(entry->first);
  }
  for (const int part : entry->second) {
    if (location.variables.size() < ThreadState::mostValues) location.variables.push_back(part);
  }
}

int Recorder::locationAt(const sim::Moment& moment, const sim::Inspector& inspector) {
  const sim::Frame& frame = inspector.frame();
  const auto [entry, isNew] = locations_.try_emplace({&inspector.instruction(), frame.chain},
                                                     static_cast<int>(calls_.size()));
  if (!isNew) return entry->second;
  Location location{moment.line, moment.launch->files->at(moment.line), inspector.calls()};
  for (const sim::SourceVariable* variable : inspector.variables())
    addVariable(*variable, inspector, location);
  recording_.locations.push_back(std::move(location));
  calls_.emplace_back(&frame.function, frame.depth);
  return entry->second;
}

void Recorder::addStep(int warp, int location, Mask lanes) {
  Cursor& cursor = cursors_[warp];
  cursor.latest = {location, warp, lanes};
  cursor.byDepth[recording_.locations[location].calls.size()] = location;
  cursor.byLine[recording_.locations[location].id] = location;
  ++stepsSeen_;
  latestWarp_ = warp;
  if (!keeps_) {
    recording_.warps[warp].startedBefore |= lanes;
    return;
  }
  cursor.kept = static_cast<int>(recording_.steps.size());
  recording_.steps.push_back(cursor.latest);
  recording_.warps[warp].steps.push_back(cursor.kept);
}

void Recorder::notePointer(int warp, int variable, const sim::Place& place) {
  if (!place.array || place.array->space == sim::Space::Local) return;
  arrays_.offerType(*place.array, recording_.variables[variable].type->element);
  const auto& [owner, depth] = owners_[variable];
  RecordedArray& array = arrays_.list(*place.array, recording_.blockOfWarp(warp));
  if (array.name() == sim::unnamedBuffer || array.name() == sim::unnamedHeapBlock)
    array.alias = recording_.variables[variable].name;
  array.isArgument |= depth == 0 && owner->declaredAt == 0;
}

// Records the variables that have changed, as the effect of the warp's latest step. If the warp has
// no step yet, they are attached to the recording's latest step.
void Recorder::readVariables(int warp, int location, Mask lanes, const sim::Inspector& inspector) {
  if (!keeps_ || lanes == 0) return;
  const bool isNew = cursors_[warp].latest.location < 0;
  const int step = isNew ? static_cast<int>(recording_.steps.size()) - 1 : cursors_[warp].kept;
  auto& all = recording_.warps[warp].variables;
  all.resize(recording_.variables.size());
  for (const int variable : recording_.locations[location].variables) {
    const sim::Part& part = recording_.variables[variable];
    std::vector<Values>& series = all[variable];
    Values now = series.empty() ? Values{} : series.back();
    Mask changed = lanes & ~now.known;
    sim::forEachLane(lanes, [&](int lane) {
      const std::optional<Word> bits = inspector.read(*owners_[variable].first, part, lane);
      const Mask bit = sim::maskOf(lane);
      if (bits.has_value() != sim::has(now.defined, lane) || bits.value_or(0) != now.bits[lane])
        changed |= bit;
      now.defined = bits ? now.defined | bit : now.defined & ~bit;
      now.bits[lane] = bits.value_or(0);
    });
    if (changed == 0) continue;

    now.known |= lanes;
    now.step = step;
    if (series.empty() || series.back().step != step) series.emplace_back();
    series.back() = now;
    ++valuesKept_;
    if (part.type->kind == sim::SourceType::Kind::Pointer && (changed & now.defined) != 0) {
      const int lane = sim::firstLane(changed & now.defined);
      notePointer(warp, variable, inspector.locate(now.bits[lane], lane));
    }
  }
}

void Recorder::closeStep(int warp, Mask lanes, const sim::Inspector& inspector) {
  const Cursor& cursor = cursors_[warp];
  if (cursor.latest.location < 0) return;
  const Call here{&inspector.frame().function, inspector.frame().depth};
  if (calls_[cursor.latest.location] == here)
    readVariables(warp, cursor.latest.location,
                  (cursor.latest.lanes & inspector.lanesInCall()) | lanes, inspector);
}

void Recorder::lineStarted(const sim::Moment& moment, Mask lanes, const sim::Inspector& inspector) {
  const int warp = warpAt(moment);
  if (warp < 0) return;
  const int location = locationAt(moment, inspector);
  Cursor& cursor = cursors_[warp];

  // Lanes that returned from a function have finished the calling line, so give that line a step.
  const qsizetype depth = recording_.locations[location].calls.size();
  const Mask back = lanes & cursor.latest.lanes;
  if (back != 0 && recording_.locations[cursor.latest.location].calls.size() > depth &&
      cursor.byDepth.contains(depth))
    addStep(warp, cursor.byDepth[depth], back);
  closeStep(warp, lanes, inspector);

  if (keeps_ && isFull(1)) {
    recording_.nextStep = stepsSeen_;
    throw Finished();
  }
  if (!keeps_ && stepsSeen_ >= recording_.start.step) startKeeping(moment, &inspector);
  // Skip the read if the same variables are in scope, since closeStep has just read them.
  const int before = cursor.latest.location;
  if (before < 0 || cursor.kept < 0 ||
      recording_.locations[before].variables != recording_.locations[location].variables)
    readVariables(warp, location, lanes, inspector);
  addStep(warp, location, lanes);
}

void Recorder::lanesStopped(const sim::Moment& moment, Mask lanes, sim::StopReason why,
                            const sim::Inspector& inspector) {
  const int warp = warpAt(moment);
  if (warp < 0) return;
  Cursor& cursor = cursors_[warp];
  closeStep(warp, lanes, inspector);
  if (why == sim::StopReason::End) {
    (cursor.kept < 0 ? recording_.warps[warp].endedBefore : recording_.steps[cursor.kept].ended) |=
        lanes;
  } else if (cursor.kept >= 0) {
    recording_.steps[cursor.kept].waiting |= lanes;
    cursor.waitingSteps.push_back(cursor.kept);
  }
}

void Recorder::accessed(const sim::Moment& moment, const sim::Access& access) {
  const int warp = warpAt(moment);
  if (warp < 0) return;
  Cursor& cursor = cursors_[warp];
  const Mask lanes = access.lanes | access.refused;

  // Start a new step if the lanes are back on an earlier line, or if another warp ran in mid-line.
  const bool isSameStep = cursor.latest.location >= 0 && (lanes & ~cursor.latest.lanes) == 0 &&
                          recording_.locations[cursor.latest.location].id == moment.line;
  if (!isSameStep || warp != latestWarp_) {
    const auto [known, isNew] =
        cursor.byLine.try_emplace(moment.line, static_cast<int>(calls_.size()));
    if (isNew) {
      recording_.locations.push_back({moment.line, moment.launch->files->at(moment.line)});
      calls_.emplace_back();
    }
    addStep(warp, known->second, isSameStep ? cursor.latest.lanes : lanes);
  }
  if (!keeps_) return;
  // A recording normally ends at the start of a line. A library's kernel has no source lines, so it
  // needs this hard limit.
  if (isFull(2)) throw Finished();
  arrays_.add(moment, access, cursor.kept);
}

void Recorder::release(const sim::Moment& moment) {
  const int warp = warpAt(moment);
  if (warp < 0) return;
  for (const int step : std::exchange(cursors_[warp].waitingSteps, {}))
    recording_.steps[step].waitsUntil = static_cast<int>(recording_.steps.size());
}

void Recorder::barrierPassed(std::span<const sim::Waiter> waiters,
                             const std::optional<sim::ExitedThread>&) {
  for (const sim::Waiter& waiter : waiters) release(waiter.moment);
}

void Recorder::warpsSynced(std::span<const sim::Moment> waited, std::span<const sim::Moment>) {
  for (const sim::Moment& moment : waited) release(moment);
}

}  // namespace gpulab::debugger
