// The few of CUDA's functions that have work to do in the program itself, or whose arguments do not
// pass as whole words. Every other one is a thunk.
#include <driver_types.h>

#include <algorithm>
#include <bit>

#include "gpu/runtime/host_accesses.h"
#include "gpu/runtime/link.h"

namespace gpulab::runtime {
namespace {

// A launch configuration, as written between <<< and >>>, and the backtrace of that launch.
struct Configuration {
  dim3 grid, block;
  std::size_t sharedBytes = 0;
  void* stream = nullptr;
  Backtrace backtrace{};
};

// Configurations form a stack, because a kernel's arguments are evaluated after its configuration
// is pushed, and may launch kernels themselves.
struct Configurations {
  std::array<Configuration, 8> waiting{};
  std::size_t depth = 0;
  const Configuration* launching = nullptr;
};
thread_local constinit Configurations configurations;

using StreamCallback = void (*)(void* stream, cudaError_t, void* data);

cudaError_t errorOf(const Order& order) { return static_cast<cudaError_t>(order.value); }

cudaError_t launch(const char* name, const void* kernel, dim3 grid, dim3 block, void** arguments,
                   std::size_t sharedBytes, void* stream) {
  const Configuration* chevrons = configurations.launching;
  configurations.launching = nullptr;
  const Words words{addressOf(kernel),
                    grid.x | Word{grid.y} << 32,
                    grid.z,
                    block.x | Word{block.y} << 32,
                    block.z,
                    addressOf(static_cast<void*>(arguments)),
                    sharedBytes,
                    addressOf(stream)};
  return errorOf(callServer(name, words, chevrons ? chevrons->backtrace : backtrace()));
}

// The simulator finishes work before its call returns, so a callback can run immediately.
cudaError_t callBack(const char* name, void* stream, StreamCallback function, void* data) {
  const cudaError_t error = errorOf(callServer(name, {addressOf(stream)}));
  const InCallback scope;
  if (error == cudaSuccess) function(stream, cudaSuccess, data);
  return error;
}

cudaError_t askAndRunHostFunctions(const char* name, const Words& words) {
  Order order = callServer(name, words);
  for (; order.range.start != 0; order = callServer("@resume", {})) {
    const InCallback scope;
    std::bit_cast<cudaHostFn_t>(order.range.start)(pointerTo(order.range.bytes));
  }
  return errorOf(order);
}

}  // namespace

extern "C" {

Word gpulabCall(const char* name, const Word* words) {
  Words copy;
  std::copy_n(words, copy.size(), copy.begin());
  return callServer(name, copy).value;
}

unsigned pushConfiguration(dim3 grid, dim3 block, std::size_t sharedBytes,
                           void* stream) asm("__cudaPushCallConfiguration");
unsigned pushConfiguration(dim3 grid, dim3 block, std::size_t sharedBytes, void* stream) {
  configurations.waiting[configurations.depth++ % configurations.waiting.size()] = {
      grid, block, sharedBytes, stream, backtrace()};
  return 0;
}

cudaError_t popConfiguration(dim3* grid, dim3* block, std::size_t* sharedBytes,
                             void** stream) asm("__cudaPopCallConfiguration");
cudaError_t popConfiguration(dim3* grid, dim3* block, std::size_t* sharedBytes, void** stream) {
  if (configurations.depth == 0) return cudaErrorMissingConfiguration;
  const Configuration& latest =
      configurations.waiting[--configurations.depth % configurations.waiting.size()];
  configurations.launching = &latest;
  *grid = latest.grid;
  *block = latest.block;
  *sharedBytes = latest.sharedBytes;
  *stream = latest.stream;
  return cudaSuccess;
}

cudaError_t getKernel(const void** kernel, const void* function) asm("__cudaGetKernel");
cudaError_t getKernel(const void** kernel, const void* function) {
  *kernel = function;
  return cudaSuccess;
}

// A name that ends in _ptsz or _ptds is for programs built with --default-stream per-thread.
#define GPULAB_LAUNCH(function, symbol, name)                                            \
  cudaError_t function(const void*, dim3, dim3, void**, std::size_t, void*) asm(symbol); \
  cudaError_t function(const void* kernel, dim3 grid, dim3 block, void** arguments,      \
                       std::size_t sharedBytes, void* stream) {                          \
    return launch(name, kernel, grid, block, arguments, sharedBytes, stream);            \
  }
GPULAB_LAUNCH(launchFromStub, "__cudaLaunchKernel", "cudaLaunchKernel")
GPULAB_LAUNCH(launchFromStubPerThread, "__cudaLaunchKernel_ptsz", "cudaLaunchKernel_ptsz")
GPULAB_LAUNCH(launchByCall, "cudaLaunchKernel", "cudaLaunchKernel")
GPULAB_LAUNCH(launchByCallPerThread, "cudaLaunchKernel_ptsz", "cudaLaunchKernel_ptsz")
GPULAB_LAUNCH(launchTogether, "cudaLaunchCooperativeKernel", "cudaLaunchCooperativeKernel")
GPULAB_LAUNCH(launchTogetherPerThread, "cudaLaunchCooperativeKernel_ptsz",
              "cudaLaunchCooperativeKernel_ptsz")

#define GPULAB_STREAM_CALLS(suffix)                                                            \
  cudaError_t cudaLaunchHostFunc##suffix(void* stream, Word function, Word data) {             \
    return askAndRunHostFunctions("cudaLaunchHostFunc" #suffix,                                \
                                  {addressOf(stream), function, data});                        \
  }                                                                                            \
  cudaError_t cudaGraphLaunch##suffix(Word graph, Word stream) {                               \
    return askAndRunHostFunctions("cudaGraphLaunch" #suffix, {graph, stream});                 \
  }                                                                                            \
  cudaError_t cudaStreamAddCallback##suffix(void* stream, StreamCallback function, void* data, \
                                            unsigned /*flags*/) {                              \
    return callBack("cudaStreamAddCallback" #suffix, stream, function, data);                  \
  }
GPULAB_STREAM_CALLS()
GPULAB_STREAM_CALLS(_ptsz)

#define GPULAB_MEMSET_3D(name)                                                      \
  cudaError_t name(cudaPitchedPtr to, int value, cudaExtent extent, void* stream) { \
    return errorOf(callServer(#name, {addressOf(&to), static_cast<Word>(value),     \
                                      addressOf(&extent), addressOf(stream)}));     \
  }
