#include "gpu/exercises/first_line.h"

#include <QRegularExpression>

namespace gpulab {
namespace {

constexpr qint64 largestSetting = std::numeric_limits<int>::max();

// Dimensions that no GPU accepts are allowed here, so that the simulator can report them as a
// finding that names the limit.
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

bool namesItsTask(const QString& line) {
  static const QRegularExpression named(R"(^\s*//(?!!).*\b(experiment|exercise)\s*=)");
  return line.contains(named);
}

// The index of the line that names the task, or else of the first line that is not blank. We search
// for it because students put their names above it.
int placeOfFirstLine(const QString& text) {
  constexpr int mostLinesAbove = 30;
  const QStringList lines =
      text.section('\n', 0, mostLinesAbove).normalized(QString::NormalizationForm_KC).split('\n');
  const auto found = std::ranges::find_if(lines, namesItsTask);
  const auto filled =
      std::ranges::find_if(lines, [](const QString& line) { return !line.trimmed().isEmpty(); });
  return found != lines.end()    ? found - lines.begin()
         : filled != lines.end() ? filled - lines.begin()
                                 : 0;
}

}  // namespace

std::optional<Parameters> settingsOf(const QString& words) {
  static const QRegularExpression spaced(R"( ?([=,]) ?)");
  Parameters settings;
  for (const QString& word : words.normalized(QString::NormalizationForm_KC)
                                 .simplified()
                                 .replace(spaced, "\\1")
                                 .split(' ')) {
    const QString key = word.section('=', 0, 0);
    if (!word.contains('=') || settings.contains(key)) return {};
    settings[key] = word.section('=', 1);
  }
  return settings;
}

std::optional<Parameters> firstLineOf(const QString& text) {
  const QString line = text.split('\n')
                           .value(placeOfFirstLine(text))
                           .normalized(QString::NormalizationForm_KC)
                           .trimmed();
  return line.startsWith("//") ? settingsOf(line.mid(2)) : std::nullopt;
}

bool hasFirstLine(const QString& text) {
  return namesItsTask(text.section('\n', placeOfFirstLine(text), placeOfFirstLine(text))
                          .normalized(QString::NormalizationForm_KC));
}

QString settingsText(const Parameters& settings) {
  const QStringList first{"exercise", "experiment", "like", "width", "height",
                          "m",        "n",          "k",    "first"};
  const QStringList last = LaunchRule::keys();
  QStringList keys = first + settings.keys();
  keys.removeIf([&](const QString& key) { return last.contains(key); });
  keys.removeDuplicates();
  QStringList words;
  for (const QString& key : keys + last) {
    if (settings.contains(key)) words << key + "=" + settings[key];
  }
  return words.join(' ');
}

QString withoutFirstLine(const QString& text) {
  QStringList lines = text.split('\n');
  const int place = placeOfFirstLine(text);
  if (lines[place].trimmed().startsWith("//") && lines[place].contains('=')) lines.removeAt(place);
  return lines.join('\n');
}

QString withFirstLine(const QString& text, const Parameters& settings) {
  return "// " + settingsText(settings) + '\n' + withoutFirstLine(text);
}

std::optional<LaunchRule> LaunchRule::takeFrom(Parameters& settings) {
  const auto has = [&](const QString& key) { return settings.contains(key); };
  if (std::ranges::none_of(keys(), has)) return {};
  if (!has("block") || has("grid") == has("cover")) throw Error(Code::BadFirstLine);
  LaunchRule rule;
  rule.launch.block = dimensionsOf("block", settings.take("block"), 0);
  if (has("grid")) rule.launch.grid = dimensionsOf("grid", settings.take("grid"), 0);
  if (has("cover")) rule.cover = dimensionsOf("cover", settings.take("cover"), 1);
  if (has("shared")) {
    rule.launch.sharedBytes =
        static_cast<int>(parseWholeNumber("shared", settings.take("shared"), 0, largestSetting));
  }
  return rule;
}

Parameters LaunchRule::settings() const {
  const auto text = [](const Dim3& size) {
    return QString("%1,%2,%3").arg(size.x).arg(size.y).arg(size.z);
  };
  return {{"block", text(launch.block)},
          {cover ? "cover" : "grid", text(cover.value_or(launch.grid))},
          {"shared", QString::number(launch.sharedBytes)}};
}

Launch LaunchRule::over(const Extent& extent) const {
  if (!cover) return launch;
  const auto blocks = [](qint64 cells, int each) {
    return static_cast<int>(std::min(1 + (cells - 1) / each, largestSetting));
  };
  return {{blocks(extent.columns, cover->x), blocks(extent.rows, cover->y)},
          launch.block,
          launch.sharedBytes};
}

}  // namespace gpulab
