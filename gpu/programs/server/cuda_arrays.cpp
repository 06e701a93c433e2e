#include "gpu/programs/server/cuda_arrays.h"

namespace gpulab::programs {
namespace {

// A struct that the program never filled in may hold any bits in an enum, and loading such a value
// as that enum is undefined.
template <typename Enum>
int bitsOfEnum(const Enum& given) {
  return std::bit_cast<int>(given);
}

}  // namespace

const Runtime::CudaArray& cudaArrayOf(Runtime& gpu, Word handle) {
  const auto found = gpu.cudaArrays.find(handle);
  if (found == gpu.cudaArrays.end())
    fail(cudaErrorInvalidResourceHandle, Cause::BadHandle, {{key::argument, "array"}});
  return found->second;
}

sim::Texture texelsOf(const cudaChannelFormatDesc& format) {
  using Kind = sim::Type::Kind;
  const int kind = bitsOfEnum(format.f);
  if (kind > cudaChannelFormatKindNone) fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  const int bits = format.x;
  const int channels = format.y == 0 ? 1 : format.z == 0 ? 2 : 4;
  const std::array expected{channels > 1 ? bits : 0, channels > 2 ? bits : 0,
                            channels > 2 ? bits : 0};
  const bool isKnown =
      bits == 32 || bits == 16 || (bits == 8 && kind != cudaChannelFormatKindFloat);
  if (kind < 0 || kind == cudaChannelFormatKindNone || !isKnown ||
      std::array{format.y, format.z, format.w} != expected)
    fail(cudaErrorInvalidChannelDescriptor, Cause::BadArgument, {{key::argument, "desc"}});
  return {.channel = {std::array{Kind::Signed, Kind::Unsigned, Kind::Float}[kind],
                      static_cast<std::uint8_t>(bits)},
          .channels = channels};
}

Rows rowsInArray(Runtime& gpu, Word handle, const cudaPos& corner, const Extent& extent) {
  const sim::Texture& texels = cudaArrayOf(gpu, handle).texels;
  const auto fits = [](Word start, Word count, Word size) {
    return start <= size && count <= size - start;
  };
  requireValid(fits(corner.x, extent.width, texels.pitch), "width");
  requireValid(fits(corner.y, extent.height, texels.size[1]), "height");
  requireValid(fits(corner.z, extent.depth, texels.size[2]), "depth");
  return {texels.addressOf(corner.x, corner.y, corner.z), texels.pitch,
          texels.pitch * texels.size[1]};
}

Rows rowsOf(const cudaPitchedPtr& box, const cudaPos& corner) {
  const Word slice = box.pitch * box.ysize;
  return {std::bit_cast<Word>(box.ptr) + corner.x + corner.y * box.pitch + corner.z * slice,
          box.pitch, slice};
}

// Where an array takes part, widths count its texels.
BoxCopy boxCopyAt(Runtime& gpu, Word parameters) {
  const auto given = gpu.get<cudaMemcpy3DParms>(parameters, "p");
  const auto anyArray = std::bit_cast<Word>(given.srcArray ? given.srcArray : given.dstArray);
  const Word unit = anyArray != 0 ? cudaArrayOf(gpu, anyArray).texels.texelBytes() : 1;
  const Extent extent{given.extent.width * unit, given.extent.height, given.extent.depth};
  const auto endOf = [&](cudaArray_t array, const cudaPitchedPtr& box, const cudaPos& corner) {
    return array ? rowsInArray(gpu, std::bit_cast<Word>(array),
                               {corner.x * unit, corner.y, corner.z}, extent)
                 : rowsOf(box, corner);
  };
  return {endOf(given.dstArray, given.dstPtr, given.dstPos),
          endOf(given.srcArray, given.srcPtr, given.srcPos), extent, bitsOfEnum(given.kind)};
}

}  // namespace gpulab::programs
