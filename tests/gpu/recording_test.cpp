#include "gpu/exercises/exercise.h"
#include "gpu/required.h"
#include "gpu/run/check_kernel.h"
#include "tests/support/debugged.h"
#include "ui/text/mistakes.h"

namespace gpulab::test {
namespace {

using debugger::Activity;
using Replayed = Debugged;

TEST_F(Replayed, ASmallLaunchShowsEveryBlocksVariablesAndWhatLiesPastTheEnd) {
  run(R"(__global__ void square(int* a) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;  // index
  int v = a[i];  // read
  a[i] = v * v;  // write
}
int main() {
  int h[10] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, *d;
  cudaMalloc(&d, sizeof h);
  cudaMemcpy(d, h, sizeof h, cudaMemcpyDefault);
  square<<<3, 4>>>(d);
  cudaFree(d);
})");
  const int step = stepOn("read", 2);
  EXPECT_EQ(variablesOf(1, step), "a=&a[0] i=1 v=2");
  EXPECT_EQ(variablesOf(9, step), "a=&a[0] i=9 v=10");
  EXPECT_EQ(variablesOf(10, step), "a=&a[0] i=10 v=?");
  EXPECT_EQ(contentsOf("a", step, 6, 5), "49 64 9 10 ?");
  EXPECT_EQ(contentsOf("a", stepOn("read"), 6, 4), "7 8 9 10");
  EXPECT_EQ(array("a").highest, 11);
  EXPECT_EQ(recording->touchesOf(step).front().faulty, 0b1100);

  const Finding& finding = log.findings.at(0);
  EXPECT_EQ(required(findSite(*recording, required(finding.site), finding.cell)).step, step);
}

TEST_F(Replayed, StructsLocalArraysAndCallsAreShownPartByPart) {
  run(R"(struct Body { float3 at; char tag; };
__device__ float length2(const float3& p) {
  float sum = p.x * p.x + p.y * p.y;  // inner
  return sum;
}
__global__ void look(Body* bodies, unsigned char* bytes, float* out) {
  Body b = bodies[threadIdx.x];
  int some[2];
  some[1] = b.tag;  // half
  out[threadIdx.x] = length2(b.at) + some[1];  // call
  bytes[threadIdx.x] = 200;
}
int main() {
  Body h[2] = {{{3, 4, 0}, 1}, {{1.5f, 0, 0}, -2}}, *bodies;
  unsigned char* bytes;
  float* out;
  cudaMalloc(&bodies, sizeof h);
  cudaMalloc(&bytes, 3);
  cudaMalloc(&out, 8);
  cudaMemcpy(bodies, h, sizeof h, cudaMemcpyDefault);
  look<<<1, 2>>>(bodies, bytes, out);
})");
  EXPECT_TRUE(variablesOf(1, stepOn("half"))
                  .endsWith("b.at.x=1.5 b.at.y=0 b.at.z=0 b.tag=-2 some[0]=? some[1]=-2"));
  EXPECT_EQ(variablesOf(0, stepOn("inner")), "p.x=3 p.y=4 p.z=0 sum=25");
  EXPECT_EQ(recording->locationOf(stepOn("inner")).calls,
            (QList<StackEntry>{{"length2", line("inner").line}, {"look", line("call").line}}));

  // The store comes after the call, on a second visit to its line.
  EXPECT_EQ(contentsOf("out", stepOn("inner"), 0, 2), "? ?");
  EXPECT_EQ(contentsOf("out", stepOn("call", 1), 0, 2), "26 0.25");
  EXPECT_EQ(contentsOf("bodies", 0, 0, 2), "3,4,0,1 1.5,0,0,-2");
  EXPECT_EQ(contentsOf("bytes", lastStep(), 0, 3), "200 200 ?");
}

TEST_F(Replayed, ThreadsSkipWaitAndEnd) {
  run(R"(__global__ void turn(int* out) {
  __shared__ int s[2][32];
  int t = threadIdx.x;
  s[t / 32][t % 32] = t;
  __syncthreads();  // barrier
  if (t % 2 == 0) {
    out[t] = s[1 - t / 32][t % 32];  // even
  }
}
int main() { int* out; cudaMalloc(&out, 256); turn<<<3, 64>>>(out); })");
  const auto of = [&](int step, int thread) { return recording->activitiesAt(step)[thread]; };
  EXPECT_EQ(of(stepOn("barrier"), 0), Activity::AtBarrier);
  EXPECT_EQ(of(stepOn("barrier"), 32), Activity::NotStarted);
  EXPECT_EQ(of(stepOn("barrier") + 1, 0), Activity::AtBarrier);
  EXPECT_EQ(of(stepOn("even"), 0), Activity::Running);
  EXPECT_EQ(of(stepOn("even"), 1), Activity::Skipping);
  EXPECT_EQ(of(stepOn("even"), 32), Activity::Ready);
  EXPECT_EQ(of(stepOn("even", 1), 0), Activity::Ended);
  EXPECT_EQ(contentsOf("s", stepOn("barrier"), 31, 2), "31 ?");
  EXPECT_EQ(array("s").rowLength, 32);

