// The state that all of a program's CUDA calls share: the simulated GPU, and what libcudart would
// keep. Also the helpers with which a handler fails its call.
#pragma once

#include <driver_types.h>

#include "gpu/debugger/archive.h"
#include "gpu/programs/server/graphs.h"
#include "gpu/programs/server/host_symbols.h"
#include "gpu/programs/server/modules.h"
#include "gpu/programs/server/queued_accesses.h"
#include "gpu/programs/server/server.h"
#include "gpu/programs/server/unset_copies.h"
#include "gpu/simulator/analyses/line_tracer.h"

namespace gpulab::programs {

// Thrown to make a call return a CUDA error. There is no finding for a kernel's sticky error, which
// was reported at the launch.
struct CallFailed {
  cudaError_t error;
  std::optional<Finding> finding{};
};

[[noreturn]] inline void fail(cudaError_t error, Cause cause, const Details& details = {}) {
  throw CallFailed{error, Finding{cause, details}};
}
inline void requireValid(bool holds, const char* argument) {
  if (!holds) fail(cudaErrorInvalidValue, Cause::BadArgument, {{key::argument, argument}});
}
inline void requireDevice(int device) {
  if (device != 0) fail(cudaErrorInvalidDevice, Cause::NoSuchDevice, {{key::value, device}});
}

class Runtime {
 public:
  struct Call {
    runtime::Request request{};
    QString name{};
    SourceLine where{};
    bool perThread = false;  // Stream 0 means the thread's own.
    bool inGraph = false;    // The call is being run as a graph node.
    Range safe{};            // The answer to "@touch", or a host function to run.
  };
  struct Event {
    unsigned flags = 0;
    std::optional<std::chrono::steady_clock::time_point> recordedAt{};
    VectorClock clock{};
    Word capturedIn = 0;  // If captured: the graph, whose nodes `clock` then counts.
  };
  struct CudaArray {
    sim::Texture texels;
    cudaChannelFormatDesc format;
    cudaExtent extent;
    unsigned flags;
  };
  // A cublasHandle_t or a curandGenerator_t.
  struct LibraryHandle {
    Word stream = Streams::legacy;
    bool pointsToDevice = false;  // Where cuBLAS finds scalars, or cuRAND puts its numbers.
    int mathMode = 0;
    std::shared_ptr<void> generator{};
  };

  Runtime(int socket, int process, const ServerOptions& given, Reporter& itsReporter);

  // These read and write the program's memory. A bad pointer fails the call, naming `argument`.
  template <typename Value>
  Value get(Word address, const char* argument) const {
    std::array<std::byte, sizeof(Value)> bytes{};
    requireValid(client.read(address, bytes), argument);
    return std::bit_cast<Value>(bytes);
  }
  template <typename Value>
  void put(Word address, const Value& value, const char* argument) const {
    requireValid(client.write(address, std::as_bytes(std::span(&value, 1))), argument);
  }

  // Reports a finding. One without a location is placed on the current call's line.
  void report(Finding finding) const;

  Word streamOf(Word handle);
  // For calls with an Async form. The plain form has no stream argument, so `handle` is ignored.
  Word streamOfTransfer(Word handle) { return streamOf(isAsync() ? handle : 0); }
  bool isAsync() const { return call.inGraph || call.name.endsWith("Async"); }

  // If the stream is being captured, adds the node to its graph and returns true.
  bool captures(Word stream, GraphNode node);
  // Fails the call if this thread is capturing a graph. The relaxed capture mode allows a call that
  // does not synchronise.
  enum class RelaxedMode { Refuses, Allows };
  void refuseDuringCapture(RelaxedMode relaxed);
  [[noreturn]] static void invalidateCapture(Capture& capture, cudaError_t error);

  // Queues the work that `footprint` describes, and looks for races with other streams.
  // The record gets its stream, its call and, unless it has one, its name here.
  WorkPointer submit(Word stream, WorkRecord record = {});
  // Makes the host wait for the work up to `clock`. As on a GPU, this flushes the kernels' printf
  // output and throws their error.
  void await(const VectorClock& clock);
  void awaitStream(Word stream) { await(streams.front(stream)); }
  void awaitDevice() { await(streams.everything()); }
  void release(Allocation& allocation);

  const ServerOptions& options;
  Reporter& reporter;
  Client client;
  HostSymbols symbols;
  const std::shared_ptr<sim::Context> sharedContext;  // The archive keeps it.
  sim::Context& context = *sharedContext;
  std::shared_ptr<debugger::Archive> archive;  // Null unless launches are kept.
  Allocations allocations{context, client, options.deviceBytes};
  Modules modules{context, options.files, options.deviceBytes};
  UnsetCopies unset{context, client};
  Streams streams;
  QueuedAccesses queued{streams};
  Footprint footprint;
  sim::LineTracer watcher;
  runtime::Guarded guarded{};

  Call call;
  ConnectionEnd connectionEnd;
  int version = 0;  // The CUDA version that built the program, such as 13000.
  std::map<Word, Event> events;
  Word eventsMade = 0, texturesMade = 0, handlesMade = 0;
  Graphs graphs;
  std::map<Word, CudaArray> cudaArrays;
  std::map<Word, LibraryHandle> libraryHandles;
  sim::Array* gridBarrier = nullptr;
  std::map<Word, cudaError_t> lastErrors;  // By thread.
  std::map<int, Word> settings;            // By cudaLimit, and the keys in device_calls.cpp.
  std::map<Word, QString> assembled;       // The output of ptxas -v, by unit.

  // The error of a kernel that has faulted. The host learns of it when it next synchronises
  // (`faultSeen`), and from then on it is sticky.
  cudaError_t fault = cudaSuccess;
  bool faultSeen = false;
  std::string assertion;
  std::deque<std::pair<WorkPointer, std::string>> printed;

 private:
  bool keep(const ThreadState& watched) const;
  void guard(sim::Array& array);
  void note(Word stream, WorkRecord record);
};

}  // namespace gpulab::programs
