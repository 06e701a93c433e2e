#include <QTemporaryDir>

#include "gpu/exercises/starters.h"
#include "gpu/programs/profile/time_shares.h"
#include "gpu/required.h"
#include "gpu/run/program_on_gpu.h"
#include "tests/real_gpu/real_gpu.h"

namespace gpulab::test {
namespace {

class GpuProfile : public RealGpu {
 protected:
  programs::ProgramLog run(const QString& text) {
    return runProgramOn(hardware, runner.devices().get("cuda:0"),
                        {.sources = {"a.cu"},
                         .text = text,
                         .folder = folder_.path(),
                         .confinement = programs::Confinement::None},
                        {}, {});
  }

 private:
  QTemporaryDir folder_;
};

TEST_F(GpuProfile, EveryCopyAndKernelHasItsStreamItsLineAndItsTime) {
  const QString source = exampleProgram("streams").replace("1 << 16", "1 << 22");
  const programs::ProgramLog log = run(source);
  ASSERT_TRUE(log.profile && log.clean());
  EXPECT_EQ(log.output, "106.2\n");
  ASSERT_EQ(log.work.size(), 9);
  for (int stream = 1; stream <= 3; ++stream)
    EXPECT_EQ(std::ranges::count(log.work, stream, &programs::WorkRecord::stream), 3);
  EXPECT_EQ(log.work.first().bytes, 16 << 20);
  EXPECT_EQ(
      log.launches.at(0).where,
      (SourceLine{"a.cu", 1 + static_cast<int>(source.left(source.indexOf("<<<")).count('\n'))}));
  EXPECT_EQ(required(log.launches.at(0).resources).occupancy, 1);
  EXPECT_GT(sharesOf(log).overlap, 0);
  EXPECT_GT(required(log.profile).readings.at(0).celsius, 5);
}

TEST_F(GpuProfile, OnlyACopyOfPageableMemoryIsMarkedSo) {
  const programs::ProgramLog log = run(R"(#include <initializer_list>
int main() {
  char *pinned, *onGpu, *pageable = new char[1 << 20];
  cudaMallocHost(&pinned, 1 << 20);
  cudaMalloc(&onGpu, 1 << 20);
  for (char* host : {pinned, pageable}) {
    cudaMemcpy(onGpu, host, 1 << 20, cudaMemcpyHostToDevice);
    cudaMemcpy(host, onGpu, 1 << 20, cudaMemcpyDeviceToHost);
  }
})");
  QList<bool> pageable;
  for (const programs::WorkRecord& work : log.work) pageable << work.isPageable;
  EXPECT_EQ(pageable, (QList{false, false, true, true}));
}

TEST_F(GpuProfile, WakingTheDriverIsNotTheHostsOwnTimeAndATemplatesLaunchHasItsLine) {
  const programs::ProgramLog log = run(R"(#include <unistd.h>
namespace mine { template <typename T> __global__ void nothing(T) {} }
int main() {
  usleep(50000);
  mine::nothing<<<1, 1>>>(1.0f);
  cudaDeviceSynchronize();
})");
  ASSERT_TRUE(log.profile && log.clean());
  EXPECT_NEAR(sharesOf(log).host, 55'000, 5'000);
  EXPECT_EQ(log.launches.at(0).where.line, 5);
}

TEST_F(GpuProfile, OccupancyIsWhatCudaItselfWorksOut) {
  const programs::ProgramLog log = run(R"(#include <cstdio>
__global__ void touch(float* out) { extern __shared__ float part[]; *out = part[threadIdx.x]; }
int main() {
  float* out;
  cudaMalloc(&out, 4);
  cudaDeviceProp device;
  cudaGetDeviceProperties(&device, 0);
  for (int threads : {32, 100, 768}) for (int bytes : {4000, 45000}) {
    int blocks;
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, touch, threads, bytes);
    printf("%g ", 32.0 * blocks * ((threads + 31) / 32) / device.maxThreadsPerMultiProcessor);
    touch<<<1, threads, bytes>>>(out);
  }
  cudaDeviceSynchronize();
})");
  QString ours;
  for (const programs::LaunchRecord& launch : log.launches)
    ours += QString::number(required(launch.resources).occupancy) + ' ';
  EXPECT_EQ(ours, QString(log.output));
  EXPECT_EQ(log.launches.size(), 6);
}

TEST_F(GpuProfile, AKernelsFaultIsToldOnTheLineThatLearntOfIt) {
  const programs::ProgramLog log =
      run("__global__ void k(int* p) { *p = 1; }\nint main() {\n  k<<<1, 1>>>(nullptr);\n  "
          "cudaDeviceSynchronize();\n}\n");
  EXPECT_EQ(log.warnings.at(0).details.get(key::error), "cudaErrorIllegalAddress");
  EXPECT_EQ(log.warnings.at(0).line(), 4);
}

}  // namespace
}  // namespace gpulab::test
