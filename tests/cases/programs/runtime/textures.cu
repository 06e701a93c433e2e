// Every kind of texture and surface, with a digest of the bits that each gives.
#include <cstdio>
#include <cstring>
#include <vector>

enum Kind { Line, Plane, Volume, Layers, Cube, Gather, Fetch, Integers };
const int W = 12, H = 7, D = 6, N = 2048;

__host__ __device__ unsigned scramble(unsigned a) {
  a = (a ^ a >> 16) * 0x45D9F3Bu;
  a = (a ^ a >> 16) * 0x45D9F3Bu;
  return a ^ a >> 16;
}

// From -0.5 to 1.5, with eleven bits, so that it is exact in every step that follows.
__device__ float place(unsigned seed) { return (scramble(seed) % 2048) / 1024.0f - 0.5f; }

__global__ void sample(cudaTextureObject_t texture, Kind kind, bool scaled, float4* out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const float x = place(3 * i) * (scaled ? 1 : W), y = place(3 * i + 1) * (scaled ? 1 : H);
  const float z = place(3 * i + 2) * (scaled ? 1 : D);
  float2 two = {0, 0};
  if (kind == Line) two = tex1D<float2>(texture, x);
  if (kind == Plane) two = tex2D<float2>(texture, x, y);
  if (kind == Volume) two = tex3D<float2>(texture, x, y, z);
  if (kind == Layers) two = tex2DLayered<float2>(texture, x, y, i % (D + 1));
  if (kind == Cube) two = texCubemap<float2>(texture, i % 3 ? x - 0.5f : i % 2 * 2 - 1.0f,
                                             i % 3 != 1 ? y - 0.5f : i % 2 * 2 - 1.0f,
                                             i % 3 != 2 ? z - 0.5f : i % 2 * 2 - 1.0f);
  if (kind == Fetch) two = tex1Dfetch<float2>(texture, i % (W + 6) - 3);
  if (kind == Integers) {
    const short2 whole = tex2D<short2>(texture, x, y);
    two = make_float2(whole.x, whole.y);
  }
  out[i] = kind == Gather ? tex2Dgather<float4>(texture, x, y, 1) : make_float4(two.x, two.y, 0, 0);
}

__global__ void paint(cudaSurfaceObject_t surface, int* out) {
  const int x = threadIdx.x - 2, y = blockIdx.x - 1;
  surf2Dwrite(100 * y + x, surface, 4 * x, y, cudaBoundaryModeZero);
}

__global__ void look(cudaSurfaceObject_t surface, int* out) {
  const int x = threadIdx.x - 2, y = blockIdx.x - 1;
  out[blockIdx.x * blockDim.x + threadIdx.x] =
      surf2Dread<int>(surface, 4 * x, y, cudaBoundaryModeClamp) +
      7 * surf2Dread<int>(surface, 4 * x, y, cudaBoundaryModeZero);
}

float4* results;

void print(const char* name, size_t bytes) {
  std::vector<unsigned> words(bytes / 4);
  cudaMemcpy(words.data(), results, bytes, cudaMemcpyDeviceToHost);
  unsigned digest = 0;
  for (unsigned word : words) digest = scramble(digest + word + 1);
  printf("%s: %08x %s\n", name, digest, cudaGetErrorName(cudaGetLastError()));
}

void tryModes(const char* name, cudaResourceDesc resource, Kind kind, cudaTextureReadMode reading) {
  const bool filters = kind != Fetch && kind != Integers && kind != Gather;
  for (int linear = 0; linear <= filters; ++linear) {
    for (int mode = 0; mode < (kind == Fetch || kind == Cube ? 1 : 6); ++mode) {
      cudaTextureDesc how = {};
      how.normalizedCoords = kind != Fetch && mode < 4;
      for (auto& edge : how.addressMode) edge = cudaTextureAddressMode(mode < 4 ? mode : 2 * mode - 7);
      how.filterMode = cudaTextureFilterMode(linear);
      how.readMode = reading;
      if (reading == cudaReadModeElementType && kind != Integers) how.borderColor[0] = 5;
      cudaTextureObject_t texture;
      cudaCreateTextureObject(&texture, &resource, &how, nullptr);
      sample<<<N / 256, 256>>>(texture, kind, how.normalizedCoords, results);
      char title[80];
      snprintf(title, sizeof title, "%s, filter %d, mode %d", name, linear, mode);
      print(title, N * sizeof(float4));
      cudaDestroyTextureObject(texture);
    }
  }
}

template <typename Texel>
void tryArray(const char* name, cudaExtent size, unsigned flags, Kind kind,
              cudaTextureReadMode reading = cudaReadModeElementType) {
  std::vector<Texel> texels(W * W * D);
  for (unsigned i = 0; i < texels.size(); ++i) {
    texels[i].x = int(scramble(i) % 256) - (sizeof(Texel) > 2 ? 100 : 0);
    texels[i].y = scramble(i + 9999) % 200;
  }
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>();
  cudaResourceDesc resource = {};
  cudaMalloc3DArray(&resource.res.array.array, &format, size, flags);
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(texels.data(), size.width * sizeof(Texel), size.width, size.height);
  copy.dstArray = resource.res.array.array;
  copy.extent = {size.width, size.height ? size.height : 1, size.depth ? size.depth : 1};
  copy.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&copy);
  tryModes(name, resource, kind, reading);
  cudaFreeArray(resource.res.array.array);
}

int main() {
  cudaMalloc(&results, N * sizeof(float4));
  tryArray<float2>("line", {W, 0, 0}, 0, Line);
  tryArray<float2>("plane", {W, H, 0}, 0, Plane);
  tryArray<float2>("volume", {W, H, D}, 0, Volume);
  tryArray<float2>("layers", {W, H, D}, cudaArrayLayered, Layers);
  tryArray<float2>("cube", {W, W, 6}, cudaArrayCubemap, Cube);
  tryArray<float2>("gather", {W, H, 0}, cudaArrayTextureGather, Gather);
  tryArray<uchar2>("bytes", {W, H, 0}, 0, Plane, cudaReadModeNormalizedFloat);
  tryArray<short2>("shorts", {W, H, 0}, 0, Integers);

  float2 cells[H][16], *memory;
  for (int i = 0; i < H * 16; ++i) cells[i / 16][i % 16] = make_float2(i, -3 * i);
  cudaMalloc(&memory, sizeof cells);
  cudaMemcpy(memory, cells, sizeof cells, cudaMemcpyHostToDevice);
  cudaResourceDesc resource = {cudaResourceTypeLinear};
  resource.res.linear = {memory, cudaCreateChannelDesc<float2>(), W * sizeof(float2)};
  tryModes("linear", resource, Fetch, cudaReadModeElementType);
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D = {memory, cudaCreateChannelDesc<float2>(), W, H, sizeof cells[0]};
  tryModes("pitched", resource, Plane, cudaReadModeElementType);

  const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  resource = {};
  cudaMallocArray(&resource.res.array.array, &format, W, H, cudaArraySurfaceLoadStore);
  cudaSurfaceObject_t surface;
  cudaCreateSurfaceObject(&surface, &resource);
  paint<<<H + 2, W + 4>>>(surface, (int*)results);
  look<<<H + 2, W + 4>>>(surface, (int*)results);
  print("surface", (H + 2) * (W + 4) * 4);
  cudaMemcpy2DFromArray(results, 16, resource.res.array.array, 8, 1, 16, 3, cudaMemcpyDeviceToDevice);
  print("part of it", 48);
  cudaDestroySurfaceObject(surface);
  cudaFreeArray(resource.res.array.array);
  cudaFree(memory);
  cudaFree(results);
}
