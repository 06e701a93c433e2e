// What the simulator saw in a run besides the answer: findings, performance counters and printed
// output.
#pragma once

#include <QList>
#include <QMap>
#include <array>

#include "gpu/simulator/coverage.h"
#include "gpu/simulator/finding.h"

namespace gpulab {

// A request is one instruction of one warp. "Fewest" is what a perfect layout would have needed.
enum class Count {
  GlobalLoadRequests,
  GlobalLoadSectors,
  GlobalStoreRequests,
  GlobalStoreSectors,
  GlobalFewestSectors,
  SharedRequests,
  SharedWavefronts,
  SharedFewestWavefronts,
  SharedLoadRequests,
  SharedLoadWavefronts,
  AtomicRequests,
  GlobalAtomicRequests,
  Branches,
  DivergentBranches,
  Barriers,
  Warps,
  Last = Warps,  // Counters has a value for each, up to this one.
};

struct Counters {
  std::array<qint64, static_cast<int>(Count::Last) + 1> values{};

  qint64& operator[](Count which) { return values[static_cast<int>(which)]; }
  qint64 operator[](Count which) const { return values[static_cast<int>(which)]; }
  Counters& operator+=(const Counters& more) {
    std::ranges::transform(values, more.values, values.begin(), std::plus());
    return *this;
  }
  bool operator==(const Counters&) const = default;
};

struct RunLog {
  Counters total{};
  QMap<int, Counters> byLine{};
  QList<Finding> findings{};  // Causes first.
  QString printed{};
  Coverage coverage{};  // The counts are for the checked blocks alone.
  // See RepeatedWrites. Set only for a user's kernel, and never saved to a file.
  Details repeatedWrites{};

  bool operator==(const RunLog&) const = default;
};

}  // namespace gpulab
