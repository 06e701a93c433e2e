// Launches too large for every check, which run on all cores.
#include "gpu/required.h"
#include "gpu/results/json_field.h"
#include "gpu/results/run_log_json.h"
#include "tests/support/generated_kernel.h"

namespace gpulab::test {
namespace {

constexpr int manyBlocks = 2000, threadsInEach = 64;

// Each warp first takes some thousands of steps, which no budget has room for in every block.
Probe largeProbe(const QString& work) {
  return {QString(R"(PROBE {
      const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
      unsigned mixed = i;
      for (int turn = 0; turn < 1500 + in[0]; ++turn) mixed = mixed * 1664525 + (mixed >> 9);
      %1
    })")
              .arg(work),
          {{manyBlocks}, {threadsInEach}},
          Words32(1024),
          std::size_t{manyBlocks} * threadsInEach};
}

Probed sampled(const Probe& probe, const Ptx& ptx, int cores = 2) {
  return simulateProbe(probe, ptx, {.check = CheckLevel::Auto, .cores = cores});
}
Probed sampled(const Probe& probe) { return sampled(probe, probe.compile()); }

TEST(LargeLaunch, GivesTheWholeAnswerAndCountsOnlyTheCheckedBlocks) {
  const Probe probe = largeProbe("out[i] = mixed;");
  const Ptx ptx = probe.compile();
  const Probed part = sampled(probe, ptx);
  const Probed all = simulateProbe(probe, ptx, sim::Options{});
  EXPECT_EQ(part.out, all.out);
  EXPECT_FALSE(all.log.coverage.isSampled());
  EXPECT_EQ(all.log.coverage.checkedBlocks, manyBlocks);
  ASSERT_EQ(part.log.coverage.samples.size(), 1);
  EXPECT_EQ(listOf(part.log.coverage.samples.first().whole), "0–3, 999–1001, 1998–1999");
  EXPECT_EQ(part.log.total[Count::GlobalStoreRequests], 9 * threadsInEach / 32);
  const QJsonObject saved = toJson(part.log, {});
  EXPECT_TRUE(runLogFromJson(json::Field(saved)) == part.log);
}

TEST(LargeLaunch, ASmallOneIsCheckedWhole) {
  Probe probe = largeProbe("out[i] = mixed;");
  probe.launch.grid.x = 50;
  EXPECT_EQ(sampled(probe).log.coverage, (Coverage{50, 50, 1, 0}));
}

TEST(LargeLaunch, BoundsAreCheckedInEveryBlock) {
  const Probed run = sampled(largeProbe("out[i] = in[i == 64 * 777 + 5 ? 1024 : mixed % 1024];"));
  ASSERT_EQ(run.causes(), QStringList{"read-outside"});
  EXPECT_EQ(required(run.log.findings.first().site).block.x, 777);
  EXPECT_EQ(required(run.log.findings.first().site).thread.x, 5);
}

TEST(LargeLaunch, ARaceBetweenNeighboursIsFound) {
  EXPECT_EQ(sampled(largeProbe("out[i - blockIdx.x] = mixed;")).causes(),
            QStringList{"write-after-write"});
}

TEST(LargeLaunch, AnUndefinedOutputOfTheLastBlockIsFound) {
  EXPECT_EQ(sampled(largeProbe(R"(__shared__ unsigned cells[64];
      if (blockIdx.x + 1 < gridDim.x) cells[threadIdx.x] = mixed;
      __syncthreads();
      out[i] = cells[63 - threadIdx.x];)"))
                .causes(),
            QStringList{"unset-memory"});
}

// Sums of floats, and printing, would show any change in the order of the blocks.
TEST(LargeLaunch, NothingDependsOnTheNumberOfCores) {
  const Probe probe = largeProbe(R"(atomicAdd((float*)out + i % 7, mixed / 3.0f);
      if (mixed % 9000 == 0) printf("%u ", i);
      if (i % 30000 == 29999) out[1000000] = mixed;)");
  const Ptx ptx = probe.compile();
  const Probed alone = sampled(probe, ptx, 1);
  EXPECT_NE(alone.log.printed, "");
  EXPECT_EQ(alone.causes(), QStringList{"write-outside"});
  for (const int cores : {2, 7}) {
    const Probed together = sampled(probe, ptx, cores);
    EXPECT_EQ(together.out, alone.out);
    EXPECT_TRUE(together.log == alone.log);
  }
}

TEST(LargeLaunch, BlocksThatWaitForEachOtherEnd) {
  const Probed run = sampled(largeProbe(R"(volatile unsigned* flags = out;
      if (threadIdx.x == 0) {
        if (blockIdx.x > 0) while (flags[blockIdx.x - 1] == 0) continue;
        __threadfence();
        flags[blockIdx.x] = (blockIdx.x > 0 ? flags[blockIdx.x - 1] : 0) + 1 + (mixed == 1);
      })"));
  EXPECT_EQ(run.told(), "");
  EXPECT_EQ(run.out[manyBlocks - 1], manyBlocks);
}

TEST(LargeLaunch, ALongLoopIsCheckedInPartAndRunsToItsEnd) {
  const Probed run = sampled({R"(PROBE {
      unsigned steps = 0;
      for (unsigned value = 1 + in[0]; value < 9000000; value += 1 + value % 2) ++steps;
      out[0] = steps;
    })",
                              {{1}, {1}}});
  EXPECT_EQ(run.out[0], 4'500'000);
  ASSERT_EQ(run.log.coverage.samples.size(), 1);
  EXPECT_EQ(run.log.coverage.checkedBlocks, 0);
  EXPECT_EQ(listOf(run.log.coverage.samples.first().partly), "0");
}

// Unchecked blocks take shortcuts that checked ones do not.
TEST(LargeLaunch, UncheckedBlocksGiveTheSameBits) {
  GeneratedKernel kernel(0);
  const Ptx usual = kernel.probe.compile();
  const Probed expected = simulateProbe(kernel.probe, usual, sim::Build::Optimised);
  kernel.probe.source.replace(
      "PROBE {", "PROBE { for (volatile int turn = 0; turn < 300000; turn = turn + 1) continue;");
  const Ptx slow = kernel.probe.compile();
  for (const sim::Build build : {sim::Build::Optimised, sim::Build::Debug}) {
    const Probed run =
        simulateProbe(kernel.probe, slow, {.build = build, .check = CheckLevel::Auto});
    EXPECT_TRUE(run.log.coverage.isSampled());
    EXPECT_EQ(kernel.differences(expected.out, run.out), "");
  }
}

TEST(LargeLaunch, AnOversizedGridIsNoEndlessLoop) {
  const Probe probe{"PROBE { if (blockIdx.x == 0) out[threadIdx.x] = 1; }", {{10'000'000}, {32}}};
  EXPECT_EQ(simulateProbe(probe).causes(), QStringList{"too-many-blocks"});
}

TEST(LargeLaunch, TellsHowLongItStillNeedsAndStops) {
  Probe probe = largeProbe("out[i % 64] = mixed;");
  probe.launch.grid.x = 1'000'000'000;
  std::stop_source stop;
  sim::LaunchProgress told;
  const sim::Options options{.stop = stop.get_token(),
                             .check = CheckLevel::Auto,
                             .progressed = [&](const sim::LaunchProgress& progress) {
                               told = progress;
                               stop.request_stop();
                             }};
  EXPECT_THROW(simulateProbe(probe, probe.compile(), options), Stopped);
  EXPECT_EQ(told.blocks, probe.launch.grid.x);
  EXPECT_GT(told.secondsLeft, 600);
}

}  // namespace
}  // namespace gpulab::test
