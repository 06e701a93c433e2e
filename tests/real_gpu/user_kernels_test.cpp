#include "gpu/exercises/starters.h"
#include "gpu/run/isolated.h"
#include "tests/real_gpu/real_gpu.h"

namespace gpulab::test {
namespace {

class UserKernelOnGpu : public RealGpu {
 protected:
  Result measure(const QString& text, const Parameters& size = {}, int seconds = 10) {
    const KernelFile file = parseKernelFile(text, size);
    return isolated::measure(file, file.parameters, runner.devices().get("cuda:0"), {}, seconds);
  }
};

TEST_F(UserKernelOnGpu, EveryStarterIsVerifiedAndTimed) {
  for (const Experiment& experiment : experiments()) {
    for (const Recipe& recipe : experiment.recipes) {
      EXPECT_EQ(
          measure(starterFrom(experiment, recipe.variant)).status,
          experiment.variant(recipe.variant).role == Role::Mistake ? Status::Wrong : Status::Ok)
          << recipe.variant.toStdString();
    }
  }
}

TEST_F(UserKernelOnGpu, AnIllegalAccessOrAnEndlessLoopCostsOnlyAMessage) {
  const QString naive = firstStarter(experimentNamed("transpose"));
  const auto with = [&](const char* statement) {
    return QString(naive).replace("  if (x <", statement + QString(" if (x <"));
  };
  EXPECT_EQ(measure(with("out[1LL << 40] = 1;")).reason,
            (Problem{Code::KernelCrashed, {{key::error, "CUDA_ERROR_ILLEGAL_ADDRESS"}}}));
  EXPECT_EQ(problemOf([&] { measure(with("while (*(volatile int*)in == 0) {}"), {}, 2); }).code,
            Code::KernelTimedOut);
  EXPECT_TRUE(measure(with(R"(if (x + y == 0) printf("{");)"), sides(4001, 3003)).timed());
  EXPECT_TRUE(runner.run(requestFor("transpose", {}, {"naive"})).results.at(0).timed());
}

// Neither the 32 KiB of static shared memory nor the dynamic amount passes 48 KiB by itself.
TEST_F(UserKernelOnGpu, StaticAndDynamicSharedMemoryMayPassTheDefaultLimitTogether) {
  const Result result =
      measure(R"(// experiment=transpose size=64 cover=32,32 block=32,32 shared=20480
__global__ void transpose(const int* in, int* out, int width, int height) {
  __shared__ volatile int fixed[8192];
  extern __shared__ volatile int dynamic[];
  const int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 32 + threadIdx.y;
  const int me = threadIdx.y * 32 + threadIdx.x;
  fixed[8191 - me] = in[y * width + x];
  dynamic[5119 - me] = fixed[8191 - me];
  out[x * height + y] = dynamic[5119 - me];
})");
  EXPECT_EQ(result.reason, std::nullopt);
  EXPECT_TRUE(result.timed());
}

}  // namespace
}  // namespace gpulab::test
