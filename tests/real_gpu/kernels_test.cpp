#include <QJsonDocument>
#include <random>

#include "gpu/required.h"
#include "gpu/results/report_json.h"
#include "gpu/run/obstacle.h"
#include "tests/real_gpu/real_gpu.h"
#include "tests/support/known_answers.h"

namespace gpulab::test {
namespace {

// cuBLAS and cuRAND do not start when the driver is told to ignore machine code.
Request withWorkingLibraries(Request request) {
  if (qEnvironmentVariableIntValue("CUDA_FORCE_PTX_JIT") == 0) return request;
  request.variants.removeIf([&](const QString& each) {
    const Variant& variant = experimentNamed(request.experiment).variant(each);
    return variant.role == Role::Library && variant.library != "CUB";
  });
  return request;
}

class Kernels : public RealGpu {
 protected:
  void expectAllRight(const QString& id, const Parameters& typed) {
    Request request = withWorkingLibraries(requestFor(id, typed));
    request.variants.removeIf([&](const QString& each) {
      const Variant& variant = experimentNamed(id).variant(each);
      return variant.role == Role::Cpu || obstacle(variant, runner.devices().get({}));
    });
    const Report report = runner.run(request);
    EXPECT_GE(report.results.size(), 5);
    for (const Result& result : report.results) {
      EXPECT_TRUE(result.timed()) << result.variant.toStdString() << " at "
                                  << report.parameters.values().join(' ').toStdString() << ": "
                                  << QJsonDocument::fromVariant(
                                         result.reason.value_or(Problem{}).details.toVariantMap())
                                         .toJson()
                                         .toStdString();
    }
  }
};

TEST_F(Kernels, MultiplyOnAwkwardSizes) {
  for (const auto& [m, n, k] : {std::array{1, 1, 1},
                                {1, 257, 1},
                                {257, 1, 1},
                                {1, 1, 4099},
                                {31, 37, 41},
                                {127, 131, 17},
                                {64, 128, 16},
                                {128, 128, 32},
                                {128, 256, 36},
                                {260, 260, 100},
                                {256, 254, 64},
                                {256, 256, 66},
                                {509, 251, 127},
                                {70, 66, 3001},
                                {200, 260, 2048},
                                {1000, 1000, 1000}}) {
    expectAllRight("matmul", sides(m, n, k));
  }
}

TEST_F(Kernels, MultiplyWithEveryTileSizeAndTheCountingInput) {
  for (const char* tile : {"8", "16", "32"})
    expectAllRight("matmul", {{"m", "67"}, {"n", "45"}, {"k", "99"}, {"tile", tile}});
}

TEST_F(Kernels, TransposeOnAwkwardSizes) {
  for (const auto& [width, height] : {std::array{1, 1},
                                      {1, 32768},
                                      {32768, 1},
                                      {31, 33},
                                      {64, 64},
                                      {65, 63},
                                      {1009, 127},
                                      {127, 1013}}) {
    expectAllRight("transpose", sides(width, height));
  }
}

TEST_F(Kernels, TransposeWithAnyBlockShape) {
  for (const auto& [x, y] : {std::array{"1", "1"}, {"1024", "1"}, {"1", "1024"}, {"7", "13"}}) {
    expectAllRight("transpose",
                   {{"width", "101"}, {"height", "59"}, {"block_width", x}, {"block_height", y}});
  }
}

TEST_F(Kernels, TheOneRowLaunchReproducesThePuzzle) {
  const Report report = runner.run(requestFor("transpose", {}, {"one-row-launch", "naive"}));
  EXPECT_EQ(report.results[0].status, Status::Wrong);
  EXPECT_EQ(report.results[0].answer, puzzleFirstRow);
  EXPECT_EQ(report.results[1].answer, puzzleSolved);
}

TEST_F(Kernels, CountDrawAndSumAtTheEdges) {
  for (const Request& request : awkwardRequests())
    expectAllVerified(runner.run(onlyOn(runner.devices().get({}), withWorkingLibraries(request))));
}

TEST_F(Kernels, TheStuckIndexGivesItsProgression) {
  EXPECT_EQ(runner.run(requestFor("random", {}, {"stuck-index"})).results[0].answer, stuckDraws);
}

// Apart from the rest, since these would take the sanitizers too long.
using LargeKernels = Kernels;

TEST_F(LargeKernels, GiveTheKnownAnswers) {
  EXPECT_GE(expectKnownAnswers(runner, runner.devices().get({})), 50);
}

TEST_F(LargeKernels, CountDrawAndSumOverSeveralLaunches) {
  for (const Request& request :
       {requestFor("rough", {{"first", "999999998999999999"}, {"count", "1e9"}, {"bound", "1000"}}),
        requestFor("rough", {{"first", "12345"}, {"count", "5e12"}}),
        requestFor("random", {{"count", "600001"}, {"skip", "7"}}),
        requestFor("random", {{"count", "100000007"}, {"limit", "268435455"}}),
        requestFor("convolution", sides(4099, 2051)),
        requestFor("histogram", {{"count", "100000007"}, {"data", "skewed"}}),
        requestFor("scan", {{"count", "20000003"}}),
        requestFor("workgroup", {{"items", "268435399"}, {"capacity", "1024"}})})
    expectAllVerified(runner.run(onlyOn(runner.devices().get({}), request)));
}

TEST_F(LargeKernels, TheSplitProductIsAsAccurateAsFp32) {
  if (runner.devices().get({}).capability != 90) GTEST_SKIP() << "Needs compute capability 9.0";
  for (const int k : {64, 4096}) {
    const Report report = runner.run(
        requestFor("matmul", sides(2500, 2308, k), {"split-tf32", "async-stores", "cublas"}));
    EXPECT_TRUE(report.find("async-stores")->timed());
    EXPECT_LT(required(report.find("split-tf32")->relativeError),
              2 * required(report.find("cublas")->relativeError));
  }
}

TEST_F(LargeKernels, PlannedProductsAreRightOnShapesOfEveryKind) {
  std::mt19937 random(5);
  for (int round = 0; round < 40; ++round) {
    const auto side = [&] {
      return static_cast<int>(8 + random() % (64U << random() % 7)) / (round % 2 == 0 ? 4 : 1) *
             (round % 2 == 0 ? 4 : 1);
    };
    const Parameters shape = sides(side(), side(), side());
    expectAllVerified(runner.run(
        onlyOn(runner.devices().get({}),
               requestFor("matmul", shape, {"fitted-tiles", "last-wave", "fitted-bf16"}))));
  }
  // On 132 multiprocessors this takes the largest tile, which has only one buffer for its sums.
  expectAllVerified(runner.run(onlyOn(
      runner.devices().get({}), requestFor("matmul", sides(2995, 3004, 1000), {"fitted-bf16"}))));
}

TEST_F(LargeKernels, TellTheirResourcesPinnedCopiesAndTheCeilings) {
  const Report report =
      runner.run(requestFor("transpose", sides(5000, 5000), {"padded-tile", "copy"}));
  EXPECT_EQ(required(report.find("padded-tile")->execution.resources).sharedBytes, 32 * 33 * 4);
  EXPECT_FALSE(report.find("copy")->execution.resources);
  EXPECT_TRUE(report.find("copy")->pinned && report.ceilings);
}

TEST_F(LargeKernels, StayRightOnLongSumsAndOnCellsThatNoFloatHolds) {
  expectAllRight("matmul", {{"m", "256"}, {"n", "256"}, {"k", "16384"}});
  expectAllRight("matmul", sides(6001, 6004, 6008));
  expectAllRight("transpose", sides(4099, 8209));
}

}  // namespace
}  // namespace gpulab::test
