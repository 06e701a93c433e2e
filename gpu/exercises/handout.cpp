#include "gpu/exercises/handout.h"

#include "gpu/exercises/kernel_file.h"

namespace gpulab {

QString handout(const Exercise& exercise, const std::optional<QString>& starter) {
  const KernelFile reference =
      parseKernelFile(exercise.text, {}, std::make_shared<Exercise>(exercise));
  const QString signature = reference.signature().text();
  Parameters settings = firstLineOf(exercise.text).value();
  settings["exercise"] = exercise.id;
  QString body = signature + " {\n  \n}";
  if (starter) {
    const auto given = firstLineOf(*starter);
    body = withoutFirstLine(*starter);
    for (const QString& key : LaunchRule::keys()) {
      if (!given || !given->contains("block")) break;
      settings.remove(key);
      if (given->contains(key)) settings[key] = given->value(key);
    }
  }

  QStringList lines{"// " + asWords(settings)};
  for (const QString& line : exercise.text.split('\n')) {
    if (line.trimmed().startsWith("//!")) lines << line.trimmed();
  }

  const CustomTask* task = exercise.custom();
  if (task) lines << "//! signature: " + signature;
  lines << "" << body.trimmed() << "";
  const QMap<QString, QByteArray> outputs = task ? task->expected : QMap<QString, QByteArray>();
  for (const auto& [size, cells] : outputs.asKeyValueRange()) {
    constexpr int bytesInLine = 72;
    lines << "//! expected: " + size;
    for (qsizetype at = 0; at < cells.size(); at += bytesInLine)
      lines << "//! " + QString::fromLatin1(cells.mid(at, bytesInLine).toBase64());
  }

  // The student needs room too.
  constexpr qint64 largest = largestKernelBytes - (32 << 10);
  const QString text = lines.join('\n') + '\n';
  if (text.toUtf8().size() > largest) throw Error(Code::BadExercise, {{"largest_copy", largest}});
  return text;
}

}  // namespace gpulab
