#include "gpu/required.h"
#include "tests/support/probe.h"

namespace gpulab::test {
namespace {

// The line that is marked "//!" must be the first finding's. `t` is the thread's index.
struct Case {
  const char* name;
  const char* cause;  // Empty for a correct kernel.
  const char* source;
  const char* cell = nullptr;
  Launch launch{{1}, {64}};
};

constexpr Launch fourBlocks{{4}, {64}};

const std::array faulty{
    Case{"SharedOverrunIntoItsNeighbour", "write-outside",
         R"(PROBE { __shared__ int a[8][4], b[64]; b[t] = 0;
      a[t / 4][t % 4] = 1; //!
      out[t] = b[t]; })",
         "a[32]"},
    Case{"LocalOverrunIntoItsNeighbour", "write-outside", R"(PROBE { int a[4] = {}, b[4] = {};
      for (int i = 0; i <= 4; ++i) a[i] = i; //!
      out[t] = a[in[0]] + b[in[0]]; })",
         "a[4]"},
    Case{"IndexBelowZero", "read-outside", "PROBE { out[t] = in[t - 1]; } //!", "buffer[-1]"},
    Case{"DynamicSharedTooSmall",
         "write-outside",
         "PROBE { extern __shared__ float s[]; s[t] = 1; } //!",
         "s[16]",
         {{1}, {64}, 64}},
    Case{"ConstantOverrun", "read-outside", "__constant__ int c[3]; PROBE { out[t] = c[t]; } //!",
         "c[3]"},
    Case{"NullPointer", "wild-address", "PROBE { *(int*)(size_t)in[0] = 1; } //!", "0x0"},
    Case{"BadFunctionPointer", "wild-address", "PROBE { ((void (*)())(size_t)in[0])(); } //!"},
    Case{"InsideAHeader", "write-outside", R"(PROBE {
      atomicAdd(out + 1000 + t, 1); //!
      })"},
    Case{"EndlessRecursion", "stack-overflow",
         R"(__device__ int f(int n) { return f(n + 1) + 1; } //!
      PROBE { out[t] = f(0); })"},
    Case{"BarrierInBothBranches", "different-barriers", R"(PROBE { if (t < 40)
      __syncthreads(); //!
      else __syncthreads(); })"},
    Case{"BarrierInAnIf", "barrier-skipped", "PROBE { if (t < 40) __syncthreads(); } //!"},
    Case{"BarrierInAnIfInALoop", "barrier-skipped", R"(PROBE { for (int d = 32; d > 0; d /= 2)
      if (t < d) __syncthreads(); //!
      if (t == 0) out[0] = 1; })"},
    Case{"BarrierInALoopOfUnequalLength", "barrier-skipped",
         R"(PROBE { for (int i = t; i < 100; i += 64)
      __syncthreads(); //!
      })"},
    Case{"BarrierSkippedBeforeAReturn", "barrier-skipped", R"(PROBE { if (t < 40)
      __syncthreads(); //!
      if (t != 0) return; out[0] = 1; })"},
    Case{"BarrierInAFunctionThatSomeCall", "barrier-skipped",
         R"(__device__ void meet() { __syncthreads(); } //!
      PROBE { if (t >= 60) return; if (t < 40) meet(); out[t] = 1; })"},
    Case{"ShuffleFromOutsideItsMask", "lane-outside-mask",
         "PROBE { out[t] = __shfl_sync(0xFFFF, t, 0); } //!"},
    Case{"VoteFromOutsideItsMask", "lane-outside-mask",
         "PROBE { out[t] = __ballot_sync(1, t); } //!"},
    Case{"SyncwarpFromOutsideItsMask", "lane-outside-mask", "PROBE { __syncwarp(0xFF); } //!"},
    Case{"CounterResetWithoutBeingLast", "write-after-write",
         R"(__device__ unsigned done; PROBE { if (t != 0) return; __threadfence();
      if (blockIdx.x < 3) atomicInc(&done, 9); else done = 0; //!
      })",
         "done", fourBlocks},
    Case{"ShuffleThatOthersSkip", "lanes-missing", R"(PROBE {
      if (t < 9) out[t] = __shfl_down_sync(~0u, t, 1); //!
      __syncthreads(); })"},
    Case{"RaceWithinAWarp", "read-after-write", R"(PROBE { __shared__ volatile int s[64]; s[t] = t;
      out[t] = s[t ^ 1]; //!
      })",
         "s[1]"},
    Case{"RaceAfterAHarmlessEarlyExit", "write-after-write",
         "PROBE { if (t > 9) return; __syncthreads(); out[0] = t + 1; } //!"},
    Case{"RaceOnAScalar", "read-after-write", R"(PROBE { __shared__ int n; if (t == 0) n = 5;
      out[t] = n; //!
      })",
         "n"},
    Case{"RaceAfterSomeWroteTheSame", "read-after-write",
         R"(PROBE { __shared__ int n; if (t < 32) n = 5;
      out[t] = n; //!
      })"},
    Case{"SecondBarrierMissing", "read-after-write",
         R"(PROBE { __shared__ int s[64]; for (int i = 0; i < 2; ++i) {
      s[t] = t + i; __syncthreads();
      out[t] += s[63 - t]; //!
      } })"},
    Case{"RaceBetweenBlocksWithTheRightAnswer", "read-after-write",
         "PROBE { if (t == 0) out[0] += 1; } //!", nullptr, fourBlocks},
    Case{"WritesOfDifferentValues", "write-after-write", "PROBE { out[t / 2] = t + 1; } //!"},
    Case{"ResetAmongAtomics", "write-after-write",
         R"(PROBE { if (t == 0 && blockIdx.x == 0) out[0] = 7; __syncthreads();
      atomicAdd(out, 1); //!
      })",
         nullptr, fourBlocks},
    Case{"ReadAmongAtomics", "read-after-write", R"(PROBE { atomicAdd(out, 1);
      if (t == 63) out[1] = out[0]; //!
      })"},
    Case{"SyncwarpAcrossWarps", "read-after-write", R"(PROBE { out[t] = t + 1; __syncwarp();
      if (t >= 32) out[100 + t] = out[t - 32]; //!
      })"},
    Case{"SumNeverSet", "unset-variable", R"(PROBE { float sum; for (int i = 0; i < 3; ++i)
      sum += in[i]; //!
      out[t] = sum; })"},
    Case{"UnsetLocalAsAddress", "unset-memory", R"(PROBE { int a[4]; a[0] = 0;
      const int at = a[in[0] + 1]; //!
      out[at] = 1; })",
         "a[1]"},
    Case{"UnsetThroughSharedAndShuffle", "unset-memory", R"(PROBE { __shared__ int a[64], b[64];
      b[t] = a[t] * 2; //!
      __syncthreads(); if (__shfl_xor_sync(~0u, b[63 - t], 1) > 0) out[t] = 1; })"},
    Case{"SharedOfAnEarlierBlock", "unset-memory",
         R"(PROBE { __shared__ int s[64]; if (blockIdx.x == 0) s[t] = 1;
      out[64 * blockIdx.x + t] = s[t]; //!
      })",
         nullptr, fourBlocks},
    Case{"HistogramNotZeroed", "unset-memory", R"(PROBE { __shared__ int bins[4];
      atomicAdd(bins + t % 4, 1); //!
      __syncthreads(); out[t] = bins[0]; })"},
    Case{"CopyNotAwaited", "copy-not-awaited", R"(#include <cuda_pipeline.h>
      PROBE { __shared__ unsigned s[64];
      __pipeline_memcpy_async(s + t, in + t, 4); //!
      __pipeline_commit(); __pipeline_wait_prior(1); out[t] = s[t]; })"},
    Case{"ShuffleFromALaneThatLeft", "idle-lane-read",
         "PROBE { if (t < 9) out[t] = __shfl_down_sync(~0u, t, 1); } //!"},
    Case{"DivisionByZero", "division-by-zero", "PROBE { out[t] = t / in[0]; } //!"},
    Case{"WaitForALaterBlock", "step-limit", "PROBE { while (atomicAdd(out, 0) == 0) {} } //!",
         nullptr, fourBlocks},
    Case{"Assertion", "aborted", R"(#include <assert.h>
      PROBE { assert(t < 40); } //!)"},
    Case{"Cluster", "unknown-instruction", R"(PROBE { asm("barrier.cluster.arrive;"); } //!)"},
    Case{"HalfAWarpMultiplies", "lanes-missing", R"(#include <mma.h>
      using namespace nvcuda::wmma;
      PROBE { fragment<accumulator, 16, 16, 16, float> f; fill_fragment(f, 1);
      if (t < 16) store_matrix_sync((float*)out, f, 16, mem_row_major); //!
      __syncthreads();
      })"},
    Case{"UnknownModifier", "unknown-instruction",
         R"(PROBE { float x = t; asm("max.NaN.f32 %0, %0, %0;" : "+f"(x)); out[t] = x; } //!)"},
    Case{"HugeLocalArray", "too-large-to-simulate",
         "PROBE { int a[100000]; a[in[0]] = 1; out[t] = a[in[1]]; } //!"},
    Case{"HugeVariable", "too-large-to-simulate",
         "__device__ char a[1 << 30]; PROBE { a[t] = 1; }"},
    Case{"HugeGrid",
         "too-large-to-simulate",
         "PROBE {}",
         nullptr,
         {{0x7FFFFFFF, 65535, 65535}, {1}}},
    Case{"HugeSharedArray", "static-shared-too-large",
         "PROBE { __shared__ int a[128][128]; a[t][0] = 1; }"},
    Case{"HugeDynamicShared", "shared-too-large", "PROBE {}", nullptr, {{1}, {1}, 1 << 30}},
    Case{"EmptyGrid", "bad-dimension", "PROBE {}", nullptr, {{0}, {1}}},
    Case{"PastLaunchBounds", "too-many-threads",
         R"(extern "C" __global__ void __launch_bounds__(32) probe(int*, int*) {})"},
    Case{"OtherParameters", "wrong-signature", "__global__ void probe(int*, int) {}"},
};

