#include "tests/real_gpu/real_gpu.h"
#include "tests/support/generated_kernel.h"

namespace gpulab::test {
namespace {

using Exactness = RealGpu;

// GPULAB_SEEDS asks for more kernels. The digests that tests without a GPU use come from here.
TEST_F(Exactness, GeneratedKernelsGiveTheGpusBits) {
  const DeviceInfo& info = runner.devices().get("cuda:0");
  if (info.capability < 90) GTEST_SKIP() << "The PTX is for compute capability 9.0";
  const std::unique_ptr<Device> gpu = hardware.openDevice(info);
  const std::uint32_t seeds =
      std::max<int>(h100Digests.size(), qEnvironmentVariableIntValue("GPULAB_SEEDS"));
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    const GeneratedKernel kernel(seed);
    const Ptx ptx = kernel.probe.compile();
    for (const sim::Build build : {sim::Build::Optimised, sim::Build::Debug}) {
      const Words32 real =
          kernel.probe.run(*gpu, {build == sim::Build::Debug ? ptx.debug : ptx.optimised});
      if (seed < h100Digests.size()) {
        EXPECT_EQ(digestOf(real), h100Digests[seed]) << "seed " << seed;
      }
      const Probed simulated = simulateProbe(kernel.probe, ptx, build);
      EXPECT_EQ(simulated.told(), "") << "seed " << seed;
      EXPECT_EQ(kernel.differences(real, simulated.out), "") << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace gpulab::test
