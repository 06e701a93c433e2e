// Built as a library of its own, which cub.cpp loads.
#include <cub/device/device_histogram.cuh>
#include <cub/device/device_scan.cuh>

#define EXPORTED extern "C" __attribute__((visibility("default")))

EXPORTED int version() { return CUB_VERSION; }

EXPORTED int histogram(void* room, size_t* roomBytes, const unsigned char* bytes, unsigned* bins,
                       int count) {
  return cub::DeviceHistogram::HistogramEven(room, *roomBytes, bytes, bins, 257, 0, 256, count);
}

EXPORTED int scan(void* room, size_t* roomBytes, const int* in, int* out, int count) {
  return cub::DeviceScan::InclusiveSum(room, *roomBytes, in, out, count);
}
