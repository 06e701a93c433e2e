// Launching kernels, their attributes, and occupancy.
#include <QRegularExpression>

#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/launch.h"
#include "gpu/programs/server/model.h"

namespace gpulab::programs {
namespace {

const sim::LoadedKernel& loadedOf(Runtime& gpu, const Modules::Kernel& kernel) {
  return gpu.modules.imageOf(kernel.unit)->kernel(kernel.symbol, sim::Build::Optimised);
}

// The first fields of cudaFuncAttributes, which every version of CUDA has.
struct KernelAttributes {
  Word sharedBytes, constantBytes, localBytes;
  int mostThreads, registers, ptxVersion, binaryVersion, cacheMode, mostDynamicShared, carveout;
};
static_assert(offsetof(KernelAttributes, carveout) ==
              offsetof(cudaFuncAttributes, preferredShmemCarveout));

// Registers are allocated to a warp in units of 256, from one of an SM's four register files.
int warpsThatFit(int registers) {
  constexpr int lot = 256, quarters = 4;
  return model::registersPerUnit / quarters /
         (blocksToCover(std::max(1, registers) * sim::warpSize, lot) * lot) * quarters;
}

// Only the assembler knows how many registers a kernel takes.
KernelAttributes attributesOf(Runtime& gpu, const Modules::Kernel& kernel) {
  if (!gpu.assembled.contains(kernel.unit) && gpu.options.assemble)
    gpu.assembled[kernel.unit] = gpu.options.assemble(gpu.modules.codeOf(kernel.unit).optimised);
  const auto match =
      QRegularExpression("properties for " +
                         QRegularExpression::escape(QString::fromStdString(kernel.symbol)) +
                         R"(\s+([0-9]+) bytes stack frame.*\n.*Used ([0-9]{1,3}) registers)")
          .match(gpu.assembled[kernel.unit]);
  if (!match.hasMatch()) fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  const sim::LoadedKernel& loaded = loadedOf(gpu, kernel);
  const auto sharedBytes = static_cast<int>(loaded.staticSharedBytes());
  const int registers = match.captured(2).toInt();
  const std::int64_t declared = loaded.function().mostThreads;
  const int bound = declared > 0 && declared < sim::limits::blockThreads
                        ? static_cast<int>(declared)
                        : sim::limits::blockThreads;
  const int threadsThatFit = warpsThatFit(registers) * sim::warpSize;
  constexpr int hopper = 90;
  return {static_cast<Word>(sharedBytes),
          0,
          match.captured(1).toULongLong(),
          std::min(bound, threadsThatFit),
          registers,
          hopper,
          hopper,
          0,
          kernel.mostDynamicShared.value_or(sim::limits::sharedBytes - sharedBytes),
          kernel.carveout};
}

void getKernelAttributes(Runtime& gpu, Word result, Word function) {
  const KernelAttributes found = attributesOf(gpu, kernelOf(gpu, function));
  requireValid(
      gpu.client.write(result, std::as_bytes(std::span(&found, 1))
                                   .first(offsetof(KernelAttributes, carveout) + sizeof(int))),
      "attr");
}

void setKernelAttribute(Runtime& gpu, Word function, int which, int value) {
  Modules::Kernel& kernel = kernelOf(gpu, function);
  if (which == cudaFuncAttributeMaxDynamicSharedMemorySize) {
    requireValid(
        value >= 0 && value + loadedOf(gpu, kernel).staticSharedBytes() <= model::sharedOptIn,
        "value");
    kernel.mostDynamicShared = value;
  } else if (which == cudaFuncAttributePreferredSharedMemoryCarveout) {
    requireValid(value >= -1 && value <= 100, "value");
    kernel.carveout = value;
  } else {
    fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  }
}

// A preference for a cache or a bank size changes only a GPU's speed.
void setKernelPreference(Runtime& gpu, Word function) { kernelOf(gpu, function); }

int maxActiveBlocks(Runtime& gpu, const Modules::Kernel& which, qint64 threads,
                    Word dynamicShared) {
  constexpr Word sharedLot = 128;
  const KernelAttributes kernel = attributesOf(gpu, which);
  requireValid(threads > 0, "blockSize");
  if (threads > kernel.mostThreads || dynamicShared > static_cast<Word>(kernel.mostDynamicShared))
    return 0;
  const int warps = std::min(warpsThatFit(kernel.registers), model::threadsPerUnit / sim::warpSize);
  const Word shared = (kernel.sharedBytes + dynamicShared + model::sharedReserved + sharedLot - 1) /
                      sharedLot * sharedLot;
  return std::min({model::blocksPerUnit,
                   warps / blocksToCover(static_cast<int>(threads), sim::warpSize),
                   static_cast<int>(model::sharedPerUnit / shared)});
}

void occupancy(Runtime& gpu, Word result, Word function, int threads, Word dynamicShared) {
  gpu.put(result, maxActiveBlocks(gpu, kernelOf(gpu, function), threads, dynamicShared),
          "numBlocks");
}

int clamped(Word bytes) {
  return static_cast<int>(std::min<Word>(bytes, std::numeric_limits<int>::max()));
}

// Blocks that wait for each other must all be on the GPU at once.
void launchIfItFits(Runtime& gpu, const KernelCall& call, Word stream) {
  const Launch& shape = call.shape;
  if (call.cooperative) {
    const qint64 room = qint64{model::units} *
                        maxActiveBlocks(gpu, call.kernel, shape.block.volume(), shape.sharedBytes);
    if (room > 0 && shape.grid.volume() > room) {
      fail(cudaErrorCooperativeLaunchTooLarge, Cause::TooManyToCooperate,
           {{key::value, shape.grid.volume()}, {key::limit, room}});
    }
  }
  launchKernel(gpu, call, stream);
}

template <bool cooperative>
void launchPlain(Runtime& gpu, Word function, Word gridXY, int gridZ, Word blockXY, int blockZ,
                 Word arguments, Word sharedBytes, Word stream) {
  const auto sizeOf = [](Word xy, int z) {
    return Dim3{static_cast<int>(xy), static_cast<int>(xy >> 32), z};
  };
  launchIfItFits(gpu,
                 {kernelOf(gpu, function),
                  {sizeOf(gridXY, gridZ), sizeOf(blockXY, blockZ), clamped(sharedBytes)},
                  arguments,
                  cooperative},
                 stream);
}

void launchExtended(Runtime& gpu, Word configuration, Word function, Word arguments) {
  struct Configuration {
    Dim3 grid, block;
    Word sharedBytes, stream, attributes;
    unsigned attributeCount, padding;
  };
  struct Attribute {
    int id, padding, value;
  };
  static_assert(sizeof(Configuration) == sizeof(cudaLaunchConfig_t));
  const auto given = gpu.get<Configuration>(configuration, "config");
  KernelCall call{
      kernelOf(gpu, function), {given.grid, given.block, clamped(given.sharedBytes)}, arguments};
  for (Word i = 0; i < given.attributeCount; ++i) {
    const auto attribute =
        gpu.get<Attribute>(given.attributes + i * sizeof(cudaLaunchAttribute), "attrs");
    constexpr std::array hints{cudaLaunchAttributeIgnore, cudaLaunchAttributeAccessPolicyWindow,
                               cudaLaunchAttributePriority,
                               cudaLaunchAttributeProgrammaticStreamSerialization};
    if (attribute.id == cudaLaunchAttributeCooperative) {
      call.cooperative = attribute.value != 0;
    } else if (std::ranges::count(hints, attribute.id) == 0) {
      fail(cudaErrorNotSupported, Cause::UnsupportedCall);
    }
  }
  launchIfItFits(gpu, call, given.stream);
}

}  // namespace

Handlers kernelCalls() {
  return {{"cudaLaunchKernel", handler(launchPlain<false>)},
          {"cudaLaunchCooperativeKernel", handler(launchPlain<true>)},
          {"cudaLaunchKernelExC", handler(launchExtended)},
          {"cudaFuncGetAttributes", handler(getKernelAttributes)},
          {"cudaFuncSetAttribute", handler(setKernelAttribute)},
          {"cudaFuncSetCacheConfig", handler(setKernelPreference)},
          {"cudaFuncSetSharedMemConfig", handler(setKernelPreference)},
          {"cudaOccupancyMaxActiveBlocksPerMultiprocessor", handler(occupancy)},
          {"cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", handler(occupancy)}};
}

}  // namespace gpulab::programs
