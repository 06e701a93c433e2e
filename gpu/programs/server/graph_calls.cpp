// Capturing, building, updating and launching graphs.
#include "gpu/programs/server/cuda_arrays.h"
#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/launch.h"

namespace gpulab::programs {
namespace {

template <typename Value>
Value& byHandle(std::map<Word, Value>& all, Word handle, const char* argument) {
  const auto found = all.find(handle);
  if (found == all.end())
    fail(cudaErrorInvalidValue, Cause::BadHandle, {{key::argument, argument}});
  return found->second;
}
Graph& graphOf(Runtime& gpu, Word handle) { return byHandle(gpu.graphs.graphs, handle, "graph"); }
std::shared_ptr<const Graph>& executableOf(Runtime& gpu, Word handle) {
  return byHandle(gpu.graphs.executables, handle, "graphExec");
}

GraphNode& nodeIn(Graph& graph, Word handle) {
  const Word index = (handle & Graphs::mostNodes) - 1;
  if (index >= graph.size())
    fail(cudaErrorInvalidValue, Cause::BadHandle, {{key::argument, "node"}});
  return graph[index];
}
GraphNode& nodeOf(Runtime& gpu, Word handle) {
  return nodeIn(graphOf(gpu, handle & ~Graphs::mostNodes), handle);
}

void beginCapture(Runtime& gpu, Word handle, unsigned mode) {
  const Word stream = gpu.streamOf(handle);
  requireValid(mode <= cudaStreamCaptureModeRelaxed, "mode");
  if (stream == Streams::legacy)
    fail(cudaErrorStreamCaptureUnsupported, Cause::BadArgument, {{key::argument, "stream"}});
  if (gpu.graphs.captureOf(stream)) fail(cudaErrorIllegalState, Cause::DuringCapture);
  const Word graph = gpu.graphs.newHandle();
  gpu.graphs.graphs[graph] = {};
  gpu.graphs.captures[graph] = {
      graph, stream,        gpu.call.request.thread, static_cast<cudaStreamCaptureMode>(mode),
      false, {{stream, {}}}};
}

void endCapture(Runtime& gpu, Word handle, Word result) {
  const Word stream = gpu.streamOf(handle);
  const Capture* running = gpu.graphs.captureOf(stream);
  if (!running || running->origin != stream)
    fail(running ? cudaErrorStreamCaptureUnmatched : cudaErrorIllegalState, Cause::BadArgument,
         {{key::argument, "stream"}});
  Capture capture = std::move(gpu.graphs.captures.extract(running->graph).mapped());
  const bool joined = std::ranges::all_of(capture.streams, [&](auto& member) {
    return capture.streams[stream][member.first] >= member.second[member.first];
  });
  gpu.put(result, joined && !capture.invalidated ? capture.graph : 0, "pGraph");
  if (capture.invalidated) throw CallFailed{cudaErrorStreamCaptureInvalidated};
  if (!joined) fail(cudaErrorStreamCaptureUnjoined, Cause::CaptureUnjoined);
}

void isCapturing(Runtime& gpu, Word handle, Word result) {
  const Capture* capture = gpu.graphs.captureOf(gpu.streamOf(handle));
  gpu.put(result,
          !capture               ? cudaStreamCaptureStatusNone
          : capture->invalidated ? cudaStreamCaptureStatusInvalidated
                                 : cudaStreamCaptureStatusActive,
          "pCaptureStatus");
}

void addGraph(Runtime& gpu, Word result, Graph graph) {
  const Word handle = gpu.graphs.newHandle();
  gpu.put(result, handle, "pGraph");
  gpu.graphs.graphs[handle] = std::move(graph);
}
void createGraph(Runtime& gpu, Word result) { addGraph(gpu, result, {}); }
void cloneGraph(Runtime& gpu, Word result, Word original) {
  addGraph(gpu, result, graphOf(gpu, original));
}

void destroyGraph(Runtime& gpu, Word handle) {
  graphOf(gpu, handle);
  gpu.graphs.graphs.erase(handle);
}

void getNodes(Runtime& gpu, Word handle, Word nodes, Word count) {
  const Word all = graphOf(gpu, handle).size();
  const Word given = nodes == 0 ? all : std::min(all, gpu.get<Word>(count, "numNodes"));
  for (Word i = 0; nodes != 0 && i < given; ++i)
    gpu.put(nodes + i * sizeof(Word), handle + i + 1, "nodes");
  gpu.put(count, given, "numNodes");
}

void getNodeType(Runtime& gpu, Word handle, Word result) {
  gpu.put(result, nodeOf(gpu, handle).type, "pType");
}

// Each of these makes a node from the program's description of it.
GraphNode describedKernel(Runtime& gpu, Word description) {
  struct Description {
    Word function;
    Dim3 grid, block;
    int sharedBytes;
    Word arguments, extra;
  };
  static_assert(sizeof(Description) == sizeof(cudaKernelNodeParams));
  const auto given = gpu.get<Description>(description, "pNodeParams");
  if (given.extra != 0) fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  return kernelNode(gpu, {kernelOf(gpu, given.function),
                          {given.grid, given.block, given.sharedBytes},
                          given.arguments});
}

GraphNode describedCopy(Runtime& gpu, Word description) {
  const BoxCopy box = boxCopyAt(gpu, description);
  return copyNode(box.to, box.from, box.extent, box.kind);
}

GraphNode describedFill(Runtime& gpu, Word description) {
  const auto given = gpu.get<cudaMemsetParams>(description, "pMemsetParams");
  requireValid(given.elementSize <= 4 && std::has_single_bit(given.elementSize), "elementSize");
  const Word width = given.width * given.elementSize;
  return fillNode({std::bit_cast<Word>(given.dst), given.height > 1 ? given.pitch : width},
                  {static_cast<int>(given.value), static_cast<int>(given.elementSize)},
                  {width, given.height});
}

GraphNode describedHostCall(Runtime& gpu, Word description) {
  const auto [function, data] = gpu.get<std::array<Word, 2>>(description, "pNodeParams");
  return hostNode(function, data);
}

void runNode(Runtime& gpu, const GraphNode& node, Word stream) {
  gpu.call.name = node.call;
  gpu.call.where = node.where;
  node.run(gpu, stream);
}

// A launch can pause for a host function only in the outermost graph, and a child has no children.
GraphNode describedChild(Runtime& gpu, Word handle) {
  const Graph& child = graphOf(gpu, handle);
  for (const GraphNode& node : child) {
    if (node.type == cudaGraphNodeTypeHost || node.type == cudaGraphNodeTypeGraph)
      fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  }
  return {cudaGraphNodeTypeGraph, [child](Runtime& later, Word stream) {
            for (const GraphNode& node : child) runNode(later, node, stream);
          }};
}

GraphNode describedEmpty(Runtime& /*gpu*/, Word /*description*/) { return {}; }

GraphNode onThisLine(const Runtime& gpu, GraphNode node) {
  node.call = gpu.call.name;
  node.where = gpu.call.where;
  return node;
}

// Dependencies can be ignored: they must have been added already, and nodes run in the order added.
void appendNode(Runtime& gpu, Word result, Word handle, const GraphNode& node) {
  Graph& graph = graphOf(gpu, handle);
  sim::requireWithinLimit("nodes", std::ssize(graph) + 1, Graphs::mostNodes);
  gpu.put(result, handle + graph.size() + 1, "pGraphNode");
  graph.push_back(onThisLine(gpu, node));
}

using Describe = GraphNode (*)(Runtime&, Word);

template <Describe describe>
void addNode(Runtime& gpu, Word result, Word graph, Word /*dependencies*/, Word /*count*/,
             Word description) {
  appendNode(gpu, result, graph, describe(gpu, description));
}

void addCopyNode1D(Runtime& gpu, Word result, Word graph, Word /*dependencies*/, Word /*count*/,
                   Word to, Word from, Word bytes, int kind) {
  appendNode(gpu, result, graph, copyNode({to, bytes}, {from, bytes}, {bytes}, kind));
}

void replaceNode(const Runtime& gpu, GraphNode& old, const GraphNode& node) {
  requireValid(old.type == node.type, "node");
  old = onThisLine(gpu, node);
}

template <Describe describe>
void changeNode(Runtime& gpu, Word node, Word description) {
  replaceNode(gpu, nodeOf(gpu, node), describe(gpu, description));
}

template <Describe describe>
void changeExecutableNode(Runtime& gpu, Word handle, Word node, Word description) {
  Graph changed = *executableOf(gpu, handle);
  replaceNode(gpu, nodeIn(changed, node), describe(gpu, description));
  executableOf(gpu, handle) = std::make_shared<const Graph>(std::move(changed));
}

void instantiate(Runtime& gpu, Word result, Word graph) {
  const auto executable = std::make_shared<const Graph>(graphOf(gpu, graph));
  const Word handle = gpu.graphs.newHandle();
  gpu.put(result, handle, "pGraphExec");
  gpu.graphs.executables[handle] = executable;
}

void destroyExecutable(Runtime& gpu, Word handle) {
  executableOf(gpu, handle);
  gpu.graphs.executables.erase(handle);
}

// Programs try an update and instantiate anew if it fails, so a failure is no finding.
void updateExecutable(Runtime& gpu, Word handle, Word graph, Word result) {
  std::shared_ptr<const Graph>& executable = executableOf(gpu, handle);
  const Graph& fresh = graphOf(gpu, graph);
  const bool alike = std::ranges::equal(*executable, fresh, {}, &GraphNode::type, &GraphNode::type);
  const cudaGraphExecUpdateResultInfo info{alike ? cudaGraphExecUpdateSuccess
                                           : executable->size() == fresh.size()
                                               ? cudaGraphExecUpdateErrorNodeTypeChanged
                                               : cudaGraphExecUpdateErrorTopologyChanged,
                                           nullptr, nullptr};
  if (result != 0) gpu.put(result, info, "resultInfo");
  if (!alike) throw CallFailed{cudaErrorGraphExecUpdateFailure};
  executable = std::make_shared<const Graph>(fresh);
}

// Runs nodes up to the next host function, which the program's side must call.
void runNodes(Runtime& gpu, GraphRun run) {
  gpu.call.inGraph = true;
  while (run.next < run.graph->size()) {
    runNode(gpu, (*run.graph)[run.next++], run.stream);
    if (gpu.call.safe.start == 0) continue;
    gpu.graphs.paused[gpu.call.request.thread] = run;
    return;
  }
}

void launchGraph(Runtime& gpu, Word handle, Word streamHandle) {
  const std::shared_ptr<const Graph> graph = executableOf(gpu, handle);
  const Word stream = gpu.streamOf(streamHandle);
  if (gpu.graphs.captureOf(stream)) fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  runNodes(gpu, {graph, 0, stream});
}

void resumeGraph(Runtime& gpu) {
  if (const auto paused = gpu.graphs.paused.extract(gpu.call.request.thread))
    runNodes(gpu, paused.mapped());
}

void uploadGraph(Runtime& gpu, Word handle, Word stream) {
  executableOf(gpu, handle);
  gpu.streamOf(stream);
}

template <Describe describe>
Handlers callsOnNodes(const QString& kind) {
  return {{"cudaGraphAdd" + kind + "Node", handler(addNode<describe>)},
          {"cudaGraph" + kind + "NodeSetParams", handler(changeNode<describe>)},
          {"cudaGraphExec" + kind + "NodeSetParams", handler(changeExecutableNode<describe>)}};
}

}  // namespace

Handlers graphCalls() {
  Handlers all{{"cudaStreamBeginCapture", handler(beginCapture)},
               {"cudaStreamEndCapture", handler(endCapture)},
               {"cudaStreamIsCapturing", handler(isCapturing)},
               {"cudaGraphCreate", handler(createGraph)},
               {"cudaGraphClone", handler(cloneGraph)},
               {"cudaGraphDestroy", handler(destroyGraph)},
               {"cudaGraphGetNodes", handler(getNodes)},
               {"cudaGraphNodeGetType", handler(getNodeType)},
               {"cudaGraphAddChildGraphNode", handler(addNode<describedChild>)},
               {"cudaGraphAddEmptyNode", handler(addNode<describedEmpty>)},
               {"cudaGraphAddMemcpyNode1D", handler(addCopyNode1D)},
               {"cudaGraphInstantiate", handler(instantiate)},
               {"cudaGraphInstantiateWithFlags", handler(instantiate)},
               {"cudaGraphExecUpdate", handler(updateExecutable)},
               {"cudaGraphExecDestroy", handler(destroyExecutable)},
               {"cudaGraphUpload", handler(uploadGraph)},
               {"cudaGraphLaunch", handler(launchGraph)},
               {"@resume", handler(resumeGraph)}};
  all.merge(callsOnNodes<describedKernel>("Kernel"));
  all.merge(callsOnNodes<describedCopy>("Memcpy"));
  all.merge(callsOnNodes<describedFill>("Memset"));
  all.merge(callsOnNodes<describedHostCall>("Host"));
  return all;
}

}  // namespace gpulab::programs
