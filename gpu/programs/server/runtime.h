#pragma once

#include <driver_types.h>

#include "gpu/programs/server/host_symbols.h"
#include "gpu/programs/server/modules.h"
#include "gpu/programs/server/queued_accesses.h"
#include "gpu/programs/server/server.h"
#include "gpu/programs/server/unset_copies.h"

namespace gpulab::programs {

// Thrown to end a call with CUDA's error. A kernel's sticky error has its finding already.
struct CallFailed {
  cudaError_t error;
  std::optional<Finding> finding{};
};

[[noreturn]] inline void fail(cudaError_t error, Cause cause, const QVariantMap& details = {}) {
  throw CallFailed{error, Finding{cause, details}};
}
inline void requireValid(bool holds, const char* argument) {
  if (!holds) fail(cudaErrorInvalidValue, Cause::BadArgument, {{"argument", argument}});
}
inline void requireDevice(int device) {
  if (device != 0) fail(cudaErrorInvalidDevice, Cause::NoSuchDevice, {{"value", device}});
}

// What all of a program's calls share: the simulated GPU, and the state that libcudart would keep.
class Runtime {
 public:
  struct Call {
    runtime::Request request{};
    QString name{};
    SourceLine where{};
    bool perThread = false;  // Stream 0 means the thread's own.
    Range safe{};            // The answer to "@touch".
  };
  struct Event {
    unsigned flags = 0;
    std::optional<std::chrono::steady_clock::time_point> recordedAt{};
    Clock clock{};
  };

  Runtime(int socket, int process, const ServerOptions& given, Reporter& itsReporter);

  // The program's memory. These fail the call for a bad pointer, and name that argument.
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

  // On the line of the present call, unless it has a thread's.
  void report(Finding finding) const;

  Word streamOf(Word handle);
  // For the calls that have an Async form. The plain one has no such argument.
  Word streamOfTransfer(Word handle) { return streamOf(isAsync() ? handle : 0); }
  bool isAsync() const { return call.name.endsWith("Async"); }

  // Queues the work that `footprint` describes, and looks for races with other streams.
  WorkPointer submit(Word stream, const QString& name);
  // The host waits, which brings out what kernels have printed, and their errors.
  void await(const Clock& clock);
  void awaitStream(Word stream) { await(streams.front(stream)); }
  void awaitDevice() { await(streams.everything()); }
  void release(Allocation& allocation);

  const ServerOptions& options;
  Reporter& reporter;
  Client client;
  HostSymbols symbols;
  sim::Context context;
  Allocations allocations{context, client, options.deviceBytes};
  Modules modules{context, options.files, options.deviceBytes};
  UnsetCopies unset{context, client};
  Streams streams;
  QueuedAccesses queued{streams};
  Footprint footprint;
  runtime::Guarded guarded{};

  Call call;
  Farewell farewell;
  int version = 0;  // Of the CUDA that built the program.
  std::map<Word, Event> events;
  Word eventsMade = 0;
  std::map<Word, cudaError_t> lastErrors;  // By thread.
  std::map<int, Word> settings;            // By cudaLimit, and the keys in device_calls.cpp.
  std::map<Word, QString> assembled;       // By unit.

  // Of a kernel that has failed. The host learns of it by waiting, and from then on it is sticky.
  cudaError_t fault = cudaSuccess;
  bool faultSeen = false;
  std::string assertion;
  std::deque<std::pair<WorkPointer, std::string>> printed;

 private:
  void guard(sim::Array& array);
};

}  // namespace gpulab::programs
