#include <unistd.h>

#include <thread>

#include "gpu/clock.h"
#include "gpu/required.h"
#include "gpu/results/comparison.h"
#include "gpu/run/heat_test.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"
#include "tests/support/waiting.h"

namespace gpulab::test {
namespace {

class Running : public testing::Test {
 protected:
  Report heat(double seconds) {
    Request request = requestFor("matmul", sides(64, 64, 64), {"tiled"});
    request.heat = HeatPlan{seconds};
    return runner.run(request);
  }

  FakeHardware hardware;
  Runner runner{hardware, quick};
};

TEST(Timing, GivesTheMedianAndQuartiles) {
  EXPECT_EQ(summarize({5, 1, 100, 2, 3}), (Timing{3, 2, 5, 5}));
  EXPECT_EQ(summarize({2, 4}), (Timing{3, 2.5, 3.5, 2}));
}

TEST(Timing, RepeatsWithinItsBudgetButASlowRunOnlyOnce) {
  const TimingBudget budget;
  EXPECT_TRUE(budget.wantsMore(10, 0.1));
  EXPECT_FALSE(budget.wantsMore(10, 0.4));
  EXPECT_TRUE(budget.wantsMore(2, 1.2));
  EXPECT_FALSE(budget.wantsMore(1, 1.2));
  EXPECT_FALSE(budget.wantsMore(budget.mostRuns, 0.001));
}

TEST_F(Running, ResultsArriveOneByOneInTheLaddersOrder) {
  QList<qsizetype> counts;
  const Report report =
      runner.run(requestFor("matmul", {{"size", "8"}}, {"tiled", "cpu-loops", "tiled"}), {},
                 {.reported = [&](const Report& sofar) { counts << sofar.results.size(); }});
  EXPECT_EQ(counts, (QList<qsizetype>{0, 1, 2}));
  EXPECT_EQ(report.results[0].device, "cpu");
  EXPECT_EQ(report.results[1].device, "cuda:0");
  EXPECT_GT(required(report.results[1].total).median, required(report.results[1].copyIn).median);
}

TEST_F(Running, TooLargeASizeSaysWhatItNeedsBeforeAnyWork) {
  const Request request = requestFor("transpose", sides(16384, 16384), {"naive"});
  Problem problem = problemOf([&] { runner.run(request); });
  EXPECT_EQ(problem, (Problem{Code::DeviceMemory,
                              {{key::needed, qint64{2} << 30}, {key::available, 1 << 30}}}));
  hardware.hostBytes = 1 << 20;
  problem = problemOf([&] { runner.run(request); });
  EXPECT_EQ(problem, (Problem{Code::HostMemory,
                              {{key::needed, qint64{2} << 30}, {key::available, 1 << 20}}}));
  EXPECT_EQ(hardware.launches, 0);
}

TEST_F(Running, ASlowCpuVariantIsSkippedUnlessNamedAndThenStopsMidLoop) {
  Request request = requestFor("matmul", sides(3072, 3072, 3072), {"cpu-loops"});
  EXPECT_EQ(required(runner.run(request).results[0].reason).code, Code::TooSlow);

  request.runSlow = true;
  std::stop_source stop;
  std::jthread stopper;
  double stoppedAt = 0;
  const auto stopSoon = [&](const Progress& progress) {
    if (progress.phase != Phase::Measuring) return;
    stopper = std::jthread([&] {
      EXPECT_TRUE(computesFor(getpid(), 0.3));
      stoppedAt = cpuSecondsOf(getpid());
      stop.request_stop();
    });
  };
  const Report report = runner.run(request, stop.get_token(), {.progressed = stopSoon});
  EXPECT_EQ(report.results[0].status, Status::Cancelled);
  // The whole loop would take minutes.
  EXPECT_LT(cpuSecondsOf(getpid()) - stoppedAt, 10);
}

TEST_F(Running, AFailureCostsOnlyItsOwnResult) {
  hardware.afterLaunch = [](const Kernel& kernel, std::byte*) {
    if (kernel.source.endsWith("naive.cu")) throw Error(Code::CudaError);
  };
  const Report report = runner.run(requestFor("transpose", {}, {"cpu-loops", "naive", "tuned"}));
  EXPECT_TRUE(report.results[0].timed());
  EXPECT_EQ(report.results[1].status, Status::Failed);
  EXPECT_TRUE(report.results[2].timed());
}

TEST_F(Running, RefusedMemorySaysHowMuchWasNeeded) {
  hardware.afterLaunch = [](const Kernel&, std::byte*) { throw std::bad_alloc(); };
  const Request request = requestFor("transpose", {}, {"naive"});
  const Problem expected{Code::HostMemory, {{key::needed, 200}}};
  EXPECT_EQ(runner.run(request).results[0].reason, expected);
  EXPECT_EQ(problemOf([&] {
              runner.tile({"transpose", request.parameters, "cuda:0", "naive", "out", {}});
            }),
            expected);
}

TEST_F(Running, WhatTheDeviceLacksIsSkippedWithTheReason) {
  hardware.gpu.capability = 75;
  hardware.gpu.libraries.clear();
  const Report report = runner.run(requestFor("matmul", {{"size", "4"}}));
  EXPECT_EQ(required(report.find("tensor-bf16")->reason).code, Code::NeedsNewerGpu);
  EXPECT_EQ(required(report.find("cublas")->reason).code, Code::NeedsLibrary);
  EXPECT_EQ(required(runner.run(requestFor("matmul", {}, {"naive"}, "cpu")).results[0].reason).code,
            Code::NeedsGpu);
  EXPECT_EQ(problemOf([&] { runner.run(requestFor("matmul", {}, {}, "cuda:3")); }).code,
            Code::NoDevice);
  EXPECT_EQ(problemOf([&] { runner.run(requestFor("matmul", {}, {}, "abacus")); }).code,
            Code::UnknownDevice);
}

TEST_F(Running, ATileComesFromTheVariantThatWasAskedFor) {
  const Request request = requestFor("transpose", sides(300, 200), {"one-row-launch", "tuned"});
  runner.run(request);
  const auto tileOf = [&](const QString& variant) {
    return runner.tile(
        {"transpose", request.parameters, "cuda:0", variant, "out", {{298, 10, 1}, {0, 2, 1}}});
  };
  EXPECT_EQ(tileOf("tuned").cells, (QList<std::uint32_t>{298, 598, 299, 599}));
  EXPECT_EQ(tileOf("one-row-launch").marks,
            (QList{Mark::Right, Mark::Unwritten, Mark::Right, Mark::Unwritten}));
}

TEST_F(Running, AHeatTestHoldsForItsTime) {
  const HeatLog log = required(heat(0.6).heat);
  EXPECT_EQ(log.ending, HeatEnding::Completed);
  ASSERT_EQ(log.timeline.spans.size(), 1);
  EXPECT_GE(log.timeline.spans[0].to - log.timeline.spans[0].from, 0.6);
  EXPECT_GE(log.timeline.readings.size(), 2);
}

TEST_F(Running, AHeatTestStopsFiveDegreesBelowTheSlowDownPoint) {
  double degrees = 79;
  hardware.celsius = [&](int) { return ++degrees; };
  const HeatLog log = required(heat(600).heat);
  EXPECT_EQ(log.ending, HeatEnding::TooHot);
  EXPECT_EQ(log.timeline.readings.last().celsius, 84);
}

TEST_F(Running, TheHeatGuardDoesNotWaitForALongKernel) {
  hardware.celsius = [](int launches) { return launches == 0 ? 40.0 : 84.0; };
  HeatTest test(hardware.openSensor(hardware.gpu), {}, {});
  test.hold("slow", 600, [this](const Stop& enough, qint64&) {
    ++hardware.launches;
    while (!enough.stop_requested()) std::this_thread::yield();
  });
  EXPECT_EQ(test.log().ending, HeatEnding::TooHot);
}

TEST_F(Running, AHeatTestNeverRunsBlind) {
  hardware.celsius = [](int launches) {
    return launches < 50 ? std::optional(40.0) : std::nullopt;
  };
  EXPECT_EQ(required(heat(600).heat).ending, HeatEnding::SensorLost);
  hardware.launches = 0;
  hardware.celsius = [](int) { return std::nullopt; };
  EXPECT_EQ(problemOf([&] { heat(1); }).code, Code::NoSensor);
}

TEST_F(Running, AHeatTestStopsEarlyOnACardThatNamesNoLimit) {
  hardware.slowdown.reset();
  hardware.celsius = [](int launches) { return launches > 50 ? 76.0 : 60.0; };
  const HeatLog log = required(heat(600).heat);
  EXPECT_EQ(log.ending, HeatEnding::TooHot);
  EXPECT_FALSE(log.timeline.slowdownCelsius);
}

TEST_F(Running, AFailureInAHeatTestKeepsTheMeasuredResult) {
  hardware.afterLaunch = [this](const Kernel&, std::byte*) {
    if (hardware.launches > 50) throw Error(Code::CudaError);
  };
  const Report report = heat(600);
  EXPECT_EQ(required(report.heat).ending, HeatEnding::DeviceFailed);
  EXPECT_TRUE(report.results[0].timed());
}

TEST_F(Running, MemoryRefusedInAHeatTestIsNotBlamedOnTheGpu) {
  hardware.afterLaunch = [this](const Kernel&, std::byte*) {
    if (hardware.launches > 50) throw Error(Code::HostMemory);
  };
  EXPECT_EQ(required(heat(600).heat).ending, HeatEnding::OutOfMemory);
  EXPECT_FALSE(hardware.hasStickyCudaError);
}

TEST(Comparison, RanksOnlyVerifiedFullPrecisionResults) {
  Report report{"matmul", requestFor("matmul", {{"size", "1000"}}).parameters};
  const auto add = [&](const QString& variant, double kernel, double total,
                       Status status = Status::Ok) {
    report.put(
        {.variant = variant, .status = status, .kernel = Timing{kernel}, .total = Timing{total}});
  };
  add("cpu-loops", 1000, 1000);
  add("cpu-blas", 20, 20);
  add("naive", 0.1, 0.2, Status::Wrong);
  add("tiled", 2, 5);
  add("tensor-bf16", 1, 4);
  const Comparison comparison(report);
  EXPECT_EQ(comparison.bestCpu()->variant, "cpu-blas");
  EXPECT_EQ(comparison.bestGpu()->variant, "tiled");
  EXPECT_EQ(comparison.speedUp(*report.find("tiled")), 4);
  EXPECT_EQ(comparison.kernelSpeedUp(*report.find("tiled")), 10);
  EXPECT_EQ(comparison.throughput(*report.find("tiled")), 1000);
  EXPECT_FALSE(comparison.speedUp(*report.find("naive")));
}

}  // namespace
}  // namespace gpulab::test
