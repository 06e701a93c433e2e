// CUDA arrays, and texture and surface objects.
#include <texture_types.h>

#include "gpu/programs/server/cuda_arrays.h"
#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/model.h"

namespace gpulab::programs {
namespace {

constexpr Word longestSide = 1 << 17;

void malloc3DArray(Runtime& gpu, Word result, Word description, Word width, Word height, Word depth,
                   unsigned flags) {
  const auto format = gpu.get<cudaChannelFormatDesc>(description, "desc");
  sim::Texture texels = texelsOf(format);
  requireValid(width > 0 && std::max({width, height, depth}) <= longestSide, "extent");
  requireValid((flags & cudaArrayCubemap) == 0 || (width == height && depth > 0 && depth % 6 == 0),
               "extent");
  texels.size = {static_cast<int>(width), std::max(1, static_cast<int>(height)),
                 std::max(1, static_cast<int>(depth))};
  texels.pitch = width * texels.texelBytes();

  const auto variable = gpu.symbols.variableAt(result, gpu.call.request.backtrace);
  sim::Shape shape{variable ? variable->name.toStdString() : "array",
                   {},
                   texels.texelBytes(),
                   texels.channel.isFloat()};
  for (const Word side : {depth, height, width}) {
    if (side > 0) shape.extents.push_back(static_cast<std::int64_t>(side));
  }
  Allocation& allocation =
      gpu.allocations.allocate(MemoryKind::Device, texels.addressOf(0, 0, texels.size[2]), shape);
  allocation.isCudaArray = true;
  allocation.array->allocatedAt = gpu.call.where;
  texels.address = allocation.array->address;
  gpu.cudaArrays[texels.address] = {texels, format, {width, height, depth}, flags};
  gpu.put(result, texels.address, "array");
}

void mallocArray(Runtime& gpu, Word result, Word description, Word width, Word height,
                 unsigned flags) {
  malloc3DArray(gpu, result, description, width, height, 0, flags);
}

void getArrayInfo(Runtime& gpu, Word format, Word extent, Word flags, Word handle) {
  const Runtime::CudaArray& array = cudaArrayOf(gpu, handle);
  if (format != 0) gpu.put(format, array.format, "desc");
  if (extent != 0) gpu.put(extent, array.extent, "extent");
  if (flags != 0) gpu.put(flags, array.flags, "flags");
}

void getChannelFormat(Runtime& gpu, Word format, Word handle) {
  getArrayInfo(gpu, format, 0, 0, handle);
}

// The first fields of cudaResourceDesc, which every version of CUDA has.
struct Resource {
  int type;
  Word address;
  cudaChannelFormatDesc format;
  Word width, height, pitch;  // Linear memory uses only `width`, in bytes.
};
static_assert(offsetof(Resource, pitch) == offsetof(cudaResourceDesc, res.pitch2D.pitchInBytes));

sim::Texture texelsOfResource(Runtime& gpu, const Resource& resource) {
  if (resource.type == cudaResourceTypeArray) return cudaArrayOf(gpu, resource.address).texels;
  if (resource.type == cudaResourceTypeMipmappedArray)
    fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  requireValid(resource.type == cudaResourceTypeLinear || resource.type == cudaResourceTypePitch2D,
               "resType");
  sim::Texture texels = texelsOf(resource.format);
  texels.address = resource.address;
  texels.isLinearMemory = resource.type == cudaResourceTypeLinear;
  const Word width = texels.isLinearMemory ? resource.width / texels.texelBytes() : resource.width;
  const Word height = texels.isLinearMemory ? 1 : resource.height;
  constexpr Word longestRow = 1 << 28;
  requireValid(width > 0 && width <= longestRow && height > 0 && height <= longestSide, "pResDesc");
  texels.size = {static_cast<int>(width), static_cast<int>(height), 1};
  texels.pitch = texels.isLinearMemory ? resource.width : resource.pitch;
  requireValid(texels.isLinearMemory || (texels.pitch % model::texturePitchAlignment == 0 &&
                                         texels.pitch >= width * texels.texelBytes()),
               "pitchInBytes");
  // As on a GPU, the object may be larger than the memory, and only a fetch from there is a fault.
  allocationHolding(gpu, {texels.address, 1}, {1}, "devPtr");
  requireValid(texels.address % model::textureAlignment == 0, "devPtr");
  return texels;
}

void addTextureObject(Runtime& gpu, Word result, const sim::Texture& texture) {
  const Word handle = ++gpu.texturesMade;
  gpu.put(result, handle, "pTexObject");
  gpu.context.machine().textures[handle] = texture;
}

void createTexture(Runtime& gpu, Word result, Word resource, Word description, Word view) {
  struct Description {
    std::array<unsigned, 3> edges;
    int filter, readMode, sRgb;
    std::array<float, 4> border;
    int normalizedCoordinates;
  };
  static_assert(offsetof(Description, normalizedCoordinates) ==
                offsetof(cudaTextureDesc, normalizedCoords));
  sim::Texture texture = texelsOfResource(gpu, gpu.get<Resource>(resource, "pResDesc"));
  const auto given = gpu.get<Description>(description, "pTexDesc");
  if (view != 0 || given.sRgb != 0) fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  requireValid(std::ranges::max(given.edges) <= cudaAddressModeBorder, "addressMode");
  std::ranges::transform(given.edges, texture.edges.begin(),
                         [](unsigned edge) { return static_cast<sim::Texture::Edge>(edge); });
  texture.border = given.border;
  texture.normalizedCoordinates = given.normalizedCoordinates != 0;
  texture.normalizesValues = given.readMode == cudaReadModeNormalizedFloat;
  texture.filters = given.filter == cudaFilterModeLinear && !texture.isLinearMemory;
  if (texture.normalizesValues && texture.channel.bits == 32)
    fail(cudaErrorInvalidNormSetting, Cause::BadArgument, {{key::argument, "readMode"}});
  if (texture.filters && !texture.channel.isFloat() && !texture.normalizesValues)
    fail(cudaErrorInvalidFilterSetting, Cause::BadArgument, {{key::argument, "filterMode"}});
  addTextureObject(gpu, result, texture);
}

void createSurface(Runtime& gpu, Word result, Word resource) {
  const auto given = gpu.get<Resource>(resource, "pResDesc");
  requireValid(given.type == cudaResourceTypeArray, "resType");
  addTextureObject(gpu, result, cudaArrayOf(gpu, given.address).texels);
}

void destroyTexture(Runtime& gpu, Word handle) {
  if (handle != 0 && gpu.context.machine().textures.erase(handle) == 0)
    fail(cudaErrorInvalidValue, Cause::BadHandle, {{key::argument, "texObject"}});
}

}  // namespace

Handlers textureCalls() {
  return {{"cudaMallocArray", handler(mallocArray)},
          {"cudaMalloc3DArray", handler(malloc3DArray)},
          {"cudaArrayGetInfo", handler(getArrayInfo)},
          {"cudaGetChannelDesc", handler(getChannelFormat)},
          {"cudaCreateTextureObject", handler(createTexture)},
          {"cudaDestroyTextureObject", handler(destroyTexture)},
          {"cudaCreateSurfaceObject", handler(createSurface)},
          {"cudaDestroySurfaceObject", handler(destroyTexture)}};
}

}  // namespace gpulab::programs
