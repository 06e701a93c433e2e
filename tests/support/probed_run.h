// A made-up log of a program profiled on a GPU, for testing the profiler's reader and displays
// without a card.
#pragma once

#include "gpu/programs/profile/probe_records.h"

namespace gpulab::test {

// Made-up records, in nanoseconds. The device has an H100's limits.
constexpr auto probeText = R"(begin 1000000
waking 1100000
call 1 1200000 cudaMalloc 10 20
context 1
return 1 1400000 0
call 2 1400000 cudaMemcpyAsync_ptsz
return 2 1410000 0
call 3 1410000 cudaLaunchKernel
return 3 1420000 0
call 4 1500000 cudaDeviceSynchronize
device 9 64 32 65536 233472
default 7
kernel 3 1450000 1550000 7 64 1 1 16 16 1 0 40000 32 _Z3addIfEvPT_
in 2 1405000 1480000 13 75000
return 4 1560000 700
call 5 1600000 cudaFree
alive 1650000
return 5 17)";

inline programs::ProgramLog probedLog() {
  const programs::ProbeRecords records = programs::readProbeRecords(probeText);
  return {.mainFile = "add.cu",
          .device = "cuda:0",
          .exit = 0,
          .output = "<b>42\n",
          .calls = records.calls,
          .launches = records.launches,
          .work = records.work,
          .profile = programs::Profile{.hardware = "Pretend GPU",
                                       .date = QDateTime::currentDateTimeUtc(),
                                       .microseconds = records.microseconds,
                                       .readings = {{0, 41.0}, {0.0006, 43.0}}},
          .sources = {{"add.cu", "int main() {}\n"}}};
}

}  // namespace gpulab::test