  open({.block = 2});
  EXPECT_EQ(contentsOf("s", 0, 31, 2), "? ?");
  EXPECT_EQ(contentsOf("out", 0, 0, 3), "32 ? 34");
}

TEST_F(Replayed, AWideLoadIsOneRequestAsOnAGpuAndRowsFollowTheThreads) {
  run(R"(__global__ void copy(const float4* in, float4* out, int* marks) {
  int i = threadIdx.y * 8 + threadIdx.x;
  out[i] = in[i];  // wide
  for (int j = 0; j < 8; j += 4) marks[threadIdx.x * 11 + threadIdx.y + j] = 1;
}
int main() {
  float4 *in, *out;
  int* marks;
  cudaMallocManaged(&in, 512);
  cudaMalloc(&out, 512);
  cudaMalloc(&marks, 88 * sizeof(int));
  in[1] = {1, 2, 3, 4};
  copy<<<1, dim3(8, 4)>>>(in, out, marks);
  cudaDeviceSynchronize();
  cudaFree(in);
})");
  const std::span<const debugger::Touch> touches = recording->touchesOf(stepOn("wide"));
  ASSERT_EQ(touches.size(), 2);
  EXPECT_EQ(recording->costOf(touches.front()).cost.actual, 16);
  EXPECT_EQ(recording->costOf(touches.back()).cost.fewest, 16);
  EXPECT_EQ(contentsOf("out", lastStep(), 1, 1), "1,2,3,4");
  EXPECT_EQ(std::pair(array("in").rowLength, array("marks").rowLength),
            (std::pair<std::int64_t, std::int64_t>(8, 11)));
}

TEST_F(Replayed, AnArrayInsideAStructTakesItsNameItsTypeAndItsRowsFromTheKernel) {
  run(R"(struct Matrix { int width; float* cells; };
__global__ void fill(Matrix m) {
  for (int y = threadIdx.y; y < 8; y += 2) m.cells[y * m.width + threadIdx.x] = 0.5f;
}
void* allocate(int bytes) { void* all[2]; cudaMalloc(all + 1, bytes); return all[1]; }
int main() { fill<<<1, dim3(32, 2)>>>({40, (float*)allocate(8 * 40 * 4)}); })");
  ASSERT_EQ(recording->arrays.size(), 1);
  EXPECT_EQ(contentsOf(recording->arrays[0].name(), lastStep(), 31, 2), "0.5 ?");
  EXPECT_NE(recording->arrays[0].name(), "buffer");
  EXPECT_EQ(recording->arrays[0].rowLength, 40);
}

TEST_F(Replayed, ALongBlockGoesOnInAnotherRecording) {
  run(R"(__global__ void count(int* out) {
  __shared__ int seen;
  seen = 7;
  int sum = 0;
  for (int k = 0; k < 150000; ++k) {
    sum += 1;  // body
  }
  *out = sum + seen;
}
int main() { int* out; cudaMalloc(&out, 4); count<<<1, 1>>>(out); })");
  ASSERT_TRUE(recording->nextStep);
  EXPECT_EQ(contentsOf("out", lastStep(), 0, 1), "?");
  const auto sumAt = [&](int step) {
    return variablesOf(0, step).section("sum=", 1).section(' ', 0, 0).toInt();
  };
  const int reached = sumAt(lastStep());

  open({.step = required(recording->nextStep)});
  EXPECT_EQ(sumAt(stepOn("body")), reached + 1);
  EXPECT_EQ(contentsOf("seen", 0, 0, 1), "7");
  EXPECT_EQ(contentsOf("out", lastStep(), 0, 1), "150007");
}

