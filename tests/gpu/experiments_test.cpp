#include <QFile>
#include <cstring>
#include <limits>

#include "gpu/device/cpu/openblas.h"
#include "gpu/required.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

class Experiments : public testing::Test {
 protected:
  Result only(const Request& request) { return runner.run(request).results.at(0); }

  // The pretend GPU is older than Hopper.
  static Request withoutHopper(Request request) {
    request.variants.removeIf([&](const QString& id) {
      return experimentNamed(request.experiment).variant(id).onlyThatCapability;
    });
    return request;
  }

  void expectAllRight(const Request& whole) {
    const Request request = withoutHopper(whole);
    const Report report = runner.run(request);
    ASSERT_EQ(report.results.size(), request.variants.size());
    for (const Result& result : report.results)
      EXPECT_TRUE(result.timed()) << result.variant.toStdString();
  }

  FakeHardware hardware;
  Runner runner{hardware, quick};
};

TEST_F(Experiments, TheClassicProductIsCloseToItsExactValue) {
  const Result result = only(requestFor("matmul", {}, {"cpu-blas"}));
  EXPECT_EQ(result.referenceAnswer, "563314846859776");
  EXPECT_NEAR(result.answer.toDouble() / 563314846859776.0, 1, 1e-5);
  EXPECT_GT(required(result.relativeError), 0);
  EXPECT_LT(required(result.relativeError), 1e-5);
}

TEST_F(Experiments, ASmallProductIsExact) {
  // The last row of A is 3 4 5, and the last column of B is 1 3 5.
  const Request request = requestFor("matmul", {{"m", "2"}, {"n", "2"}, {"k", "3"}});
  for (const Result& result : runner.run(withoutHopper(request)).results) {
    EXPECT_EQ(result.answer, "40") << result.variant.toStdString();
  }
}

TEST_F(Experiments, HostCodeIsRightOnAwkwardSizes) {
  for (const auto& [m, n, k] :
       {std::array{1, 1, 1}, {1, 601, 1}, {67, 1, 131}, {17, 523, 257}, {3, 2, 16384}}) {
    expectAllRight(requestFor("matmul", sides(m, n, k)));
  }
  expectAllRight(requestFor("matmul", {{"m", "64"}, {"n", "64"}, {"k", "16384"}},
                            {"cpu-loops", "cpu-threads"}));
  for (const auto& [width, height] : {std::array{1, 1}, {1, 997}, {997, 1}, {67, 131}}) {
    expectAllRight(requestFor("transpose", sides(width, height)));
  }
}

TEST_F(Experiments, ALongProductIsSplitIntoShortLaunches) {
  hardware.gpu.computeUnits = 1;
  const Result result = only(requestFor("matmul", sides(1300, 1024, 1024), {"naive"}));
  EXPECT_EQ(result.status, Status::Ok);
  EXPECT_EQ(required(result.execution.launch).grid, (Dim3{64, 1152 / 16}));
}

TEST_F(Experiments, TransposeAnswersWithItsRowsOrAChecksum) {
  EXPECT_EQ(only(requestFor("transpose", {}, {"cpu-loops"})).answer, puzzleSolved);
  EXPECT_EQ(only(requestFor("transpose", sides(3, 2), {"cublas"})).answer, "0 3\n1 4\n2 5");
  const Report large = runner.run(requestFor("transpose", sides(33, 40)));
  EXPECT_EQ(large.find("cpu-loops")->answer.size(), 16);
  EXPECT_EQ(large.find("cpu-loops")->answer, large.find("cublas")->answer);
  EXPECT_NE(large.find("cpu-loops")->answer, large.find("copy")->answer);
}

TEST_F(Experiments, TheOneRowLaunchLeavesCellsUnwritten) {
  const Result result =
      runner.run(requestFor("transpose", {}, {"cpu-loops", "one-row-launch"})).results.at(1);
  EXPECT_EQ(result.status, Status::Wrong);
  EXPECT_EQ(result.answer, puzzleFirstRow);
  EXPECT_EQ(required(result.output).marks.count(Mark::Unwritten), 20);
  EXPECT_FALSE(result.kernel);
  const Result large = only(requestFor("transpose", sides(300, 300), {"one-row-launch"}));
  EXPECT_EQ(required(large.output).marks.count(Mark::Wrong), 0);
}

TEST_F(Experiments, OneSpoiledCellIsFoundAndShown) {
  for (const float spoiled :
       {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity(), 1e3F}) {
    hardware.afterLaunch = [&](const Kernel&, std::byte* output) {
      std::memcpy(output + sizeof(float) * 1001, &spoiled, sizeof(float));
    };
    for (const Request& request : {requestFor("matmul", sides(200, 200, 50), {"tensor-bf16"}),
                                   requestFor("transpose", sides(200, 200), {"tuned"})}) {
      const Result result = only(request);
      EXPECT_EQ(result.status, Status::Wrong);
      EXPECT_EQ(required(result.reason).details.get(key::wrong), 1);
      EXPECT_EQ(required(result.output).marks.count(Mark::Wrong), 1)
          << "the preview hides it between samples";
    }
  }
}

TEST_F(Experiments, OnlyAReducedPrecisionVariantMayBeRough) {
  hardware.afterLaunch = [](const Kernel&, std::byte* output) {
    *reinterpret_cast<float*>(output) += 0.01F;
  };
  EXPECT_EQ(only(requestFor("matmul", sides(8, 8, 256), {"tiled"})).status, Status::Wrong);
  EXPECT_EQ(only(requestFor("matmul", sides(8, 8, 256), {"tensor-bf16"})).status, Status::Ok);
}

TEST_F(Experiments, AFaultThatTheCountingInputHidesIsCaughtOnRandomInput) {
  hardware.afterLaunch = [](const Kernel&, std::byte* output) {
    std::swap_ranges(output, output + 4, output + 4);
  };
  const Result result = only(requestFor("matmul", {{"size", "512"}}, {"naive"}));
  EXPECT_EQ(result.status, Status::Wrong);
  EXPECT_EQ(required(result.reason).code, Code::WrongOnRandomInput);
}

TEST_F(Experiments, EveryLaunchedKernelIsBuiltIn) {
  QSet<QString> binaries;
  hardware.afterLaunch = [&](const Kernel& kernel, std::byte*) {
    binaries << kernel.builtAs("fatbin");
  };
  runner.run(requestFor("transpose", {}));
  for (const Choice& tile : experimentNamed("matmul").parameter("tile").choices) {
    runner.run(requestFor("matmul", {{"size", "2"}, {"tile", tile.value}}));
  }
  EXPECT_GE(binaries.size(), 12);
  for (const QString& binary : binaries) EXPECT_TRUE(QFile::exists(binary)) << binary.toStdString();
}

TEST_F(Experiments, EveryVariantHasItsSourceAndAnEarlierPrevious) {
  for (const Experiment& experiment : experiments()) {
    for (const Variant& variant : experiment.variants) {
      EXPECT_GT(QFile(variant.source).size(), 100) << variant.source.toStdString();
      EXPECT_TRUE(variant.previous.isEmpty() || &experiment.variant(variant.previous) < &variant);
    }
  }
}

#if defined(__x86_64__)
TEST(OpenBlas, UsesTheVectorUnitsThatTheCpuHas) {
  if (!__builtin_cpu_supports("avx2")) GTEST_SKIP() << "This CPU has no AVX2";
  EXPECT_FALSE(cpu::openBlasName().contains("Prescott")) << cpu::openBlasName().toStdString();
}
#endif

}  // namespace
}  // namespace gpulab::test
