#pragma once

#include <vector>

#include "gpu/simulator/lanes.h"
#include "gpu/simulator/run_log.h"

namespace gpulab {

// A small simulation, kept step by step so that it can be played in both directions.
struct Trace {
  struct Array {
    QString name;
    bool shared = false;
    int rows = 0, columns = 0, cellBytes = 4;
    bool flat = false;              // Has one index, and is only drawn in rows.
    std::vector<double> initial{};  // NaN where undefined.
    bool startsEmpty = false;       // As an output does, before it is zeroed.
  };

  enum class Action { Load, Store, Atomic, Split, Barrier, Fault };

  // What one warp did. Arithmetic, and branches that all its lanes agree on, are left out.
  struct Event {
    Action action;
    Site site;  // Of the warp's first thread.
    int warp = 0;
    sim::Mask lanes = 0;
    sim::Mask others = 0;  // Lanes that took the branch, or whose address was bad.

    int array = -1;
    int cellsPerLane = 1;
    std::array<int, sim::warpSize> cells{};  // Each lane's first.
    std::vector<double> written{};           // Lane by lane.
    int cost = 0, fewest = 0;                // Sectors, or wavefronts.
    std::array<std::uint8_t, sim::warpSize> banks{};
  };

  // A launch that was refused has no shape but the least.
  Launch launchOf(const Site& site) const {
    return site.launch < std::ssize(launches) ? launches[site.launch] : Launch{};
  }

  std::vector<Launch> launches;
  std::vector<Array> arrays;
  std::vector<Event> events;
  bool cutShort = false, arraysLeftOut = false;
  RunLog log;
};

}  // namespace gpulab
