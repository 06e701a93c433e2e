#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include "gpu/required.h"
#include "gpu/results/recordings.h"
#include "gpu/results/report_file.h"
#include "gpu/results/sweep_file.h"
#include "gpu/run/run_sweep.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

Result taking(const QString& variant, double kernel, double total) {
  return {.variant = variant, .kernel = Timing{kernel}, .total = Timing{total}};
}

TEST(SweepValues, AreReadAsTypedAndSorted) {
  const Experiment& matmul = experimentNamed("matmul");
  EXPECT_EQ(parseSweepValues(matmul, "size", " 64, １６、1e3;32 16,"),
            (QList<qint64>{16, 32, 64, 1000}));
  EXPECT_EQ(defaultSweepValues(matmul, matmul.valuesOf({}), "tile"), (QList<qint64>{8, 16, 32}));
  EXPECT_EQ(defaultSweepValues(matmul, matmul.valuesOf({}), "size").last(), 4096);
}

TEST(SweepValues, BadOnesAreRefused) {
  const auto problem = [](const char* key, const QString& typed) {
    return problemOf([&] { parseSweepValues(experimentNamed("matmul"), key, typed); });
  };
  EXPECT_EQ(problem("input", "1").details.get(key::choices).join(' '), "size m n k tile");
  EXPECT_EQ(problem("size", "8,0").code, Code::BadNumber);
  for (const QString& typed : {QString(), QString("512, 1,024"), QString("1,").repeated(65)})
    EXPECT_EQ(problem("size", typed).details.get(key::mostValues), 64);
}

TEST(Sweeper, LeavesOutAVariantThatWouldTakeSeconds) {
  Sweeper sweeper(requestFor("matmul", {}, {"cpu-loops", "naive"}), "size", {100, 200, 400, 800});
  for (const double milliseconds : {50, 400}) {
    ASSERT_EQ(required(sweeper.next()).variants.size(), 2);
    sweeper.absorb({"matmul",
                    required(sweeper.next()).parameters,
                    {},
                    {taking("cpu-loops", milliseconds, milliseconds), taking("naive", 1, 2)}});
  }
  EXPECT_EQ(required(sweeper.next()).variants, QStringList{"naive"});
  sweeper.absorb({"matmul", required(sweeper.next()).parameters, {}, {taking("naive", 1, 2)}});
  EXPECT_EQ(required(sweeper.sweep().points.last().find("cpu-loops")->reason).code, Code::TooSlow);
  EXPECT_EQ(required(sweeper.next()).variants, QStringList{"naive"});
}

TEST(Sweeper, LeavesOutASlowVariantThoughTheWorkDoesNotGrow) {
  Sweeper sweeper(requestFor("random", {}, {"one-thread", "streams"}), "seed", {1, 2});
  sweeper.absorb({"random",
                  required(sweeper.next()).parameters,
                  {},
                  {taking("one-thread", 7000, 7000), taking("streams", 1, 2)}});
  EXPECT_EQ(required(sweeper.next()).variants, QStringList{"streams"});
}

TEST(Sweeper, DoesNotOfferToRunASlowVariantByName) {
  Sweeper sweeper(requestFor("matmul", {}, {"cpu-loops"}), "size", {8192});
  const Result skipped{
      .variant = "cpu-loops", .status = Status::Skipped, .reason = Problem{Code::TooSlow}};
  sweeper.absorb({"matmul", required(sweeper.next()).parameters, {}, {skipped}});
  EXPECT_EQ(sweeper.sweep().points.last().find("cpu-loops")->reason,
            (Problem{Code::TooSlow, {{key::inSweep, true}}}));
}

TEST(Sweep, TheGpuOvertakesWhereItStaysAhead) {
  Sweep sweep{"matmul", "size"};
  for (const auto& [size, kernel, total] :
       {std::tuple(1, 5, 9), {2, 20, 30}, {3, 5, 20}, {4, 5, 9}}) {
    sweep.points << Report{"matmul",
                           sides(size, size, size),
                           {},
                           {taking("cpu-blas", 10, 10), taking("naive", kernel, total)}};
  }
  EXPECT_EQ(overtaking(sweep).alone, 3);
  EXPECT_EQ(overtaking(sweep).withCopies, 4);
  sweep.points.removeLast();
  EXPECT_EQ(overtaking(sweep).withCopies, std::nullopt);
}

TEST(Sweep, ALeadThatIsLostAgainIsMarkedAtBothEnds) {
  Sweep sweep{"matmul", "size"};
  for (const auto& [size, kernel, total] :
       {std::tuple(1, 20, 30), {2, 5, 20}, {3, 5, 9}, {4, 5, 9}, {5, 20, 30}}) {
    sweep.points << Report{"matmul",
                           sides(size, size, size),
                           {},
                           {taking("cpu-blas", 10, 10), taking("naive", kernel, total)}};
  }
  const Overtaking found = overtaking(sweep);
  EXPECT_EQ(std::tuple(found.alone, found.withCopies, found.cpuAgain), std::tuple(2, 3, 5));
}

TEST(Sweep, SkipsAPointThatDoesNotFitAndSurvivesSaving) {
  FakeHardware hardware;
  hardware.gpu.memoryBytes = 1 << 16;
  Runner runner(hardware, quick);
  const Sweep sweep =
      runSweep(runner, requestFor("transpose", {}, {"cpu-loops", "naive"}), "size", {8, 64, 512});
  ASSERT_EQ(sweep.points.size(), 3);
  EXPECT_TRUE(sweep.points[1].find("naive")->timed());
  EXPECT_EQ(required(sweep.points[2].find("naive")->reason).code, Code::DeviceMemory);

  EXPECT_TRUE(sweep.points[2].find("cpu-loops")->timed());

  const QTemporaryDir folder;
  const QString path = folder.filePath("s.json");
  saveSweep(sweep, path);
  QJsonObject saved = toJson(sweep);
  EXPECT_EQ(toJson(std::get<Sweep>(openResults(path))), saved);
  Sweep uneven = sweep;
  uneven.points[1].parameters["height"] = "7";
  saveSweep(uneven, path);
  EXPECT_EQ(problemOf([&] { openResults(path); }).details.get(key::key), "sweep");
  saved["sweep"] = "block_width";
  saveFile(QJsonDocument(saved).toJson(), path);
  EXPECT_EQ(problemOf([&] { openResults(path); }).details.get(key::key), "results[2].parameters");
}

TEST(Sweep, EveryExperimentsDefaultSweepIsRecorded) {
  const NoGpu hardware;
  Runner runner(hardware, quick);
  for (const Experiment& experiment : experiments()) {
    ASSERT_TRUE(experiment.presets.front().swept);
    for (const Preset& preset : experiment.presets) {
      if (!preset.swept) continue;
      const Parameters base = experiment.valuesOf(preset.id);
      const Sweep sweep =
          runSweep(runner, {experiment.id, base, {experiment.benchmarks.front().ours}},
                   experiment.sizeKey, defaultSweepValues(experiment, base, experiment.sizeKey));
      EXPECT_GE(sweep.points.size(), 9);
      const QString card = required(recordings::find(experiment, base))
                               .find(experiment.benchmarks.front().ours)
                               ->hardware;
      for (const Result& result : sweep.results())
        EXPECT_TRUE(result.timed() && result.hardware == card);
    }
  }
}

}  // namespace
}  // namespace gpulab::test
