#include "ui/lessons/live_entries.h"

#include "gpu/exercises/first_line.h"

namespace gpulab {

BlockEntries entriesOf(const FencedBlock& block) {
  const QStringList keys{"experiment", "preset", "set",     "variants", "page",  "exercise",
                         "ask",        "expect", "diagram", "timeline", "lines", "steps"};
  BlockEntries entries;
  for (const auto& [number, text] : block.lines) {
    if (text.trimmed().isEmpty() || text.trimmed().startsWith('#')) continue;
    const qsizetype colon = text.indexOf(QRegularExpression("[:：]"));
    QString key = text.left(colon).normalized(QString::NormalizationForm_KC).trimmed().toLower();
    if (key == "variant") key = "variants";
    if (colon < 0 || !keys.contains(key)) throw lessonError(number, "key", {{key::choices, keys}});
    if (entries.contains(key) && key != "expect" && key != "set")
      throw lessonError(number, "twice", {{key::valueText, key}});
    const QString value = text.mid(colon + 1).trimmed();
    entries.insert(key, {number, key == "ask" || key == "timeline"
                                     ? value
                                     : value.normalized(QString::NormalizationForm_KC).toLower()});
  }
  return entries;
}

void withEntry(const BlockEntries& entries, const QString& key,
               const std::function<void(const QString&)>& use) {
  QList<LessonLine> lines = entries.values(key);
  std::ranges::sort(lines, {}, &LessonLine::number);
  for (const LessonLine& entry : std::as_const(lines))
    atLine(entry.number, [&] { use(entry.text); });
}

Parameters settingsTyped(QString typed, const QString& example) {
  const auto settings = settingsOf(typed.replace(QRegularExpression("[,;] *(?=[a-z])"), " "));
  if (!settings) throw lessonError(0, "form", {{key::example, example}});
  return *settings;
}

}  // namespace gpulab