TEST_F(Replayed, ALateBlockOfALargeLaunchIsReplayedAloneAndSaysSo) {
  run(R"(__global__ void fill(int* out) { out[blockIdx.x * 256 + threadIdx.x] = blockIdx.x; }
int main() { int* out; cudaMalloc(&out, 4 << 24); fill<<<1 << 16, 256>>>(out); })");
  open({.block = 3});
  EXPECT_TRUE(recording->followsEarlierBlocks);
  EXPECT_EQ(contentsOf("out", lastStep(), 767, 2), "2 3");
  open({.block = 60'000});
  EXPECT_FALSE(recording->followsEarlierBlocks);
  EXPECT_EQ(contentsOf("out", lastStep(), 60'000 * 256 - 1, 2), "? 60000");
}

TEST_F(Replayed, LaunchesPastTheLimitAreKeptOnlyByARunThatAsksForThem) {
  const QString source = R"(__global__ void peek(char* data) { data[0] += 1; }
int main() {
  char* data;
  cudaMalloc(&data, 100 << 20);
  for (int i = 0; i < 5; ++i) {
    cudaMemset(data, i, 100 << 20);
    peek<<<1, 1>>>(data);
  }
})";
  run(source);
  EXPECT_TRUE(log.archive->launches().at(2).memory);
  EXPECT_FALSE(log.archive->launches().at(4).memory);
  run(source, 4);
  open({.launch = 4});
  EXPECT_EQ(contentsOf("data", lastStep(), 0, 2), "5 4");
}

TEST_F(Replayed, EveryKernelOfTheLaddersReplayedWithItsVariables) {
  for (const Experiment& experiment : experiments()) {
    for (const Variant& variant : experiment.variants) {
      if (!canTrace(variant)) continue;
      SCOPED_TRACE((experiment.id + '/' + variant.id).toStdString());
      const SimulationResult result =
          Runner::run(SimulationRequest::traceOf(experiment, variant, experiment.valuesOf({})));
      if (result.problem) continue;
      recording = record(*result.archive, {}, {});
      EXPECT_FALSE(recording->halt);
      EXPECT_FALSE(recording->variables.empty());
      EXPECT_TRUE(costliestTouch(*recording));
    }
  }
}

TEST_F(Replayed, TheTensorCoresTilesHoldTheInputsValues) {
  const Experiment& matmul = experimentNamed("matmul");
  const SimulationResult result = Runner::run(
      SimulationRequest::traceOf(matmul, matmul.variant("tensor-bf16"), matmul.valuesOf("tiny")));
  recording = record(*result.archive, {}, {});
  const auto written = std::ranges::find_if(recording->arrays, &debugger::RecordedArray::isShared);
  const QStringList two = contentsOf(written->name(), lastStep(), 0, 2).split(' ');
  EXPECT_EQ(two.last().toDouble() - two.first().toDouble(), 1);
}

TEST_F(Replayed, AnExercisesFloatsAreShownAsFloats) {
  const Check check =
      checkKernel(parseKernelFile(required(starterBeside("vector-add"))), {.keepsLaunches = true});
  recording = record(*check.archive, {}, {});
  EXPECT_EQ(contentsOf("a", 0, 0, 1).toFloat(), check.report.inputs.at(0).value(0));
}

TEST_F(Replayed, EveryClassicMistakesThreadIsFoundOnItsLine) {
  for (const text::Mistake& mistake : text::mistakes()) {
    const Check check = checkKernel(openKernelFile(mistake.source()), {.keepsLaunches = true});
    const Finding& finding = check.log.findings.at(0);
    if (!finding.site) continue;
    const auto [found, moment] = goToSite(*check.archive, *finding.site, finding.cell, {});
    ASSERT_GE(moment.thread, 0) << mistake.id.toStdString();
    const Site site = found->siteOf(moment.thread, moment.step);
    EXPECT_EQ(std::tie(site.line, site.block, site.thread),
              std::tie(finding.site->line, finding.site->block, finding.site->thread))
        << mistake.id.toStdString();
  }
}

}  // namespace
}  // namespace gpulab::test
