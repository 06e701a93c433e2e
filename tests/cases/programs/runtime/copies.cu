// Every way to allocate, copy and set memory, with streams, events and callbacks between them.
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <vector>
#define CHECK(call) if (cudaError_t error = (call)) return printf("line %d: %s\n", __LINE__, cudaGetErrorName(error))

__device__ int offset = 5;
__managed__ int calls;

__global__ void add(int* data, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) data[i] += i + offset;
}

__global__ void stamp(cudaPitchedPtr box) {
  char* slice = (char*)box.ptr + blockIdx.x * box.pitch * box.ysize;
  ((int*)(slice + threadIdx.y * box.pitch))[threadIdx.x] += 100 * blockIdx.x + 10 * threadIdx.y + threadIdx.x;
}

unsigned digest(const int* values, int n) {
  unsigned hash = 0;
  for (int i = 0; i < n; ++i) hash = hash * 31 + values[i];
  return hash;
}

void CUDART_CB tell(cudaStream_t, cudaError_t status, void* values) {
  printf("callback %d %u\n", status, digest((int*)values, 100));
}

int main() {
  cudaPitchedPtr box;
  const cudaExtent whole = make_cudaExtent(5 * sizeof(int), 4, 3);
  CHECK(cudaMalloc3D(&box, whole));
  CHECK(cudaMemset3D(box, 0, whole));
  stamp<<<3, dim3(5, 4)>>>(box);
  int corner[2][2][3] = {};
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = box;
  copy.srcPos = make_cudaPos(sizeof(int), 2, 1);
  copy.dstPtr = make_cudaPitchedPtr(corner, sizeof corner[0][0], 3, 2);
  copy.extent = make_cudaExtent(sizeof corner[0][0], 2, 2);
  copy.kind = cudaMemcpyDeviceToHost;
  CHECK(cudaMemcpy3D(&copy));
  printf("box %zu %zu %zu corner %d %d\n", box.pitch, box.xsize, box.ysize, corner[0][0][0], corner[1][1][2]);
  CHECK(cudaFree(box.ptr));

  std::vector<int> plain(100, 1);
  int *mapped, *device, *symbol, seven = 7;
  cudaStream_t first, second;
  cudaEvent_t ready;
  CHECK(cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking));
  CHECK(cudaStreamCreate(&second));
  CHECK(cudaEventCreateWithFlags(&ready, cudaEventDisableTiming));
  CHECK(cudaHostRegister(plain.data(), 400, cudaHostRegisterMapped));
  CHECK(cudaHostGetDevicePointer(&mapped, plain.data(), 0));
  CHECK(cudaMalloc(&device, 400));
  add<<<4, 32, 0, first>>>(mapped, 100);
  CHECK(cudaMemcpyToSymbolAsync(offset, &seven, 4, 0, cudaMemcpyHostToDevice, first));
  CHECK(cudaMemcpyAsync(device, plain.data(), 400, cudaMemcpyDefault, first));
  CHECK(cudaEventRecord(ready, first));
  CHECK(cudaStreamWaitEvent(second, ready));
  CHECK(cudaMemsetAsync(device + 90, 0xff, 40, second));
  int n = 100;
  void* arguments[] = {&device, &n};
  CHECK(cudaLaunchKernel(add, 4, 32, arguments, 0, second));
  cudaLaunchConfig_t config = {dim3(1), dim3(128), 0, second};
  CHECK(cudaLaunchKernelEx(&config, add, device, 50));
  CHECK(cudaMemcpy2DAsync(plain.data(), 40, device, 40, 40, 10, cudaMemcpyDeviceToHost, second));
  CHECK(cudaStreamAddCallback(second, tell, plain.data(), 0));
  while (cudaStreamQuery(second) == cudaErrorNotReady) continue;
  CHECK(cudaHostUnregister(plain.data()));

  CHECK(cudaGetSymbolAddress((void**)&symbol, offset));
  CHECK(cudaMemcpy(symbol, device + 3, 4, cudaMemcpyDeviceToDevice));
  std::vector<std::thread> threads;
  for (int part = 0; part < 2; ++part) {
    threads.emplace_back([=] {
      add<<<1, 50, 0, cudaStreamPerThread>>>(device + 50 * part, 50);
      cudaStreamSynchronize(cudaStreamPerThread);
    });
  }
  for (std::thread& thread : threads) thread.join();
  CHECK(cudaMemcpy(plain.data(), device, 400, cudaMemcpyDeviceToHost));
  printf("threads %u, calls %d\n", digest(plain.data(), 100), ++calls);

  CHECK(cudaDeviceReset());
  CHECK(cudaMemcpyFromSymbol(&seven, offset, 4));
  printf("after a reset %d\n", seven);
}
