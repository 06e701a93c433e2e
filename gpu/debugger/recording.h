#pragma once

// One block of a launch, or all blocks of a small one, kept line by line so that it can be stepped
// through in both directions. Warps take their turns in the order that the simulator gave them.

#include "gpu/debugger/recorded_array.h"
#include "gpu/simulator/analyses/traffic.h"
#include "gpu/simulator/run_log.h"
#include "gpu/simulator/thread_state.h"

namespace gpulab::debugger {

// Where a recording starts. A long block takes several, one after another.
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
  std::vector<int> variables{};  // Those in scope.
};

// Some lanes of one warp have run one line.
struct Step {
  int location = 0;
  int warp = 0;  // Counted on through all blocks of the recording.
  Mask lanes = 0;
  Mask waiting = 0, ended = 0;                       // At its end.
  int waitsUntil = std::numeric_limits<int>::max();  // The first step after the barrier opened.
};

// One request of a warp to one array.
struct Touch {
  int step = 0, array = 0;
  sim::Access::Kind kind{};
  int bytes = 0;               // For each lane.
  Mask lanes = 0, faulty = 0;  // The second are among the first.
  bool isRequest = true;
  std::array<std::int64_t, sim::warpSize> offsets{};
};

// A number or a pointer that each thread has for itself.
struct Variable : sim::Part {
  bool isParameter = false;
};

// One variable of one warp, from the end of a step on. Step -1 is before the recording.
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
  std::array<int, sim::bankCount> banks{};  // The most words that each had to give at once.

  double waste() const { return 1.0 * cost.actual / std::max(1, cost.fewest); }
};

struct Recording {
  static constexpr std::size_t mostSteps = 200'000;

  struct Warp {
    std::vector<int> steps{};
    std::vector<std::vector<Values>> variables{};
    Mask startedBefore = 0, endedBefore = 0;
  };
  // Nothing for a thread that has not come to the variable yet.
  struct Value {
    std::optional<Word> bits;  // Nothing if it is undefined.

    bool operator==(const Value&) const = default;
  };

  // Threads and warps are counted on through all blocks of the recording.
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
  // Its block must be one of these.
  int threadAt(const Site& site) const;
  Site siteOf(int thread, int step) const;

  const Location& locationOf(int step) const { return locations[steps[step].location]; }
  std::span<const Touch> touchesOf(int step) const;
  MemoryCost costOf(const Touch& touch) const;
  // By thread.
  std::vector<Activity> activitiesAt(int step) const;
  // As that step leaves it.
  std::optional<Value> valueOf(int variable, int thread, int step) const;
  // A pointer reads as "&a[3]".
  QString textOf(const sim::Part& part, Word bits) const;

  Position start{};
  int blocks = 1;
  QString kernel{};
  Launch launch{};
  // If not, the blocks before it would have taken too long, and memory is as the launch found it.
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
      countsByLine{};  // Of the optimised build, from the start of the block.
};

}  // namespace gpulab::debugger
