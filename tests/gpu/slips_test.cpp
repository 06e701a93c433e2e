// A beginner's slip is told by its cause.
#include <QRegularExpression>

#include "gpu/run/runner.h"
#include "tests/support/helpers.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"

namespace gpulab::test {
namespace {

QString toldOf(const QString& source) {
  const Check check = Runner::run(CheckRequest{.file = parseKernelOrProgram(source)});
  return check.log.findings.isEmpty() ? text::notesOn(check).join(' ')
                                      : text::explain(check.log.findings.first());
}

QString toldOfAddition(const QString& body) {
  return toldOf(
      "// exercise=vector-add cover=256 block=256\n"
      "__global__ void add(const float* a, const float* b, float* c, int n) {\n" +
      body + "\n}");
}

TEST(Slips, InAnIndexAreNamed) {
  const QString add = "; if (i < n) c[i] = a[i] + b[i];";
  const QList<std::pair<QString, QString>> slips{
      {"int i = threadIdx.x" + add,
       "Blocks 0 to 3 all wrote c[0], because the index ignores blockIdx."},
      {"int i = blockIdx.x" + add,
       "The threads of a block all wrote c[0], because the index ignores threadIdx."},
      {"for (int i = 0; i < n; ++i) c[i] = a[i] + b[i];", "Every thread does the whole job"},
      {"int i = blockIdx * blockDim.x + threadIdx.x" + add, "blockIdx has three parts"},
      {"int i = threadIdx" + add, "threadIdx has three parts"},
      {"c[threadIdx] = 1;", "threadIdx has three parts"},
      {"atomicAdd(c[0], a[0]);", "atomicAdd changes its first argument"},
      {"float t[256]; t[threadIdx.x] = 1; __syncthreads(); if (blockIdx.x == 0) c[threadIdx.x] = "
       "t[255 - threadIdx.x];",
       "“t” is not __shared__"},
      {"", "Nothing at all was written to “c”."}};
  for (const auto& [body, start] : slips)
    EXPECT_TRUE(toldOfAddition(body).startsWith(start)) << toldOfAddition(body).toStdString();
}

TEST(Slips, AreNotSeenInOtherFaults) {
  const QRegularExpression slip("ignores|whole job|three parts|first argument|not __shared__");
  for (const char* body :
       {"int i = blockIdx.x * 128 + threadIdx.x; if (threadIdx.x < 128 && i < "
        "n) c[i] = a[i] + b[i];",
        "atomicAdd((long*)c, 1L);", "dim3 d = blockDim; c[nowhere] = d.x;",
        "float t[4]; if (blockIdx.x == 0 && threadIdx.x < 4) c[threadIdx.x] = t[threadIdx.x];"}) {
    const QString told = toldOfAddition(body);
    EXPECT_FALSE(told.isEmpty() || told.contains(slip)) << told.toStdString();
  }
}

TEST(Slips, ARightKernelWhoseThreadsAllDoEverythingGetsANote) {
  EXPECT_TRUE(toldOf("// experiment=transpose size=4 grid=1 block=4\n"
                     "__global__ void transpose(const int* in, int* out, int w, int h) {\n"
                     "  for (int i = 0; i < w * h; ++i) out[i % w * h + i / w] = in[i];\n}")
                  .startsWith("Every thread does the whole job"));
}

TEST(Slips, InAWholeProgramAreNamedToo) {
  EXPECT_TRUE(toldOf("int main() {\n  float* d;\n  cudaMalloc(d, 4);\n}")
                  .startsWith("cudaMalloc changes its first argument"));
  EXPECT_TRUE(
      toldOf("__global__ void k(int* a) {\n  int i = threadIdx;\n  a[i] = 0;\n}\nint main() {}")
          .startsWith("threadIdx has three parts"));
}

}  // namespace
}  // namespace gpulab::test
