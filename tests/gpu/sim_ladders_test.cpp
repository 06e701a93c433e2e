#include <unistd.h>

#include <QDirIterator>
#include <QJsonArray>
#include <random>
#include <thread>

#include "gpu/device/sim/simulated_device.h"
#include "gpu/required.h"
#include "gpu/results/report_json.h"
#include "gpu/run/simulate.h"
#include "gpu/run/tracing.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"
#include "tests/support/waiting.h"

namespace gpulab::test {
namespace {

Report simulated(const QString& experiment, const Parameters& typed,
                 const QStringList& variants = {}) {
  const NoGpu hardware;
  return Runner(hardware, quick).run(requestFor(experiment, typed, variants, "sim"));
}

void expectEveryKernelIsRight(const Request& request, sim::Build build) {
  const Experiment& experiment = experimentNamed(request.experiment);
  const auto instance = experiment.prepare(request.parameters, {});
  for (const Variant& variant : experiment.variants) {
    if (variant.role != Role::Kernel || !canTrace(variant)) continue;
    const Simulation run = simulate(*instance, variant, {build});
    EXPECT_TRUE(run.verdict.right() && run.log.findings.isEmpty())
        << (variant.id + " at " + request.parameters.values().join(' ')).toStdString();
  }
}

class BuiltInKernels : public testing::TestWithParam<sim::Build> {};

TEST_P(BuiltInKernels, MultiplyAtAwkwardSizes) {
  std::mt19937 random(3);
  std::vector<Parameters> sizes{sides(1, 1, 1),     sides(65, 129, 17), sides(64, 128, 48),
                                sides(68, 132, 36), sides(9, 12, 700),  sides(33, 7, 515)};
  while (sizes.size() < 12)
    sizes.push_back(sides(1 + random() % 90, 1 + random() % 150, 1 + random() % 50));
  for (Parameters& values : sizes) {
    values["tile"] = QString::number(8 << (&values - sizes.data()) % 3);
    expectEveryKernelIsRight(requestFor("matmul", values), GetParam());
  }
}

TEST_P(BuiltInKernels, TransposeAtAwkwardSizes) {
  std::mt19937 random(4);
  std::vector<Parameters> sizes{sides(1, 1), sides(1, 200), sides(129, 1), sides(63, 65),
                                sides(128, 64)};
  while (sizes.size() < 20) sizes.push_back(sides(1 + random() % 200, 1 + random() % 200));
  for (Parameters& values : sizes) {
    values["block_width"] = QString::number(1 + random() % 40);
    values["block_height"] = QString::number(1 + random() % 20);
    expectEveryKernelIsRight(requestFor("transpose", values), GetParam());
  }
}

INSTANTIATE_TEST_SUITE_P(Builds, BuiltInKernels,
                         testing::Values(sim::Build::Optimised, sim::Build::Debug));

TEST(SimulatedRun, GivesAnswersAndCountsButNoTime) {
  const Report report = simulated("transpose", sides(64, 64));
  for (const QString id : {"naive", "shared-tile", "padded-tile", "tuned", "copy"}) {
    const Result& result = *report.find(id);
    EXPECT_EQ(std::tuple(result.status, result.source, result.device),
              std::tuple(Status::Ok, Source::Simulated, "sim"));
    EXPECT_FALSE(result.kernel || result.total || result.setUp);
  }
  EXPECT_EQ(report.find("tuned")->answer, report.find("cpu-loops")->answer);
  EXPECT_EQ(required(report.find("naive")->log).byLine[8][Count::GlobalStoreSectors], 4096);
  EXPECT_EQ(required(report.find("shared-tile")->log).total[Count::SharedWavefronts], 4224);
  EXPECT_EQ(required(report.find("cublas")->reason).code, Code::NotSimulated);
  EXPECT_EQ(required(simulated("matmul", {{"size", "4"}}).find("wgmma")->reason).code,
            Code::NotSimulated);
}

TEST(SimulatedCopy, LeavesUnwrittenCellsUnwritten) {
  const auto simulator = sim::Simulator::open({});
  const auto from = simulator->allocate(8);
  const auto to = simulator->allocate(8);
  from->write(0, std::array<std::byte, 4>{});
  simulator->copy({from.get()}, {to.get()}, 8);
  simulator->name(*to, {"to", {2}});
  simulator->inspectOutput(*to);
  const RunLog log = simulator->log();
  ASSERT_EQ(log.findings.size(), 1);
  EXPECT_EQ(log.findings.first().cell, "to[1]");
}

TEST(SimulatedRun, ThePuzzleIsExplainedAndSurvivesSaving) {
  const Report report = simulated("transpose", {}, {"one-row-launch"});
  const Result& result = report.results.first();
  EXPECT_EQ(result.answer, puzzleFirstRow);
  EXPECT_EQ(result.status, Status::Wrong);
  ASSERT_EQ(required(result.log).findings.size(), 1);
  EXPECT_EQ(required(result.log).findings.first().cell, "out[0][1]");
  EXPECT_EQ(reportFromJson(toJson(report)).results.first().log, result.log);
}

TEST(SimulatedRun, ATimeInAFileIsRefused) {
  QJsonObject file = toJson(simulated("transpose", {}, {"naive"}));
  QJsonObject result = file["results"].toArray().first().toObject();
  result["kernel_ms"] = QJsonObject{{"median", 1}};
  file["results"] = QJsonArray{result};
  EXPECT_EQ(problemOf([&] { reportFromJson(file); }).code, Code::FileDamaged);
}

TEST(SimulatedRun, TooLargeNamesASizeThatFits) {
  const auto fits = [](const QString& id, const Parameters& typed) {
    return problemOf([&] { simulated(id, typed); }).details.get(key::fits);
  };
  EXPECT_EQ(fits("matmul", sides(4096, 4096, 4096)), "m=2048 n=2048 k=2048");
  EXPECT_EQ(fits("matmul", sides(16384, 1, 16384)), "m=8192 n=1 k=8192");
  EXPECT_EQ(fits("transpose", sides(32768, 32768)), "width=8192 height=8192");
}

TEST(SimulatedRun, StopsInMidKernel) {
  const NoGpu hardware;
  std::stop_source stop;
  std::jthread stopper;
  const Listener listener{[&](const Progress& progress) {
    if (progress.phase == Phase::Measuring) {
      stopper = std::jthread([&] {
        EXPECT_TRUE(computesFor(getpid(), 0.05));
        stop.request_stop();
      });
    }
  }};
  const Report report = Runner(hardware).run(
      requestFor("matmul", {{"size", "384"}}, {"naive"}, "sim"), stop.get_token(), listener);
  EXPECT_EQ(report.results.first().status, Status::Cancelled);
}

TEST(Tracing, ALargeInstanceIsCutDownAndKeepsItsAlignment) {
  const Experiment& experiment = experimentNamed("transpose");
  const auto size = [&](const char* variant, int width, int height) {
    const Parameters values =
        tracedSize(experiment, experiment.variant(variant), sides(width, height));
    return values["width"] + " " + values["height"];
  };
  EXPECT_EQ(size("naive", 40, 5), "40 5");
  EXPECT_EQ(size("naive", 8192, 8191), "32 31");
  EXPECT_EQ(size("tuned", 8192, 8193), "64 57");
}

// An array that the compiler cannot keep in registers costs a tuned kernel half of its speed, and
// nothing else would show it without a GPU. printf's arguments always go through local memory.
TEST(Kernels, KeepNoArrayInLocalMemory) {
  int count = 0;
  for (QDirIterator files(":/experiments", {"*.ptx"}, QDir::Files, QDirIterator::Subdirectories);
       files.hasNext(); ++count) {
    const QByteArray ptx = bytesOf(files.next());
    if (files.fileName().contains(".debug.") || ptx.contains("vprintf")) continue;
    EXPECT_FALSE(ptx.contains("__local_depot")) << files.filePath().toStdString();
  }
  EXPECT_GT(count, 50);
}

}  // namespace
}  // namespace gpulab::test
