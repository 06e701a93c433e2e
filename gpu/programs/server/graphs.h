// The state of CUDA graphs and stream capture. A graph records work instead of doing it, and does
// it at each launch.
#pragma once

#include <driver_types.h>

#include <functional>

#include "gpu/programs/server/streams.h"

namespace gpulab::programs {

class Runtime;

struct GraphNode {
  cudaGraphNodeType type = cudaGraphNodeTypeEmpty;
  std::function<void(Runtime&, Word stream)> run = [](Runtime&, Word) {};
  // The call that added the node. Findings in the node's work are reported on its line.
  QString call{};
  SourceLine where{};
};

// The nodes run one after another, in the order in which they were added. That is one of the orders
// that their dependencies allow.
using Graph = std::vector<GraphNode>;

struct Capture {
  Word graph = 0, origin = 0, thread = 0;
  cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal;
  bool invalidated = false;
  // For each stream that takes part, how many nodes of each stream it comes after.
  std::map<Word, VectorClock> streams{};
};

// A launch of a graph that has paused for a host function.
struct GraphRun {
  std::shared_ptr<const Graph> graph;
  std::size_t next = 0;
  Word stream = 0;
};

struct Graphs {
  // A node's handle is its graph's, plus one more than its index.
  static constexpr Word mostNodes = (1 << 24) - 1;

  Word newHandle() { return 0x7000'0000'0000 + (mostNodes + 1) * made++; }

  // Null unless the stream is being captured.
  Capture* captureOf(Word stream) {
    for (auto& [graph, capture] : captures) {
      if (capture.streams.contains(stream)) return &capture;
    }
    return nullptr;
  }

  std::map<Word, Graph> graphs;
  std::map<Word, std::shared_ptr<const Graph>> executables;
  std::map<Word, Capture> captures;  // By their graphs.
  std::map<Word, GraphRun> paused;   // By thread.
  Word made = 0;
};

}  // namespace gpulab::programs
