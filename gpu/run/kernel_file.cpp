#include "gpu/run/kernel_file.h"

#include <QRegularExpression>

#include "gpu/experiments/experiment.h"
#include "gpu/run/text_file.h"

namespace gpulab {
namespace {

constexpr qint64 largestSetting = std::numeric_limits<int>::max();

// Sizes that no GPU accepts are let through: they become findings, with the limit.
Dim3 dimensionsOf(const QString& key, const QString& text, int least) {
  const QStringList parts = text.split(',');
  const auto part = [&](int axis) {
    const QString typed = axis == 2 ? parts.mid(2).join(';') : parts.value(axis);
    return axis < parts.size()
               ? static_cast<int>(parseWholeNumber(key, typed, least, largestSetting))
               : 1;
  };
  return {part(0), part(1), part(2)};
}

Parameters settingsIn(const QString& text) {
  static const QRegularExpression spaced(R"(\s*([=,])\s*)");
  const QString line = text.trimmed()
                           .section(QRegularExpression("[\r\n]"), 0, 0)
                           .normalized(QString::NormalizationForm_KC);
  if (!line.startsWith("//")) throw Error(Code::BadFirstLine);
  Parameters settings;
  for (const QString& word : line.mid(2).simplified().replace(spaced, "\\1").split(' ')) {
    const QString key = word.section('=', 0, 0);
    if (!word.contains('=') || settings.contains(key)) throw Error(Code::BadFirstLine);
    settings[key] = word.section('=', 1);
  }
  if (!settings.contains("experiment") || !settings.contains("block") ||
      settings.contains("grid") == settings.contains("cover")) {
    throw Error(Code::BadFirstLine);
  }
  return settings;
}

}  // namespace

KernelFile parseKernelFile(const QString& text, const Parameters& overrides) {
  Parameters settings = settingsIn(text);
  const Experiment& experiment = experimentNamed(settings.take("experiment"));
  KernelFile file{.text = text, .experiment = experiment.id};
  file.launch.block = dimensionsOf("block", settings.take("block"), 0);
  if (settings.contains("grid")) file.launch.grid = dimensionsOf("grid", settings.take("grid"), 0);
  if (settings.contains("cover")) file.cover = dimensionsOf("cover", settings.take("cover"), 1);
  file.launch.sharedBytes = static_cast<int>(
      parseWholeNumber("shared", settings.value("shared", "0"), 0, largestSetting));
  // The last two are notes for tests.
  for (const char* key : {"shared", "expect", "line"}) settings.remove(key);

  const Parameters start = experiment.change(experiment.valuesOf({}), experiment.checkAt);
  file.parameters = experiment.change(experiment.change(start, settings), overrides);
  return file;
}

KernelFile openKernelFile(const QString& path, const Parameters& overrides) {
  return namingFile(path, [&] {
    KernelFile file =
        parseKernelFile(readText(path, largestKernelBytes, Code::KernelTooLarge), overrides);
    file.path = path;
    return file;
  });
}

}  // namespace gpulab
