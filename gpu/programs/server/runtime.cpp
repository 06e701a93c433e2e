#include "gpu/programs/server/runtime.h"

#include "gpu/programs/server/slips.h"

namespace gpulab::programs {

// While only the default stream exists, work can race only with the host, so the footprint needs
// detail only for host-accessible memory.
Runtime::Runtime(int socket, int process, const ServerOptions& given, Reporter& itsReporter)
    : options(given),
      reporter(itsReporter),
      client(socket),
      symbols(process, given.files),
      sharedContext(std::make_shared<sim::Context>(given.stop, given.check)),
      footprint([this](sim::Array& array) {
        return !streams.onlyLegacy() || allocations.of(array).isHostAccessible();
      }),
      watcher(given.watchedLines, std::bind_front(&Runtime::keep, this)) {
  constexpr std::size_t mostPrintedByOneLaunch = 64 << 20;
  context.machine().mostPrinted = mostPrintedByOneLaunch;
  context.machine().endlessLoopSteps = given.endlessLoopSteps;
  context.addObserver(footprint);
  if (given.counter) context.addCounter(*given.counter);
  if (given.keepsLaunchesFrom)
    archive = std::make_shared<debugger::Archive>(sharedContext, *given.keepsLaunchesFrom);
  if (!given.watchedLines.isEmpty()) context.addObserver(watcher);
}

bool Runtime::keep(const ThreadState& watched) const {
  ProgramLog& log = reporter.log();
  log.watchesLeftOut = log.watches.size() == ProgramLog::mostWatches;
  if (log.watchesLeftOut) return false;
  log.watches << watched;
  if (options.watched) options.watched(watched);
  return true;
}

void Runtime::report(Finding finding) const {
  if (!finding.site && finding.hostLine == 0) finding.placeAt(call.where);
  reporter.report(finding);
}

Word Runtime::streamOf(Word handle) {
  constexpr Word perThread = 2;
  if (handle == perThread || (handle == 0 && call.perThread))
    return streams.ofThread(call.request.thread);
  if (handle == 0) return Streams::legacy;
  if (!streams.find(handle))
    fail(cudaErrorInvalidResourceHandle, Cause::BadHandle, {{key::argument, "stream"}});
  return handle;
}

void Runtime::guard(sim::Array& array) {
  if (!allocations.of(array).isHostAccessible()) return;
  Range& hull = guarded[sim::addresses::isGlobal(array.address) ? 0 : 1];
  const Word start = hull.bytes == 0 ? array.address : std::min(hull.start, array.address);
  hull = {start, std::max(hull.end(), array.address + array.bytes) - start};
}

void Runtime::invalidateCapture(Capture& capture, cudaError_t error) {
  capture.invalidated = true;
  fail(error, Cause::DuringCapture);
}

bool Runtime::captures(Word stream, GraphNode node) {
  if (stream == Streams::legacy) {
    for (auto& [graph, capture] : graphs.captures) {
      const Streams::Stream* origin = streams.find(capture.origin);
      if (origin && origin->flags != cudaStreamNonBlocking)
        invalidateCapture(capture, cudaErrorStreamCaptureImplicit);
    }
  }
  Capture* capture = graphs.captureOf(stream);
  if (!capture) return false;
  if (capture->invalidated) throw CallFailed{cudaErrorStreamCaptureInvalidated};
  Graph& graph = graphs.graphs[capture->graph];
  sim::requireWithinLimit("nodes", std::ssize(graph) + 1, Graphs::mostNodes);
  node.call = call.name;
  node.where = call.where;
  graph.push_back(std::move(node));
  ++capture->streams[stream][stream];
  return true;
}

void Runtime::refuseDuringCapture(RelaxedMode relaxed) {
  for (auto& [graph, capture] : graphs.captures) {
    const bool allowed =
        relaxed == RelaxedMode::Allows && capture.mode == cudaStreamCaptureModeRelaxed;
    if (capture.thread == call.request.thread && !allowed)
      invalidateCapture(capture, cudaErrorStreamCaptureUnsupported);
  }
}

void Runtime::note(Word stream, WorkRecord record) {
  if (archive && record.kind != WorkRecord::Kind::Kernel) {
    for (const auto& [array, use] : footprint.arrays()) {
      if (use.written())
        archive->addHostWrite({{array->address + use.writtenFrom, array->address + use.writtenTo},
                               call.name,
                               call.where});
    }
  }

  ProgramLog& log = reporter.log();
  log.recordsLeftOut |= log.work.size() == ProgramLog::mostRecords;
  if (log.recordsLeftOut) return;
  record.stream = streams.numberOf(stream);
  record.call = static_cast<int>(log.calls.size()) - 1;
  log.work << record;
}

WorkPointer Runtime::submit(Word stream, WorkRecord record) {
  if (record.name.isEmpty()) record.name = call.name;
  const QString& name = record.name;
  note(stream, record);
  WorkPointer work =
      streams.enqueue(stream, name, call.where, record.crossesBus() ? record.bytes : 0);
  reporter.log().serialBytes = streams.longestChain();
  if (const auto conflict = queued.check(footprint, *work)) {
    report(Finding{.cause = Cause::StreamRace,
                   .details = {{key::work, name}, {key::earlierWork, conflict->work->name}},
                   .cell = allocations.of(*conflict->array).cellAt(conflict->offset)}
               .mention(key::earlier, conflict->work->where)
               .mention(key::allocated, conflict->array->allocatedAt));
  }
  queued.add(footprint, work);
  for (const auto& [array, summary] : footprint.arrays()) guard(*array);
  footprint.clear();
  return work;
}

void Runtime::await(const VectorClock& clock) {
  streams.await(clock);
  queued.forgetDone();
  guarded = {};
  for (sim::Array* array : queued.arrays()) guard(*array);

  std::string text;
  std::erase_if(printed, [&](const auto& entry) {
    if (streams.isDone(*entry.first)) text += entry.second;
    return streams.isDone(*entry.first);
  });
  client.print(text);
  if (fault == cudaSuccess) return;
  client.print(std::exchange(assertion, {}), true);
  faultSeen = true;
  throw CallFailed{fault};
}

void Runtime::release(Allocation& allocation) {
  slips::checkResults(allocation, reporter);
  queued.forget(*allocation.array);
  cudaArrays.erase(allocation.array->address);
  allocations.free(allocation, call.where);
}

}  // namespace gpulab::programs
