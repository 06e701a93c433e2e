#include "gpu/run/simulator_bench.h"

#include <QProcess>
#include <QResource>
#include <QTemporaryDir>

#include "gpu/clock.h"
#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "gpu/run/simulate.h"

namespace gpulab {
namespace {

constexpr int checkedSide = 128, largeSide = 1024, tileSide = 16;

Parameters tiledMultiplyOf(int side) {
  const Experiment& matmul = experimentNamed("matmul");
  return matmul.change(matmul.valuesOf({}),
                       {{"size", QString::number(side)}, {"tile", QString::number(tileSide)}});
}

// The median time of `work`, or nothing if any run returns false.
std::optional<double> medianMilliseconds(int runs, const std::function<bool()>& work) {
  std::vector<double> times;
  for (bool succeeded = true; std::ssize(times) < runs;) {
    times.push_back(wallMilliseconds([&] { succeeded = work(); }));
    if (!succeeded) return {};
  }
  std::ranges::sort(times);
  return times[runs / 2];
}

bool runsQuietly(const QString& executable, const QStringList& arguments,
                 const QString& folder = {}) {
  QProcess process;
  process.setWorkingDirectory(folder);
  process.setStandardOutputFile(QProcess::nullDevice());
  process.start(executable, arguments);
  return process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit &&
         process.exitCode() == 0 && !process.readAllStandardError().contains("error");
}

double ourFigure(const std::optional<double>& milliseconds) {
  if (!milliseconds) throw Error(Code::Faulty);
  return *milliseconds;
}

double checkedInSimulator() {
  const Experiment& matmul = experimentNamed("matmul");
  const std::unique_ptr<Instance> instance = matmul.prepare(tiledMultiplyOf(checkedSide), {});
  return ourFigure(medianMilliseconds(9, [&] {
    const Simulation run = simulate(*instance, matmul.variant("tiled"), {.check = CheckLevel::All});
    return run.verdict.right() && run.log.findings.isEmpty();
  }));
}

// Oclgrind's time for a single tile is taken as its start-up cost, and subtracted.
std::optional<double> checkedInOclgrind() {
  const QTemporaryDir folder;
  saveFile(QResource(":/experiments/matmul/kernels/tiled.cl").uncompressedData(),
           folder.filePath("tiled.cl"));
  const auto timeAt = [&](int side) {
    const QString job = QString(
                            "tiled.cl\nmatmul\n%1 %1 1\n%2 %2 1\n<size=%3 fill=1>\n<size=%3 "
                            "fill=2>\n<size=%3 noinit>\n"
                            "<size=4> %1\n<size=4> %1\n<size=4> %1\n")
                            .arg(side)
                            .arg(tileSide)
                            .arg(4 * side * side);
    saveFile(job.toLatin1(), folder.filePath("job.sim"));
    return medianMilliseconds(1, [&] {
      return runsQuietly("oclgrind-kernel", {"--data-races", "--uninitialized", "job.sim"},
                         folder.path());
    });
  };
  const std::optional<double> startUp = timeAt(tileSide);
  const std::optional<double> whole = startUp ? timeAt(checkedSide) : std::nullopt;
  return whole ? std::optional(*whole - *startUp) : std::nullopt;
}

double wholeCommand(const QString& executable) {
  const QString line =
      QString("run matmul --device sim --variant tiled --set size=%1 --set tile=%2")
          .arg(largeSide)
          .arg(tileSide);
  return ourFigure(medianMilliseconds(3, [&] { return runsQuietly(executable, line.split(' ')); }));
}

std::optional<double> compiledByPocl(Runner& runner) {
  for (const DeviceInfo& device : runner.devices().devices) {
    if (!device.isCpu || device.platform != "Portable Computing Language") continue;
    const Report report = runner.run({.experiment = "matmul",
                                      .parameters = tiledMultiplyOf(largeSide),
                                      .variants = {"tiled"},
                                      .device = device.id,
                                      .runSlow = true});
    if (const Result* result = report.find("tiled"); result && result->timed())
      return required(result->kernel).median;
  }
  return {};
}

}  // namespace

QList<SimulatorFigure> benchSimulator(Runner& runner, const QString& executable) {
  return {{"sim_checked_vs_oclgrind", checkedInSimulator(), "Oclgrind", checkedInOclgrind()},
          {"sim_vs_pocl", wholeCommand(executable), "PoCL", compiledByPocl(runner)}};
}

}  // namespace gpulab