const std::array correct{
    Case{"EarlyExitAlone", "",
         "PROBE { __shared__ int s[64]; if (t >= 40) return; s[t] = t; __syncthreads(); out[t] = "
         "s[39 - t]; }"},
    Case{"ReturnInALoopWithABarrier", "",
         "PROBE { for (int d = 32; d > 0; d /= 2) { __syncthreads(); if (t >= d) return; out[t] = "
         "d; } }"},
    Case{
        "ReturnInAFunctionWithABarrier", "",
        R"(__device__ void work(unsigned* out, int t) { if (t >= 40) return; __syncthreads(); out[t] = 1; }
      PROBE { work(out, t); })"},
    Case{"BarrierInAnIfThatWholeBlocksTake", "", "PROBE { if (blockIdx.x % 2) __syncthreads(); }",
         nullptr, fourBlocks},
    Case{
        "LastBlockResetsItsCounter", "",
        R"(__device__ unsigned done; PROBE { if (t != 0) return; out[blockIdx.x] = 1; __threadfence();
      if (atomicInc(&done, 9) != gridDim.x - 1) return; out[9] = out[0] + out[1]; done = 0; })",
        nullptr, fourBlocks},
    Case{"UnsetButUnused", "",
         "PROBE { __shared__ int s[64]; const int flag = s[t]; int x; if (in[0]) x = 1; out[t] = "
         "in[0] > 5 ? flag + x : 0; }"},
    Case{"PaddingAndBitFields", "", R"(struct S { char c; int i; unsigned a : 3, b : 5; };
      __device__ __noinline__ S f(S s) { s.b = s.c; return s; }
      PROBE { __shared__ S all[64]; S s; s.c = 1; s.i = t; all[t] = f(s); __syncthreads(); out[t] = all[63 - t].i + all[t].b; })"},
    Case{"NeighbouringBytes", "",
         "PROBE { out[100 + t] = 1; ((char*)out)[t] = t + 1; ((short*)out)[64 + t] = "
         "((char*)out)[t]; }"},
    Case{"AllSetTheSame", "",
         "PROBE { __shared__ int n; n = 5 + in[0]; out[64 * blockIdx.x + t] = n; out[999] = 1; }",
         nullptr, fourBlocks},
    Case{"ReductionWithSyncwarp", "", R"(PROBE { __shared__ int s[64]; s[t] = t; __syncthreads();
      if (t < 32) for (int d = 32; d > 0; d /= 2) { int v = t < d ? s[t] + s[t + d] : 0; __syncwarp(); if (t < d) s[t] = v; __syncwarp(); }
      if (t == 0) out[0] = s[0]; })"},
    Case{"SyncwarpInBothBranches", "", R"(PROBE { __shared__ int s[64];
      if (t % 2) { s[t] = 1; __syncwarp(); } else { s[t] = 2; __syncwarp(); } out[t] = s[t ^ 1]; })"},
    Case{
        "ShuffleSumOfAPartWarp",
        "",
        R"(PROBE { int v = t; for (int d = 16; d > 0; d /= 2) { const int o = __shfl_down_sync(~0u, v, d); if (t + d < 20) v += o; }
      out[t] = v; })",
        nullptr,
        {{1}, {20}}},
    Case{"CooperativeGroups", "", R"(#include <cooperative_groups.h>
      #include <cooperative_groups/reduce.h>
      namespace cg = cooperative_groups;
      PROBE { __shared__ int s[64]; auto block = cg::this_thread_block(); auto tile = cg::tiled_partition<16>(block);
      s[t] = cg::this_grid().thread_rank(); tile.sync(); const int v = s[t ^ 3]; block.sync(); out[t] = cg::reduce(tile, v, cg::plus<int>()) + s[63 - t]; })"},
    Case{"CompareAndSwapLoop", "", R"(PROBE { unsigned old = *out, seen;
      do { seen = old; old = atomicCAS(out, seen, seen + 2); } while (old != seen); })",
         nullptr, fourBlocks},
    Case{"SpinLockWithinAWarp", "", R"(PROBE { while (atomicCAS(out, 0, 1) != 0) {} __threadfence();
      out[1] += 1; __threadfence(); atomicExch(out, 0); })",
         nullptr, fourBlocks},
    Case{
        "LastBlockSums", "",
        R"(__device__ unsigned done; PROBE { __shared__ bool last; out[64 * blockIdx.x + t] = t + 1;
      __threadfence(); __syncthreads(); if (t == 0) last = atomicInc(&done, 9) == gridDim.x - 1; __syncthreads();
      if (last) out[500 + t] = out[t] + out[64 + t]; })",
        nullptr, fourBlocks},
    Case{"FlagFromALaterWarp", "", R"(PROBE { volatile unsigned* flag = out;
      if (t == 63) { out[1] = 7; __threadfence(); *flag = 1; } if (t == 0) { while (*flag == 0) {} out[2] = out[1]; } })"},
    Case{"UnsupportedButNeverRun", "", "PROBE { out[t] = in[0] ? clock() : 1; }"},
};

