#include "gpu/run/simulate.h"

#include <algorithm>

namespace gpulab {
namespace {

sim::Shape shapeOf(const Matrix& matrix) {
  if (matrix.layout == Layout::WideList) return {matrix.id.toStdString(), {matrix.columns / 2}, 8};
  if (matrix.layout == Layout::ByteList)
    return {matrix.id.toStdString(), {qint64{4} * matrix.columns}, 1};
  const bool floating = matrix.type == CellType::Float;
  if (matrix.layout == Layout::List)
    return {matrix.id.toStdString(), {matrix.columns}, 4, floating};
  return {matrix.id.toStdString(), {matrix.rows, matrix.columns}, 4, floating};
}

void blameFirstWrongCell(const Matrix& output, sim::Simulator& simulator, Buffer& buffer) {
  for (int row = 0; row < output.rows; ++row) {
    for (int column = 0; column < output.columns; ++column) {
      if (output.markAt(row, column) == Mark::Right) continue;
      // As text, since JSON has no NaN.
      const Details values{
          {key::found,
           QString::number(sampleTile(output, {{row, 1}, {column, 1}}, {}).value(0), 'g', 10)},
          {key::expected, QString::number(output.expectedAt(row, column), 'g', 10)}};
      if (simulator.blameWrongCell(buffer, qint64{row} * output.columns + column, values)) return;
    }
  }
}

}  // namespace

Simulation simulate(Instance& instance, const Variant& variant, const sim::Options& options) {
  const std::unique_ptr<sim::Simulator> simulator = sim::Simulator::open(options);
  Trial trial(instance, variant, simulator.get(), options.stop);
  Buffer* output = nullptr;
  const Trial::FirstRun run = trial.verify([&](const DeviceData& data) {
    for (std::size_t i = 0; const Matrix& input : trial.inputs())
      simulator->name(*data.inputs[i++].buffer, shapeOf(input));
    output = data.output.buffer;
    simulator->name(*output, shapeOf(instance.outputMatrix()));
    return instance.runOnDevice(variant, data, options.stop);
  });

  simulator->inspectOutput(*output);
  if (const Matrix checked = instance.outputMatrix(); checked.markAt && !simulator->halted())
    blameFirstWrongCell(checked, *simulator, *output);
  return {run.execution, run.verdict, simulator->log(), simulator->halted(),
          simulator->takeArchive()};
}

Parameters sizeThatFits(const Experiment& experiment, const Parameters& values,
                        const std::vector<const Variant*>& variants, double load) {
  Parameters smaller = values;
  const auto fits = [&] {
    const Demand demand = experiment.demand(smaller, variants);
    return demand.simulatorLoad <= load && demand.deviceBytes <= sim::describe().memoryBytes;
  };
  for (qint64 side = qint64{1} << 62; side > 0 && !fits(); side /= 2) {
    for (const QString& key : experiment.countAt.keys())
      smaller[key] = QString::number(std::min(side, values[key].toLongLong()));
  }
  return smaller;
}

void requireSimulable(const Experiment& experiment, const Parameters& values,
                      const std::vector<const Variant*>& variants, double load) {
  const Parameters smaller = sizeThatFits(experiment, values, variants, load);
  if (smaller == values) return;
  QStringList settings;
  for (const Parameter& parameter : experiment.parameters) {
    if (experiment.countAt.contains(parameter.key))
      settings << parameter.key + "=" + smaller[parameter.key];
  }
  throw Error(Code::TooLargeToSimulate, {{key::fits, settings.join(' ')}});
}

}  // namespace gpulab
