// Misuses the memory calls, and prints the code that each one returns.
#include <cstdio>
#include <cstdlib>
#define SHOW(call) printf("%s: %s\n", #call, cudaGetErrorName(call))

__device__ int table[8];
__constant__ int weights[4];

int main() {
  int host[64] = {}, other[64] = {}, *device = nullptr, *second, *pinned, *managed, *out;
  size_t pitch = 0, size = 0;
  unsigned flags = 0;
  SHOW(cudaMalloc(&device, 0));
  printf("null %d\n", device == nullptr);
  SHOW(cudaMalloc(&device, size_t{1} << 46));
  SHOW(cudaGetLastError());
  SHOW(cudaGetLastError());
  SHOW(cudaMalloc((void**)nullptr, 16));
  SHOW(cudaMalloc(&device, sizeof host));
  SHOW(cudaMalloc(&second, sizeof host));
  SHOW(cudaMallocHost(&pinned, sizeof host));
  SHOW(cudaMallocManaged(&managed, sizeof host));
  SHOW(cudaMallocManaged(&out, 0));
  SHOW(cudaMallocManaged(&out, 16, 0));
  SHOW(cudaMallocHost(&out, 0));
  SHOW(cudaHostAlloc(&out, 16, 64));

  SHOW(cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(device, host, sizeof host, cudaMemcpyDeviceToHost));
  SHOW(cudaMemcpy(host, device, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(device, host, sizeof host, cudaMemcpyDeviceToDevice));
  SHOW(cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToDevice));
  SHOW(cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToHost));
  SHOW(cudaMemcpy(host, device, sizeof host, cudaMemcpyHostToHost));
  SHOW(cudaMemcpy(second, device, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(second, device, sizeof host, cudaMemcpyDeviceToHost));
  SHOW(cudaMemcpy(other, host, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(other, host, sizeof host, cudaMemcpyDeviceToHost));
  SHOW(cudaMemcpy(other, host, sizeof host, cudaMemcpyHostToHost));
  SHOW(cudaMemcpy(pinned, host, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(device, pinned, sizeof host, cudaMemcpyDeviceToHost));
  SHOW(cudaMemcpy(pinned, device, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(managed, host, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(managed, host, sizeof host, cudaMemcpyDeviceToHost));
  SHOW(cudaMemcpy(host, managed, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(device, host, sizeof host, cudaMemcpyDefault));
  SHOW(cudaMemcpy(device, host, sizeof host, cudaMemcpyKind(7)));
  SHOW(cudaMemcpy(device + 1, host, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(host, device + 1, sizeof host, cudaMemcpyDeviceToHost));
  SHOW(cudaMemcpy(device, pinned + 1, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(nullptr, host, 4, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(device, nullptr, 4, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 16, host, 16, 32, 2, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 16, host, 16, 32, 1, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 128, host, 16, 16, 3, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 16, host, 16, 0, 0, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpyPeer(second, 0, device, 0, 16));
  SHOW(cudaMemcpyPeer(second, 1, device, 0, 16));

  SHOW(cudaMemset(host, 0, 4));
  SHOW(cudaMemset(device, 0, sizeof host + 4));
  SHOW(cudaMemset(pinned, 0, sizeof host));
  SHOW(cudaMemset(nullptr, 0, 0));
  SHOW(cudaMemset2D(device, 16, 0, 32, 2));

  SHOW(cudaMemcpyToSymbol(table, host, 36));
  SHOW(cudaMemcpyToSymbol(table, host, 8, 28));
  SHOW(cudaMemcpyToSymbol("table", host, 4));
  SHOW(cudaMemcpyToSymbol(table, host, 4, 0, cudaMemcpyDeviceToHost));
  SHOW(cudaMemcpyFromSymbol(host, weights, 4, 0, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpyToSymbol(table, device, 4, 0, cudaMemcpyDeviceToDevice));
  SHOW(cudaMemcpyToSymbol(device, host, 4));
  SHOW(cudaMemcpy(table, host, 4, cudaMemcpyHostToDevice));
  SHOW(cudaGetSymbolSize(&size, weights));
  printf("size %zu\n", size);
  SHOW(cudaGetSymbolAddress((void**)&out, table));
  SHOW(cudaFree(out));
  SHOW(cudaGetSymbolAddress((void**)&out, host));

  SHOW(cudaHostGetDevicePointer(&out, host, 0));
  SHOW(cudaHostGetFlags(&flags, host));
  SHOW(cudaHostGetFlags(&flags, pinned));
  printf("flags %u\n", flags);
  SHOW(cudaHostRegister(host, sizeof host, 0));
  SHOW(cudaHostRegister(host + 4, 16, 0));
  SHOW(cudaHostRegister(pinned, 16, 0));
  SHOW(cudaHostRegister(other, 0, 0));
  SHOW(cudaHostGetDevicePointer(&out, host + 2, 0));
  printf("same %d\n", out == host + 2);
  for (void* pointer : {(void*)host, (void*)&size, (void*)(device + 1), (void*)pinned, (void*)managed}) {
    cudaPointerAttributes found;
    SHOW(cudaPointerGetAttributes(&found, pointer == &size ? malloc(4) : pointer));
    printf("type %d device %d on device %d on host %d\n", found.type, found.device,
           found.devicePointer == pointer, found.hostPointer == pointer);
  }
  SHOW(cudaFreeHost(host));
  SHOW(cudaHostUnregister(host));
  SHOW(cudaHostUnregister(host));
  const cudaMemLocation gpu{cudaMemLocationTypeDevice, 0}, absent{cudaMemLocationTypeDevice, 5};
  SHOW(cudaMemPrefetchAsync(managed, sizeof host, gpu, 0));
  SHOW(cudaMemPrefetchAsync(device, sizeof host, gpu, 0));
  SHOW(cudaMemPrefetchAsync(managed, sizeof host, absent, 0));
  SHOW(cudaMemAdvise(managed, sizeof host, cudaMemAdviseSetReadMostly, gpu));
  SHOW(cudaMemAdvise(device, sizeof host, cudaMemAdviseSetReadMostly, gpu));

  for (size_t width : {1, 512, 513}) {
    cudaMallocPitch(&out, &pitch, width, 3);
    printf("pitch %zu\n", pitch);
    cudaFree(out);
  }
  SHOW(cudaFree(nullptr));
  SHOW(cudaFree(host));
  SHOW(cudaFree(device + 1));
  SHOW(cudaFree(pinned));
  SHOW(cudaFreeHost(device));
  SHOW(cudaFreeHost(managed));
  SHOW(cudaFreeHost(nullptr));
  SHOW(cudaFree(second));
  SHOW(cudaFree(second));
  SHOW(cudaMemcpy(host, second, 4, cudaMemcpyDeviceToHost));
  SHOW(cudaMemset(second, 0, 4));
}
