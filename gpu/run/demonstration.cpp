#include "gpu/run/demonstration.h"

#include <QResource>

#include "gpu/debugger/replay.h"
#include "gpu/device/sim/simulated_device.h"

namespace gpulab {
namespace {

QString demonstrationPath(const QString& kernel) {
  return ":/run/demonstrations/" + kernel + ".cu";
}

}  // namespace

QStringList Demonstration::sourceLines() const {
  return QString::fromUtf8(QResource(demonstrationPath(kernel)).uncompressedData())
      .trimmed()
      .split('\n');
}

std::shared_ptr<const debugger::Recording> Demonstration::record() const {
  const auto simulator =
      sim::Simulator::open({.build = sim::Build::Debug, .keepsLaunches = true, .cores = 1});
  std::vector<std::unique_ptr<Buffer>> buffers;
  std::vector<Argument> arguments;
  for (const Array& array : arrays) {
    const auto bytes = std::as_bytes(std::span(array.values));
    Buffer& buffer = *buffers.emplace_back(simulator->allocate(bytes.size()));
    array.isDefined ? buffer.write(0, bytes) : buffer.poison({});
    sim::Shape shape{array.name.toStdString(), {std::ssize(array.values)}};
    if (array.columns > 0) shape.extents = {shape.extents.front() / array.columns, array.columns};
    simulator->name(buffer, shape);
    arguments.emplace_back(Pointer{&buffer});
  }
  arguments.insert(arguments.end(), numbers.begin(), numbers.end());
  simulator->launch({demonstrationPath(kernel), "kernel"}, launch, arguments);
  return debugger::record(*simulator->takeArchive(), {}, {});
}

}  // namespace gpulab
