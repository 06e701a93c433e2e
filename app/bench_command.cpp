#include <QJsonArray>

#include "app/commands.h"
#include "gpu/results/comparison.h"
#include "gpu/results/report_json.h"
#include "gpu/run/runner.h"
#include "ui/words/numbers.h"
#include "ui/words/problems.h"
#include "ui/words/summary.h"
#include "ui/words/table.h"
#include "ui/words/words.h"

namespace gpulab {
namespace {

// The figures behind a ratio, without the previews of the data.
QJsonObject figuresOf(Report report) {
  report.inputs.clear();
  for (Result& result : report.results) result.output.reset();
  return toJson(report);
}

}  // namespace

Exit benchCommand(const Invocation& invocation) {
  Runner runner(invocation.hardware);
  const DeviceInfo device = requireCuda(runner.devices(), invocation.arguments);
  Exit status = Exit::Ok;
  QJsonObject ratios;
  QJsonObject figures;
  words::Table table{{{words::onMachine(device.name, device.machine)},
                      {Words::tr("Ratio"), true},
                      {Words::tr("Ours"), true},
                      {Words::tr("Peer"), true},
                      {}}};

  for (const Experiment& experiment : experiments()) {
    for (const Benchmark& benchmark : experiment.benchmarks) {
      QStringList variants{benchmark.ours, benchmark.peer};
      variants.removeAll({});
      const Report report = runner.run(
          {experiment.id, experiment.valuesOf(benchmark.preset), variants, device.id, true});
      status = std::max(status, exitFor(report));
      figures[benchmark.ratio] = figuresOf(report);
      for (const Result& result : report.results) {
        if (result.reason) say(benchmark.ratio + ": " + words::describe(*result.reason));
      }
      const Comparison comparison(report);
      const auto ours = comparison.throughput(*report.find(benchmark.ours));
      if (ours && benchmark.peer.isEmpty()) {
        ratios[benchmark.ratio] = *ours * 1e9;
        table.rows << QStringList{benchmark.ratio, words::noValue, words::figure(*ours),
                                  words::noValue, words::throughputUnit(experiment.unit)};
      }
      const Result* rival = report.find(benchmark.peer);
      const auto peer = rival ? comparison.throughput(*rival) : std::nullopt;
      if (!ours || !peer) continue;
      ratios[benchmark.ratio] = *ours / *peer;
      table.rows << QStringList{benchmark.ratio, QLocale().toString(*ours / *peer, 'f', 3),
                                words::figure(*ours), words::figure(*peer),
                                words::throughputUnit(experiment.unit)};
    }
  }

  if (invocation.arguments.has("json")) {
    print(QJsonObject{{"device", device.id},
                      {"hardware", device.name},
                      {"ratios", ratios},
                      {"figures", figures}});
  } else {
    print(words::aligned(table));
  }
  return status;
}

}  // namespace gpulab
