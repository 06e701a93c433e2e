// exec --watch: each thread's variables, from the debug information.
#include "tests/app/programs.h"

namespace gpulab::test {
namespace {

constexpr auto watchedProgram = R"(#include <cuda_fp16.h>
struct Point { float x, y; };
enum Colour { Red, Green };
__device__ float doubled(float value, Point& point) {
  point.y = 2 * value;
  return point.y;  // callee
}
__device__ __forceinline__ int next(int number) {
  return number + 1;  // inlined
}
__global__ void kernel(float* a, int n, Point given, bool flag) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int own[2] = {-1, i}, later;
  Point p = {1.5f, 0.1f};
  __shared__ int common;
  const long long fixed = -7;
  Colour colour = Green;
  half small = 0.25f;
  float* mine = a + i;
  float sum = 0;
  for (int j = 0; j < n; ++j) sum += j;  // loop
  if (i % 2 == 1) {
    i = next(i);
    later = common = 5;
  }
  *mine = doubled(sum, p) + own[n % 2] + given.x + fixed + colour + float(small) + flag + i;  // all
  if (n < 0) *a = later + common;
}
int main() {
  float* a;  // host
  cudaMalloc(&a, 16);
  kernel<<<2, 2>>>(a, 3, {3, 4}, true);
  cudaFree(a);
})";

class Watch : public Programs {
 protected:
  QJsonArray watch(const QByteArray& mark) {
    write("main.cu", watchedProgram);
    EXPECT_EQ(exec("main.cu --watch " + lineMarked(watchedProgram, mark)), 0);
    return printed()["watches"].toArray();
  }

  static QString valuesOf(const QJsonArray& watches, const QString& name) {
    QStringList values;
    for (const auto& each : watches)
      values << each.toObject()["variables"].toObject()[name].toString("-");
    return values.join(' ');
  }
};

TEST_F(Watch, ShowsEveryKindOfVariable) {
  const QJsonArray watches = watch("all");
  ASSERT_EQ(watches.size(), 4);
  EXPECT_EQ(watches[3]["block"], (QJsonArray{1, 0, 0}));
  EXPECT_EQ(watches[3]["thread"], (QJsonArray{1, 0, 0}));
  EXPECT_EQ(watches[3]["variables"].toObject(), (QJsonObject{{"a", "&a[0]"},
                                                             {"n", "3"},
                                                             {"given.x", "3"},
                                                             {"given.y", "4"},
                                                             {"flag", "true"},
                                                             {"i", "4"},
                                                             {"own[0]", "-1"},
                                                             {"own[1]", "3"},
                                                             {"later", "5"},
                                                             {"p.x", "1.5"},
                                                             {"p.y", "0.1"},
                                                             {"common", "5"},
                                                             {"fixed", "-7"},
                                                             {"colour", "Green"},
                                                             {"small", "0.25"},
                                                             {"mine", "&a[3]"},
                                                             {"sum", "3"}}));
}

TEST_F(Watch, AThreadThatSkippedAnAssignmentKeepsItsValue) {
  const QJsonArray watches = watch("all");
  EXPECT_EQ(valuesOf(watches, "i"), "0 2 2 4");
  EXPECT_EQ(valuesOf(watches, "later"), "undefined 5 undefined 5");
}

TEST_F(Watch, ALoopOnOneLineIsSeenInEachTurn) {
  const QJsonArray watches = watch("loop");
  EXPECT_EQ(valuesOf(watches, "j"), "- - 1 1 2 2 3 3 - - 1 1 2 2 3 3");
  EXPECT_EQ(valuesOf(watches, "sum"), "0 0 0 0 1 1 3 3 0 0 0 0 1 1 3 3");
}

TEST_F(Watch, FollowsCallsAndReferences) {
  const QJsonArray inCallee = watch("callee");
  EXPECT_EQ(valuesOf(inCallee, "point.y"), "6 6 6 6");
  EXPECT_EQ(inCallee[0]["stack"][1]["function"], "kernel");
  EXPECT_EQ(inCallee[0]["stack"][1]["line"], lineMarked(watchedProgram, "all").toInt());
  const QJsonArray inlined = watch("inlined");
  EXPECT_EQ(valuesOf(inlined, "number"), "1 3");
  EXPECT_EQ(valuesOf(inlined, "sum"), "- -");
  EXPECT_EQ(inlined[0]["stack"][0]["function"], "next");
}

TEST_F(Watch, PrintsLinesAndSaysWhenThereAreNoneOrTooMany) {
  EXPECT_TRUE(watch("host").isEmpty());
  EXPECT_TRUE(err.contains("No thread came"));
  EXPECT_EQ(gpulab("exec main.cu --watch main.cu:9"), 0);
  EXPECT_TRUE(err.startsWith("main.cu:9: thread (1, 0) of block (0, 0): number = 1\n"));
  EXPECT_EQ(gpulab("exec main.cu --watch main.cu"), 2);

  write(
      "many.cu",
      "__global__ void many() {\n  int i = threadIdx.x;\n}\nint main() { many<<<100, 128>>>(); }");
  EXPECT_EQ(exec("many.cu --watch 3"), 0);
  EXPECT_EQ(printed()["watches"].toArray().size(), 10'000);
  EXPECT_TRUE(printed()["watches_left_out"].toBool());
}

}  // namespace
}  // namespace gpulab::test
