// Maps the names of CUDA functions to the code that simulates them. Each *_calls.cpp file returns
// one table, and server.cpp merges the tables.
#pragma once

#include "gpu/programs/server/runtime.h"

namespace gpulab::programs {

// What GPU Lab does for one of CUDA's functions.
struct Handler {
  std::function<Word(Runtime&)> run;
  bool needsDevice = true;  // If true, the call returns the sticky error once a kernel has faulted.
};

// Wraps a function whose parameters after Runtime& are the CUDA call's, in order, one 64-bit word
// each. If it returns void, the call succeeds unless it throws CallFailed. query() is the same for
// calls that still work after a kernel has faulted.
template <typename Result, typename... Arguments>
Handler handler(Result (*function)(Runtime&, Arguments...), bool needsDevice = true) {
  static_assert(sizeof...(Arguments) <= runtime::mostWords);
  const auto apply = [function]<std::size_t... index>(Runtime& gpu, std::index_sequence<index...>) {
    return function(gpu, static_cast<Arguments>(gpu.call.request.words[index])...);
  };
  return {[apply](Runtime& gpu) -> Word {
            if constexpr (std::is_void_v<Result>) {
              apply(gpu, std::index_sequence_for<Arguments...>());
              return cudaSuccess;
            } else {
              return apply(gpu, std::index_sequence_for<Arguments...>());
            }
          },
          needsDevice};
}

template <typename Function>
Handler deviceFreeHandler(Function function) {
  return handler(function, false);
}

// By the function's name. Each family has a file.
using Handlers = std::map<QString, Handler>;
Handlers memoryCalls();
Handlers transferCalls();
Handlers streamCalls();
Handlers deviceCalls();
Handlers kernelCalls();
Handlers textureCalls();
Handlers graphCalls();
Handlers blasCalls();
Handlers blasVectorCalls();
Handlers blasMatrixVectorCalls();
Handlers blasMatrixCalls();
Handlers randomCalls();
Handlers registrationCalls();
Handlers hostEvents();

GraphNode hostNode(Word function, Word data);
// Maps the program's __managed__ variables into its memory, unless that has been done. Throws Halt.
void shareManagedVariables(Runtime& gpu);
// The array behind a symbol that the host code names.
sim::Array& symbolAt(Runtime& gpu, Word address);
// Such as "cudaErrorInvalidValue".
QString errorName(int error);

}  // namespace gpulab::programs