class Findings : public testing::TestWithParam<Case> {};

TEST_P(Findings, NameTheCauseAndTheUsersLine) {
  const Case& example = GetParam();
  const QString source =
      QString(example.source).replace("PROBE {", "PROBE { const int t = threadIdx.x;");
  const Probed run = simulateProbe({source, example.launch});
  ASSERT_EQ(run.causes().value(0), example.cause) << run.told().toStdString();
  if (run.causes().isEmpty()) return;
  const Finding& finding = run.log.findings.first();
  const qsizetype mark = source.indexOf("//!");
  EXPECT_EQ(finding.line(), mark < 0 ? 0 : 1 + source.left(mark).count('\n'));
  if (example.cell) {
    EXPECT_EQ(finding.cell, example.cell);
  }
}

std::string nameOf(const testing::TestParamInfo<Case>& info) { return info.param.name; }
INSTANTIATE_TEST_SUITE_P(Faulty, Findings, testing::ValuesIn(faulty), nameOf);
INSTANTIATE_TEST_SUITE_P(Correct, Findings, testing::ValuesIn(correct), nameOf);

TEST(Race, NamesBothThreadsAndTheirBlocks) {
  const Probed run = simulateProbe(
      {R"(PROBE { if (blockIdx.y == 1 && threadIdx.y == 2 && threadIdx.x == 3) out[5] = 1;
    if (blockIdx.y == 2 && threadIdx.y == 4 && threadIdx.x == 1) out[6] = out[5]; })",
       {{1, 3}, {8, 8}}});
  ASSERT_EQ(run.log.findings.size(), 1);
  const Finding& race = run.log.findings.first();
  EXPECT_EQ(required(race.site), (Site{2, {0, 2, 0}, {1, 4, 0}, required(race.site).step}));
  EXPECT_EQ(required(race.other), (Site{1, {0, 1, 0}, {3, 2, 0}, required(race.other).step}));
}

QStringList hintsOfRace(const QString& body, const Launch& launch = {{1}, {64}}) {
  const Probed run = simulateProbe(
      {"PROBE { __shared__ int s[64]; const int t = threadIdx.x; s[t] = t; __syncthreads();\n" +
           body + " }",
       launch});
  EXPECT_EQ(run.log.findings.size(), 1) << run.told().toStdString();
  return run.log.findings.value(0, {Cause::Aborted}).details.toVariantMap().keys();
}

TEST(Race, SaysWhatItsCureDependsOn) {
  EXPECT_EQ(hintsOfRace("if (t < 32) s[t] += s[t + 1];"), QStringList{"within_warp"});
  EXPECT_EQ(hintsOfRace("if (t < 63) s[t] += s[t + 1];"), QStringList{});
  EXPECT_EQ(hintsOfRace("s[t] += s[t ^ 1];", {{1}, {32}}), QStringList{});
}

}  // namespace
}  // namespace gpulab::test
