// What the device says of itself, leaving out what differs between two cards of one model.
#include <cstdio>

int main() {
  cudaDeviceProp p;
  cudaGetDeviceProperties(&p, 0);
  printf("%d.%d %d units, warp %d, L2 %d, bus %d\n", p.major, p.minor, p.multiProcessorCount,
         p.warpSize, p.l2CacheSize, p.memoryBusWidth);
  printf("managed %d mapped %d unified %d concurrent %d blocks %d\n", p.managedMemory,
         p.canMapHostMemory, p.unifiedAddressing, p.concurrentKernels, p.maxBlocksPerMultiProcessor);
  for (cudaDeviceAttr attribute :
       {cudaDevAttrMaxThreadsPerBlock, cudaDevAttrMaxBlockDimZ, cudaDevAttrMaxGridDimX,
        cudaDevAttrMaxSharedMemoryPerBlock, cudaDevAttrMaxSharedMemoryPerBlockOptin,
        cudaDevAttrMultiProcessorCount, cudaDevAttrComputeCapabilityMajor, cudaDevAttrComputeMode,
        cudaDevAttrMaxRegistersPerMultiprocessor, cudaDevAttrConcurrentManagedAccess,
        cudaDevAttrReservedSharedMemoryPerBlock, cudaDevAttrIntegrated}) {
    int value = -1;
    cudaDeviceGetAttribute(&value, attribute, 0);
    printf("attribute %d is %d\n", attribute, value);
  }
}
