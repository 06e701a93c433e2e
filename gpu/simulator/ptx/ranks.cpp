#include "gpu/simulator/ptx/ranks.h"

#include <map>
#include <utility>

#include "gpu/simulator/ptx/tokens.h"

namespace gpulab::sim {
namespace {

using Graph = std::vector<std::vector<int>>;

// When a depth-first walk from node 0 entered and left each node; 0 if it never did.
struct Walk {
  explicit Walk(const Graph& graph) : entered(graph.size()), left(graph.size()) {
    int clock = 0;
    std::vector<std::pair<int, std::size_t>> stack{{0, 0}};
    entered[0] = ++clock;
    while (!stack.empty()) {
      auto& [node, edge] = stack.back();
      if (edge == graph[node].size()) {
        left[node] = ++clock;
        stack.pop_back();
      } else if (const int next = graph[node][edge++]; entered[next] == 0) {
        entered[next] = ++clock;
        stack.emplace_back(next, 0);
      }
    }
  }

  bool encloses(int outer, int inner) const {
    return entered[outer] != 0 && entered[outer] <= entered[inner] && left[inner] <= left[outer];
  }

  std::vector<int> entered, left;
};

// Builds the control-flow graph. A branch's target is its first edge, and the fall-through its
// last.
Graph flowOf(const std::vector<Instruction>& code) {
  Graph graph(code.size());
  for (int at = 0; at < std::ssize(code); ++at) {
    const Action action = code[at].action;
    if (action == Action::Branch) graph[at].push_back(static_cast<int>(code[at].target));
    const bool leaves =
        action == Action::Branch || action == Action::Return || action == Action::Exit;
    if (!leaves || code[at].guard) graph[at].push_back(at + 1);
  }
  return graph;
}

Graph reversed(const Graph& graph) {
  Graph backwards(graph.size());
  for (int from = 0; from < std::ssize(graph); ++from) {
    for (const int to : graph[from]) backwards[to].push_back(from);
  }
  return backwards;
}

// Marks the nodes of the loop with its header, and lists them.
std::vector<int> loopOf(int header, const Graph& backwards, const Walk& walk,
                        std::vector<int>& marks) {
  std::vector<int> body{header};
  marks[header] = header;
  for (std::size_t i = 0; i < body.size(); ++i) {
    for (const int before : backwards[body[i]]) {
      if (walk.encloses(header, before) && std::exchange(marks[before], header) != header)
        body.push_back(before);
    }
  }
  return body;
}

}  // namespace

void rankInstructions(std::vector<Instruction>& code) {
  const Graph flow = flowOf(code);
  const Graph backwards = reversed(flow);
  const Walk walk(flow);

  // Each edge back to a loop's header is led to a node of its own, the loop's latch.
  Graph forward = flow;
  std::map<int, int> latches;
  for (int from = 0; from < std::ssize(flow); ++from) {
    for (int& to : forward[from]) {
      if (walk.encloses(to, from))
        to = latches.try_emplace(to, flow.size() + latches.size()).first->second;
    }
  }
  forward.resize(flow.size() + latches.size());

  std::vector<int> marks(flow.size(), -1);
  std::int64_t workLeft = 20'000'000;  // Nested loops cost their depth times their size.
  for (const auto& [header, latch] : latches) {
    for (const int node : loopOf(header, backwards, walk, marks)) {
      if (--workLeft < 0) throw PtxError("bra");
      for (std::size_t edge = 0; edge < flow[node].size(); ++edge) {
        if (marks[flow[node][edge]] != header) forward[latch].push_back(forward[node][edge]);
      }
    }
  }

  const Walk order(forward);
  for (std::size_t at = 0; at < code.size(); ++at) {
    Instruction& instruction = code[at];
    const bool branches = instruction.action == Action::Branch;
    if (branches) {
      instruction.targetRank = -order.left[forward[at].front()];
      code[instruction.target].isTarget = true;
    }
    if (!forward[at].empty()) instruction.nextRank = -order.left[forward[at].back()];
  }
}

}  // namespace gpulab::sim
