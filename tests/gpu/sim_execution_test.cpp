#include <cmath>

#include "tests/support/generated_kernel.h"

namespace gpulab::test {
namespace {

constexpr std::array bothBuilds{sim::Build::Optimised, sim::Build::Debug};

class GeneratedKernels : public testing::TestWithParam<int> {};

TEST_P(GeneratedKernels, GiveTheBitsThatAnH100Gave) {
  const GeneratedKernel kernel(GetParam());
  const Ptx ptx = kernel.probe.compile();
  const Probed optimised = simulateProbe(kernel.probe, ptx, sim::Build::Optimised);
  const Probed debug = simulateProbe(kernel.probe, ptx, sim::Build::Debug);
  ASSERT_EQ(optimised.told() + debug.told(), "");
  EXPECT_EQ(kernel.differences(optimised.out, debug.out), "");
  EXPECT_EQ(digestOf(optimised.out), h100Digests[GetParam()]);
  // The shortcuts are held to the code that goes lane by lane, in what they count too.
  for (const sim::VectorSet vectors : {sim::VectorSet::None, sim::VectorSet::Baseline}) {
    for (const auto& [build, usual] :
         {std::pair{sim::Build::Optimised, &optimised}, {sim::Build::Debug, &debug}}) {
      const Probed other = simulateProbe(kernel.probe, ptx, {.build = build, .vectors = vectors});
      EXPECT_EQ(kernel.differences(usual->out, other.out), "");
      // Without shortcuts, warps take turns at other points, and so poll more or less often.
      const bool polls = kernel.statements.join(' ').contains("throughBarrier");
      EXPECT_TRUE(usual->log == other.log || (polls && vectors == sim::VectorSet::None));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, GeneratedKernels, testing::Range<int>(0, h100Digests.size()));

// Just below a multiple of the divisor is where a quotient of floats would round up.
TEST(Execution, SmallNumbersAreDividedExactly) {
  Probe probe{R"(PROBE {
      const unsigned t = threadIdx.x, a = in[t], b = in[512 + t];
      out[t] = a / b, out[512 + t] = int(a) % int(b);
    })",
              {{1}, {512}}};
  for (std::uint32_t t = 0; t < 512; ++t) {
    const std::uint32_t divisor = probe.input[512 + t] = t * t * (t % 60) + t + 1;
    probe.input[t] = 0xFFFFFF / divisor * divisor - t % 2;
  }
  const Probed run = simulateProbe(probe);
  for (int t = 0; t < 512; ++t) {
    EXPECT_EQ(run.out[t], probe.input[t] / probe.input[512 + t]) << t;
    EXPECT_EQ(run.out[512 + t], probe.input[t] % probe.input[512 + t]) << t;
  }
}

TEST(Execution, ApproximateFunctionsAreClose) {
  const Probe probe{R"(#include <cuda_fp16.h>
    PROBE {
      const float x = 0.25f + threadIdx.x / 8.0f;
      const double y = x;
      const float all[] = {expf(x), __expf(x), powf(x, 1.5f), tanhf(x), rsqrtf(x), erff(x), atan2f(x, 2), __logf(x + 1),
        cbrtf(x), fmodf(x, 0.7f), (float)log(y + 1), (float)pow(y, 2.5), (float)rsqrt(y), hexp(x), hsqrt(x), half(x) / half(3.0f)};
      for (int i = 0; i < 16; ++i) out[16 * threadIdx.x + i] = __float_as_uint(all[i]);
    })"};
  const Ptx ptx = probe.compile();
  for (const sim::Build build : bothBuilds) {
    const Probed run = simulateProbe(probe, ptx, build);
    EXPECT_EQ(run.told(), "");
    for (int thread = 0, at = 0; thread < 32; ++thread) {
      const double x = 0.25 + thread / 8.0;
      for (const double exact :
           {exp(x), exp(x), pow(x, 1.5), tanh(x), 1 / sqrt(x), erf(x), atan2(x, 2), log(x + 1),
            cbrt(x), fmod(x, 0.7F), log(x + 1), pow(x, 2.5), 1 / sqrt(x), exp(x), sqrt(x), x / 3}) {
        const double tolerance = at % 16 >= 13 ? 1e-3 : 1e-6;
        EXPECT_NEAR(std::bit_cast<float>(run.out[at]), exact, tolerance * exact) << at % 16;
        ++at;
      }
    }
  }
}

TEST(Execution, LanesMeetAgainAfterBranchesLoopsAndCalls) {
  const Probe probe{
      R"(__device__ __noinline__ unsigned walk(unsigned n) { return n < 2 ? __activemask() : walk(n / 2) + 1; }
    PROBE {
      const unsigned t = threadIdx.x;
      unsigned* mine = out + 8 * t;
      if (t % 2) mine[0] = __activemask(); else mine[7] = walk(t);
      mine[1] = __activemask();
      for (unsigned i = in[0]; i < t; ++i) {
        if ((t + i) % 3 == 0) { mine[6] += i; continue; }
        if (i == 20) break;
        mine[5] += in[i];
      }
      mine[2] = __activemask();
      if (t >= 8) return;
      mine[3] = __activemask();
    })"};
  const Ptx ptx = probe.compile();
  for (const sim::Build build : bothBuilds) {
    const Probed run = simulateProbe(probe, ptx, build);
    EXPECT_EQ(Words32(run.out.begin() + 8, run.out.begin() + 12),
              (Words32{0xAAAAAAAA, 0xFFFFFFFF, 0xFFFFFFFF, 0xFF}));
    EXPECT_GT(run.log.byLine[5][Count::DivergentBranches], 0);
    EXPECT_EQ(run.log.byLine[12][Count::GlobalStoreRequests], 1);
  }
}

TEST(Execution, PrintfFormatsAsCDoes) {
  const Probe probe{R"(#include <stdio.h>
    PROBE {
      if (threadIdx.x < 2) printf("%d|%5.2f|%s|%03x|%lld|%c|%-3u|100%%|%n\n", -1 - (int)threadIdx.x, 1.5f, "да", 255, -(1LL << 40), 'z', 7);
    })"};
  const Ptx ptx = probe.compile();
  for (const sim::Build build : bothBuilds) {
    EXPECT_EQ(simulateProbe(probe, ptx, build).log.printed,
              "-1| 1.50|да|0ff|-1099511627776|z|7  |100%|%n\n-2| 1.50|да|0ff|-1099511627776|z|7  "
              "|100%|%n\n");
  }
}

TEST(Execution, PrintfTakesWidthsFromItsArgumentsAndRoundsTiesToEven) {
  const Probed run = simulateProbe({R"(PROBE {
    if (threadIdx.x == 0) printf("[%*d][%*d][%.*f][%.0f %.0f %.2f][%.20f]", 4, 42, -3, 7, 1, 0.25, 0.5, 1.5, 0.125, 0.1);
  })"});
  EXPECT_EQ(run.log.printed, "[  42][7  ][0.2][0 2 0.12][0.10000000000000000555]");
}

TEST(Execution, EndlessPrintingIsCutOff) {
  const Probed run = simulateProbe({R"(PROBE { while (in[0] == 0) printf("%999d\n", 1); })"});
  EXPECT_EQ(run.log.printed.size(), 64 << 10);
  EXPECT_EQ(run.causes().join(' '), "step-limit");
}

TEST(Execution, WideSharedAccessesAreCountedByHalvesAndQuarters) {
  const Probed run = simulateProbe({R"(PROBE {
      __shared__ uint4 cells[64];
      cells[threadIdx.x] = cells[threadIdx.x + 32] = {1, 2, 3, in[0]};
      __syncthreads();
      ((uint4*)out)[threadIdx.x] = cells[2 * threadIdx.x];
      out[256 + threadIdx.x] = ((volatile unsigned*)cells)[threadIdx.x % 2 * 32];
      ((volatile long long*)out)[256 + threadIdx.x] = ((volatile long long*)cells)[threadIdx.x];
    })"},
                                   sim::Build::Optimised);
  EXPECT_EQ(run.log.byLine[3][Count::SharedWavefronts], 2 * 4);
  EXPECT_EQ(run.log.byLine[3][Count::GlobalLoadSectors], 1);
  EXPECT_EQ(run.log.byLine[5][Count::SharedWavefronts], 8);
  EXPECT_EQ(run.log.byLine[5][Count::GlobalStoreSectors], 16);
  EXPECT_EQ(run.log.byLine[6][Count::SharedWavefronts], 2);
  EXPECT_EQ(run.log.byLine[7][Count::SharedWavefronts], 2);
}

}  // namespace
}  // namespace gpulab::test