GPULAB_MEMSET_3D(cudaMemset3D)
GPULAB_MEMSET_3D(cudaMemset3D_ptds)
GPULAB_MEMSET_3D(cudaMemset3DAsync)
GPULAB_MEMSET_3D(cudaMemset3DAsync_ptsz)

cudaError_t cudaMalloc3D(cudaPitchedPtr* result, cudaExtent extent) {
  return errorOf(
      callServer("cudaMalloc3D", {addressOf(result), extent.width, extent.height, extent.depth}));
}

cudaError_t cudaMalloc3DArray(Word result, Word format, cudaExtent extent, unsigned flags) {
  return errorOf(callServer("cudaMalloc3DArray",
                            {result, format, extent.width, extent.height, extent.depth, flags}));
}

// Floating-point arguments are passed in SSE registers, which a thunk does not read, so these
// functions are written out. Each value is sent as the bits of a double.
#define GPULAB_DISTRIBUTION(name, Number)                                                  \
  Word name(Word generator, Word output, Word count, Number mean, Number deviation) {      \
    return callServer(#name, {generator, output, count, std::bit_cast<Word, double>(mean), \
                              std::bit_cast<Word, double>(deviation)})                     \
        .value;                                                                            \
  }
GPULAB_DISTRIBUTION(curandGenerateNormal, float)
GPULAB_DISTRIBUTION(curandGenerateNormalDouble, double)
GPULAB_DISTRIBUTION(curandGenerateLogNormal, float)
GPULAB_DISTRIBUTION(curandGenerateLogNormalDouble, double)

Word curandGeneratePoisson(Word generator, Word output, Word count, double mean) {
  return callServer("curandGeneratePoisson", {generator, output, count, std::bit_cast<Word>(mean)})
      .value;
}

cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w,
                                            cudaChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

}  // extern "C"
}  // namespace gpulab::runtime
