// Streams, events and callbacks.
#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/model.h"

namespace gpulab::programs {
namespace {

void createStreamWithPriority(Runtime& gpu, Word result, unsigned flags, int priority) {
  requireValid(flags <= cudaStreamNonBlocking, "flags");
  gpu.put(result,
          gpu.streams.create(flags,
                             std::clamp(priority, model::greatestPriority, model::leastPriority)),
          "pStream");
}
void createStreamWithFlags(Runtime& gpu, Word result, unsigned flags) {
  createStreamWithPriority(gpu, result, flags, 0);
}
void createStream(Runtime& gpu, Word result) { createStreamWithFlags(gpu, result, 0); }

Streams::Stream& stateOf(Runtime& gpu, Word handle) {
  return *gpu.streams.find(gpu.streamOf(handle));
}

// As in CUDA, work that is already queued in the stream still completes.
void destroyStream(Runtime& gpu, Word handle) {
  if (handle == Streams::legacy || gpu.streamOf(handle) != handle)
    fail(cudaErrorInvalidResourceHandle, Cause::BadHandle, {{key::argument, "stream"}});
  stateOf(gpu, handle).destroyed = true;
}

void getStreamFlags(Runtime& gpu, Word handle, Word result) {
  gpu.put(result, stateOf(gpu, handle).flags, "flags");
}
void getStreamPriority(Runtime& gpu, Word handle, Word result) {
  gpu.put(result, stateOf(gpu, handle).priority, "priority");
}

void getPriorityRange(Runtime& gpu, Word least, Word greatest) {
  if (least != 0) gpu.put(least, model::leastPriority, "leastPriority");
  if (greatest != 0) gpu.put(greatest, model::greatestPriority, "greatestPriority");
}

// Also serves cudaStreamQuery, which always finds the work done and so counts as synchronising.
void synchronizeStream(Runtime& gpu, Word handle) {
  const Word stream = gpu.streamOf(handle);
  if (Capture* capture = gpu.graphs.captureOf(stream))
    Runtime::invalidateCapture(*capture, cudaErrorStreamCaptureUnsupported);
  gpu.awaitStream(stream);
}

void synchronizeDevice(Runtime& gpu) {
  gpu.refuseDuringCapture(Runtime::RelaxedMode::Refuses);
  gpu.awaitDevice();
}

// The program's side runs the callback when this returns. It may well wake the main thread, so the
// host is taken to have waited for the stream.
void callBack(Runtime& gpu, Word handle) { synchronizeStream(gpu, handle); }

void launchHostFunction(Runtime& gpu, Word handle, Word function, Word data) {
  const Word stream = gpu.streamOf(handle);
  const GraphNode node = hostNode(function, data);
  if (!gpu.captures(stream, node)) node.run(gpu, stream);
}

void createEventWithFlags(Runtime& gpu, Word result, unsigned flags) {
  constexpr Word first = 0x6800'0000'0000, spacing = 16;
  requireValid(flags <= (cudaEventBlockingSync | cudaEventDisableTiming | cudaEventInterprocess),
               "flags");
  const Word handle = first + spacing * gpu.eventsMade++;
  gpu.put(result, handle, "event");
  gpu.events[handle] = {flags};
}
void createEvent(Runtime& gpu, Word result) { createEventWithFlags(gpu, result, 0); }

Runtime::Event& eventOf(Runtime& gpu, Word handle, const char* argument = "event") {
  const auto found = gpu.events.find(handle);
  if (found == gpu.events.end())
    fail(cudaErrorInvalidResourceHandle, Cause::BadHandle, {{key::argument, argument}});
  return found->second;
}

void destroyEvent(Runtime& gpu, Word handle) {
  eventOf(gpu, handle);
  gpu.events.erase(handle);
}

void recordEvent(Runtime& gpu, Word handle, Word streamHandle) {
  Runtime::Event& event = eventOf(gpu, handle);
  const Word stream = gpu.streamOf(streamHandle);
  if (Capture* capture = gpu.graphs.captureOf(stream)) {
    event = {event.flags, {}, capture->streams[stream], capture->graph};
    return;
  }
  gpu.submit(stream);
  event.capturedIn = 0;
  event.clock = gpu.streams.front(stream);
  event.recordedAt = std::chrono::steady_clock::now();
}

void synchronizeEvent(Runtime& gpu, Word handle) {
  const Runtime::Event& event = eventOf(gpu, handle);
  if (event.capturedIn != 0) fail(cudaErrorCapturedEvent, Cause::DuringCapture);
  gpu.await(event.clock);
}

// A stream that waits for a captured event takes part in that capture.
void waitForEvent(Runtime& gpu, Word streamHandle, Word handle) {
  const Word stream = gpu.streamOf(streamHandle);
  const Runtime::Event& event = eventOf(gpu, handle);
  if (event.capturedIn == 0) return gpu.streams.makeWait(stream, event.clock);
  const auto capture = gpu.graphs.captures.find(event.capturedIn);
  if (capture == gpu.graphs.captures.end()) return;
  VectorClock& known = capture->second.streams[stream];
  for (const auto& [other, nodes] : event.clock) known[other] = std::max(known[other], nodes);
}

void elapsedTime(Runtime& gpu, Word result, Word startHandle, Word endHandle) {
  const Runtime::Event& start = eventOf(gpu, startHandle, "start");
  const Runtime::Event& end = eventOf(gpu, endHandle, "end");
  if (!start.recordedAt || !end.recordedAt ||
      ((start.flags | end.flags) & cudaEventDisableTiming) != 0)
    fail(cudaErrorInvalidResourceHandle, Cause::EventNotRecorded);
  // It succeeds only for events that have happened, so the host knows that they have.
  gpu.await(end.clock);
  gpu.put(result,
          std::chrono::duration<float, std::milli>(*end.recordedAt - *start.recordedAt).count(),
          "ms");
  gpu.report({Cause::SimulatedTime});
}

}  // namespace

GraphNode hostNode(Word function, Word data) {
  requireValid(function != 0, "fn");
  return {cudaGraphNodeTypeHost, [=](Runtime& gpu, Word stream) {
            gpu.awaitStream(stream);
            gpu.call.safe = {function, data};
          }};
}

Handlers streamCalls() {
  return {{"cudaStreamCreate", handler(createStream)},
          {"cudaStreamCreateWithFlags", handler(createStreamWithFlags)},
          {"cudaStreamCreateWithPriority", handler(createStreamWithPriority)},
          {"cudaStreamDestroy", handler(destroyStream)},
          {"cudaStreamGetFlags", handler(getStreamFlags)},
          {"cudaStreamGetPriority", handler(getStreamPriority)},
          {"cudaDeviceGetStreamPriorityRange", handler(getPriorityRange)},
          {"cudaStreamSynchronize", handler(synchronizeStream)},
          {"cudaStreamQuery", handler(synchronizeStream)},
          {"cudaDeviceSynchronize", handler(synchronizeDevice)},
          {"cudaThreadSynchronize", handler(synchronizeDevice)},
          {"cudaLaunchHostFunc", handler(launchHostFunction)},
          {"cudaStreamAddCallback", handler(callBack)},
          {"cudaEventCreate", handler(createEvent)},
          {"cudaEventCreateWithFlags", handler(createEventWithFlags)},
          {"cudaEventDestroy", handler(destroyEvent)},
          {"cudaEventRecord", handler(recordEvent)},
          {"cudaEventRecordWithFlags", handler(recordEvent)},
          {"cudaEventSynchronize", handler(synchronizeEvent)},
          {"cudaEventQuery", handler(synchronizeEvent)},
          {"cudaStreamWaitEvent", handler(waitForEvent)},
          {"cudaEventElapsedTime", handler(elapsedTime)}};
}

}  // namespace gpulab::programs
