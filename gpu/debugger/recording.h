// One block of a launch, or all blocks of a small one, kept line by line so that it can be stepped
// through in both directions. Warps take their turns in the order that the simulator gave them.
#pragma once

#include "gpu/debugger/recorded_array.h"
#include "gpu/simulator/analyses/traffic.h"
#include "gpu/simulator/run_log.h"
#include "gpu/simulator/thread_state.h"

namespace gpulab::debugger {

// Where a recording starts. A long-running block is split over several consecutive recordings.
struct Position {
  int launch = 0;
  qint64 block = 0, step = 0;

  auto operator<=>(const Position&) const = default;
};

// A line, in one chain of calls.
struct Location {
  sim::LineId id = 0;
  SourceLine where{};
  QList<StackEntry> calls{};     // The innermost first.
  std::vector<int> variables{};  // The indices of the variables in scope.
};

// Some lanes of one warp have run one line.
struct Step {
  int location = 0;
  int warp = 0;  // Numbered across all blocks of the recording.
  Mask lanes = 0;
  // The lanes that are at a barrier, and that have exited, when the step ends.
  Mask waiting = 0, ended = 0;
  int waitsUntil = std::numeric_limits<int>::max();  // The first step after the barrier opened.
};

// One request of a warp to one array.
struct Touch {
  int step = 0, array = 0;
  sim::Access::Kind kind{};
  int bytes = 0;               // The size of each lane's access.
  Mask lanes = 0, faulty = 0;  // `faulty` is the subset with a bad or misaligned address.
  bool isRequest = true;
  std::array<std::int64_t, sim::warpSize> offsets{};
};

// A number or a pointer that each thread has for itself.
struct Variable : sim::Part {
  bool isParameter = false;
};

// The values of one variable in one warp, valid from the end of `step` until the next change. Step
// -1 is before the recording starts.
struct Values {
  int step = -1;
  Mask known = 0, defined = 0;
  sim::Lanes bits{};
};

enum class Activity {
  NotStarted,
  Running,
  Skipping,  // Its warp runs a line without it.
  Ready,     // Another warp has the turn.
  AtBarrier,
  Ended,
};

struct MemoryCost {
  sim::Cost cost;
  bool inShared = false;
  // For each bank, the most words requested from it at once.
  std::array<int, sim::bankCount> banks{};

  double waste() const { return 1.0 * cost.actual / std::max(1, cost.fewest); }
};

struct Recording {
  static constexpr std::size_t mostSteps = 200'000;

  struct Warp {
    std::vector<int> steps{};
    std::vector<std::vector<Values>> variables{};
    Mask startedBefore = 0, endedBefore = 0;
  };
  // One thread's value of a variable.
  struct Value {
    std::optional<Word> bits;  // Nothing if it is undefined.

    bool operator==(const Value&) const = default;
  };

  // Threads and warps are numbered consecutively across all blocks of the recording.
  int threadsInBlock() const { return static_cast<int>(launch.block.volume()); }
  int warpsInBlock() const { return blocksToCover(threadsInBlock(), sim::warpSize); }
  int threads() const { return blocks * threadsInBlock(); }
  int threadOf(int warp, int lane) const {
    return warp / warpsInBlock() * threadsInBlock() + warp % warpsInBlock() * sim::warpSize + lane;
  }
  int warpOf(int thread) const {
    return thread / threadsInBlock() * warpsInBlock() + thread % threadsInBlock() / sim::warpSize;
  }
  int laneOf(int thread) const { return thread % threadsInBlock() % sim::warpSize; }
  qint64 blockOfWarp(int warp) const { return start.block + warp / warpsInBlock(); }
  bool holdsBlock(qint64 block) const {
    return block >= start.block && block < start.block + blocks;
  }
  // The site's block must be in this recording.
  int threadAt(const Site& site) const;
  Site siteOf(int thread, int step) const;

  const Location& locationOf(int step) const { return locations[steps[step].location]; }
  std::span<const Touch> touchesOf(int step) const;
  MemoryCost costOf(const Touch& touch) const;
  // What each thread is doing at that step, indexed by thread.
  std::vector<Activity> activitiesAt(int step) const;
  // The value after `step`, or nullopt if the thread has not reached the variable yet.
  std::optional<Value> valueOf(int variable, int thread, int step) const;
  // Formats a value. A pointer into a known array is shown as "&a[3]".
  QString textOf(const sim::Part& part, Word bits) const;

  Position start{};
  int blocks = 1;
  QString kernel{};
  Launch launch{};
  // False if the earlier blocks were skipped because they took too long or faulted. Memory is then
  // as it was at the start of the launch.
  bool followsEarlierBlocks = true;
  std::optional<qint64> nextStep{};  // Where the next recording of these blocks starts.
  std::optional<Finding> halt{};

  std::vector<Location> locations{};
  std::vector<Variable> variables{};
  std::vector<Step> steps{};
  std::vector<Warp> warps{};
  std::vector<Touch> touches{};
  std::vector<RecordedArray> arrays{};
  QMap<sim::LineId, Counters>
      // The optimised build's counters for the first block, which stop early if it runs long.
      countsByLine{};
};

}  // namespace gpulab::debugger
