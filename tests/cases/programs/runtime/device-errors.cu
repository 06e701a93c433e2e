// Misuses the calls for devices, functions, streams and events, and prints what each returns.
#include <cstdio>
#define SHOW(call) printf("%s: %s\n", #call, cudaGetErrorName(call))

__global__ void nothing() {}
__global__ void __launch_bounds__(64) bounded(int* out) {
  __shared__ int tile[100];
  tile[threadIdx.x] = 1;
  __syncthreads();
  if (out) *out = tile[0];
}

int main() {
  int value = 0, least = 0, greatest = 0;
  size_t size = 0;
  unsigned flags = 0;
  cudaDeviceProp properties;
  SHOW(cudaSetDevice(64));
  SHOW(cudaSetDevice(-1));
  SHOW(cudaGetDeviceProperties(&properties, 64));
  SHOW(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 64));
  SHOW(cudaDeviceGetAttribute(&value, cudaDeviceAttr(9999), 0));
  SHOW(cudaGetDeviceCount(nullptr));
  SHOW(cudaDeviceCanAccessPeer(&value, 0, 0));
  printf("peer %d\n", value);
  SHOW(cudaDeviceEnablePeerAccess(0, 0));
  SHOW(cudaGetDeviceFlags(&flags));
  printf("flags %u\n", flags);
  SHOW(cudaSetDeviceFlags(0xffff));
  for (cudaLimit limit : {cudaLimitStackSize, cudaLimitPrintfFifoSize, cudaLimitMallocHeapSize}) {
    cudaDeviceGetLimit(&size, limit);
    printf("limit %zu\n", size);
  }
  cudaDeviceGetStreamPriorityRange(&least, &greatest);
  printf("priorities %d %d\n", least, greatest);
  printf("%s; %s\n", cudaGetErrorString(cudaErrorInvalidValue), cudaGetErrorString(cudaError_t(12345)));

  cudaStream_t stream;
  SHOW(cudaStreamCreateWithFlags(&stream, 8));
  SHOW(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, -100));
  cudaStreamGetPriority(stream, &value);
  cudaStreamGetFlags(stream, &flags);
  printf("priority %d flags %u\n", value, flags);
  SHOW(cudaStreamDestroy(nullptr));
  cudaEvent_t start, stop, untimed;
  float elapsed = 0;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
  SHOW(cudaEventCreateWithFlags(&start, 256));
  SHOW(cudaEventQuery(stop));
  SHOW(cudaEventSynchronize(stop));
  SHOW(cudaStreamWaitEvent(stream, stop));
  SHOW(cudaEventElapsedTime(&elapsed, start, stop));
  SHOW(cudaEventRecord(nullptr));
  SHOW(cudaEventDestroy(nullptr));
  cudaEventRecord(start);
  cudaEventRecord(untimed);
  cudaDeviceSynchronize();
  SHOW(cudaEventElapsedTime(&elapsed, start, untimed));

  cudaFuncAttributes attributes;
  SHOW(cudaFuncGetAttributes(&attributes, bounded));
  printf("shared %zu threads %d dynamic %d ptx %d binary %d carveout %d\n", attributes.sharedSizeBytes,
         attributes.maxThreadsPerBlock, attributes.maxDynamicSharedSizeBytes, attributes.ptxVersion,
         attributes.binaryVersion, attributes.preferredShmemCarveout);
  SHOW(cudaFuncGetAttributes(&attributes, (const void*)&value));
  SHOW(cudaFuncSetAttribute(nothing, cudaFuncAttributeMaxDynamicSharedMemorySize, 232449));
  SHOW(cudaFuncSetAttribute(bounded, cudaFuncAttributeMaxDynamicSharedMemorySize, 232448));
  SHOW(cudaFuncSetAttribute(nothing, cudaFuncAttributePreferredSharedMemoryCarveout, 101));
  for (int threads : {1, 96, 256, 1024, 1025}) {
    for (int bytes : {0, 20000, 49152, 60000}) {
      cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, nothing, threads, bytes);
      printf("%d ", value);
    }
  }
  SHOW(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, nothing, 0, 0));
  SHOW(cudaOccupancyMaxPotentialBlockSize(&least, &greatest, nothing));
  printf("grid %d block %d\n", least, greatest);
  cudaGetLastError();
  bounded<<<1, 65>>>(nullptr);
  SHOW(cudaGetLastError());
  bounded<<<1, 64, 49000>>>(nullptr);
  SHOW(cudaGetLastError());
  SHOW(cudaLaunchKernel((const void*)&value, 1, 1, nullptr));
  SHOW(cudaLaunchKernel((const void*)nothing, 1, 1, nullptr));
  SHOW(cudaDeviceSynchronize());
}
