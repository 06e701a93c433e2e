#include "gpu/debugger/replay.h"

#include "gpu/debugger/recorder.h"

namespace gpulab::debugger {
namespace {

class TooLong : public std::exception {};

template <typename Work>
bool endsInTime(const Work& work) {
  try {
    work();
    return true;
  } catch (const TooLong&) {
    return false;
  }
}

// Gives up once the blocks before `first` have taken, or are likely to take, more than `steps`.
class StepBudget final : public sim::Observer {
 public:
  StepBudget(qint64 first, qint64 steps) : first_(first), steps_(steps) {}

  void launchStarted(const sim::Moment& moment) override { start_ = moment.step; }
  void blockStarted(const sim::Moment& moment) override {
    hasArrived_ |= moment.block >= first_;
    if (!hasArrived_ && started_ > 0 && (moment.step - start_) / started_ > steps_ / first_)
      throw TooLong();
    ++started_;
  }
  void branched(const sim::Moment& moment, Mask, Mask) override {
    if (!hasArrived_ && moment.step - start_ > steps_) throw TooLong();
  }

 private:
  qint64 first_, steps_, start_ = 0, started_ = 0;
  bool hasArrived_ = false;
};

class WidthSurvey final : public sim::Observer {
 public:
  void accessed(const sim::Moment& moment, const sim::Access& access) override {
    int& widest = widths[{moment.line, access.kind, access.shared != 0}];
    widest = std::max(widest, access.bytes);
  }

  AccessWidths widths;
};

sim::BlockSampler only(const Recording& recording) {
  return {recording.launch.grid,
          QList<BlockRange>{{recording.start.block, recording.start.block + recording.blocks - 1}}};
}

// A small launch is recorded whole: its threads fit on the screen together, and an indexing mistake
// shows best across blocks.
Recording emptyRecording(const Archive::Entry& entry, Position position) {
  constexpr qint64 mostThreads = 128, mostBlocks = 16;
  const Launch& launch = entry.launch;
  const qint64 blocks = launch.grid.volume();
  const bool isSmall = blocks <= mostBlocks && blocks * launch.block.volume() <= mostThreads;
  if (isSmall) position.block = 0;
  return {.start = position,
          .blocks = isSmall ? static_cast<int>(blocks) : 1,
          .kernel = entry.kernel,
          .launch = launch};
}

// Runs the start of the first block in the optimised build, to learn each line's counters and
// access widths as they would be on a GPU.
AccessWidths surveyOptimised(const Archive::Replay& replay, Recording& recording) {
  constexpr qint64 steps = 1'000'000;
  WidthSurvey survey;
  sim::Tally tally;
  sim::Traffic traffic(tally);
  StepBudget budget(std::numeric_limits<qint64>::max(), steps);
  replay.rewind();
  const qint64 block = recording.start.block;
  endsInTime([&] {
    replay.run(sim::Build::Optimised, {recording.launch.grid, QList<BlockRange>{{block, block}}},
               {&survey, &traffic, &budget});
  });
  RunLog log;
  tally.copyTo(log);
  recording.countsByLine = log.byLine;
  return survey.widths;
}

struct RecordingOptions {
  sim::BlockSampler blocks;
  AccessWidths widths{};
  bool keepsValues = false;
  sim::Observer* budget = nullptr;
};

void fill(Recording& recording, const Archive::Replay& replay, const RecordingOptions& take) {
  std::optional<MemorySnapshot> start;
  const auto starting = [&] {
    if (take.keepsValues) start.emplace(replay.memory(), replay.entry().memory.get());
  };
  try {
    Recorder recorder(recording, replay.kernel(sim::Build::Inspected), take.widths, starting);
    sim::Context::Observers observers{&recorder};
    if (take.budget) observers.push_back(take.budget);
    try {
      recording.halt = replay.run(sim::Build::Inspected, take.blocks, observers);
    } catch (const Recorder::Finished&) {
      recording.halt.reset();
    }
    recorder.arrays().finish(start ? &*start : nullptr);
  } catch (const sim::Halt& halt) {
    recording.halt = halt.finding;
  }
}

}  // namespace

std::shared_ptr<const Recording> record(Archive& archive, Position position, const Stop& stop) {
  // The budget for running the earlier blocks first, which is about a third of a second.
  constexpr qint64 stepsOfEarlierBlocks = 3'000'000;
  const Archive::Replay replay(archive, position.launch, stop);
  Recording empty = emptyRecording(replay.entry(), position);
  const AccessWidths widths = surveyOptimised(replay, empty);

  auto recording = std::make_shared<Recording>(empty);
  StepBudget budget(empty.start.block, stepsOfEarlierBlocks);
  replay.rewind();
  const bool inTime = endsInTime([&] {
    fill(*recording, replay,
         {.blocks = sim::BlockSampler(empty.launch.grid),
          .widths = widths,
          .keepsValues = true,
          .budget = &budget});
  });
  // If the earlier blocks took too long or faulted, fall through and run this block alone.
  if (inTime && (!recording->steps.empty() || empty.start.block == 0)) return recording;

  *recording = empty;
  recording->followsEarlierBlocks = false;
  replay.rewind();
  fill(*recording, replay, {.blocks = only(empty), .widths = widths, .keepsValues = true});
  return recording;
}

std::optional<Position> scanLaunch(Archive& archive, Position from,
                                   const std::function<bool(qint64)>& wanted,
                                   const std::function<bool(const Recording&)>& isFound,
                                   const Stop& stop) {
  const Archive::Replay replay(archive, from.launch, stop);
  replay.rewind();
  for (Position next = from; next.block < replay.entry().launch.grid.volume();) {
    throwIfStopped(stop);
    Recording recording = emptyRecording(replay.entry(), next);
    if (recording.blocks > 1 || wanted(next.block)) {
      // The later part of a block is reached by running it from its start again.
      if (next.step > 0) replay.rewind();
      fill(recording, replay, {only(recording)});
      if (isFound(recording)) return recording.start;
    }
    next = {from.launch, recording.start.block + (recording.nextStep ? 0 : recording.blocks),
            recording.nextStep.value_or(0)};
  }
  return {};
}

}  // namespace gpulab::debugger
