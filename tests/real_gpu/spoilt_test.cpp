#include "tests/real_gpu/real_gpu.h"

namespace gpulab::test {
namespace {

// Which call meets the error first is the driver's affair.
bool failsOnce(Runner& runner, const Request& request) {
  try {
    return runner.run(request).results.at(0).status == Status::Failed;
  } catch (const Error& error) {
    return error.problem().isStickyCudaError();
  }
}

// Whether the first run fails, and the second is verified and timed.
bool carriesOnAfterAnIllegalAccess() {
  const LocalHardware hardware;
  Runner runner(hardware, quick);
  const Request request = requestFor("transpose", {}, {"naive", "tuned"});
  runner.run(request);
  const std::unique_ptr<Device> device = hardware.openDevice(runner.devices().get("cuda:0"));
  const std::unique_ptr<Buffer> buffer = device->allocate(4);
  const Pointer wild{buffer.get(), std::size_t{1} << 44};
  try {
    device->launch({experimentNamed("transpose").variant("naive").source, "transpose"}, {{1}, {1}},
                   {wild, wild, 1, 1});
    device->finish();
    return false;
  } catch (const Error&) {
    return failsOnce(runner, request) &&
           std::ranges::all_of(runner.run(request).results, &Result::timed);
  }
}

class SpoiltGpuDeathTest : public RealGpu {};

// In a process of its own, since no later test could use CUDA in it.
TEST_F(SpoiltGpuDeathTest, TheRunnerCarriesOnThroughAChild) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(std::_Exit(carriesOnAfterAnIllegalAccess() ? 0 : 1), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace gpulab::test
