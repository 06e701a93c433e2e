#include "gpu/sensors/hwmon.h"

#include <QDir>

#include "gpu/clock.h"

namespace gpulab {
namespace {

class HwmonSensor final : public Sensor {
 public:
  HwmonSensor(const QDir& folder, QString channel)
      : folder_(folder), channel_(std::move(channel)) {}

  Reading read() override {
    const auto average = field("power1_average", 1e6);
    return {.seconds = steadySeconds(),
            .celsius = field(channel_ + "_input", 1e3),
            .watts = average ? average : field("power1_input", 1e6),
            .megahertz = field("freq1_input", 1e6)};
  }

  std::optional<double> slowdownCelsius() override {
    const auto critical = field(channel_ + "_crit", 1e3);
    return critical > 0 ? critical : std::nullopt;
  }

 private:
  std::optional<double> field(const QString& name, double perUnit) const {
    QFile file(folder_.filePath(name));
    bool valid = file.open(QIODevice::ReadOnly);
    const double value = valid ? file.readLine().trimmed().toDouble(&valid) : 0;
    return valid ? std::optional(value / perUnit) : std::nullopt;
  }

  QDir folder_;
  QString channel_;
};

}  // namespace

std::unique_ptr<Sensor> openHwmonSensor(const QString& cardFolder) {
  for (const QFileInfo& chip : QDir(cardFolder + "/hwmon").entryInfoList({"hwmon*"}, QDir::Dirs)) {
    const QDir folder(chip.filePath());
    // The first channel is the chip itself; later ones are its hot spot and its memory.
    const QStringList inputs = folder.entryList({"temp?_input"}, QDir::Files, QDir::Name);
    if (!inputs.isEmpty())
      return std::make_unique<HwmonSensor>(folder, inputs.first().section('_', 0, 0));
  }
  return nullptr;
}

}  // namespace gpulab
