#include "gpu/exercises/handout.h"

#include <QRegularExpression>

#include "gpu/compiler/host_code.h"
#include "gpu/exercises/kernel_file.h"
#include "gpu/required.h"

namespace gpulab {

namespace {

QStringList inBase64(const QByteArray& bytes) {
  constexpr int bytesInLine = 72;
  QStringList lines;
  for (qsizetype at = 0; at < bytes.size(); at += bytesInLine)
    lines << "//! " + QString::fromLatin1(bytes.mid(at, bytesInLine).toBase64());
  return lines;
}

// An empty function with this signature, after the structs and device variables that it needs.
QString emptySolution(const Exercise& exercise, const AnswerKey& key, const QString& signature) {
  QSet<QString> needed;
  for (const auto& [name, type] : key.types.asKeyValueRange()) {
    if (!type.isNumber()) needed << type.name;
    if (exercise.custom()->isVariable(name)) needed << name;
  }
  return (needed.isEmpty() ? QString() : compiler::declarationsOf(needed, exercise.text) + "\n\n") +
         signature + " {\n  \n}";
}

QStringList answersOf(const Exercise& exercise, const AnswerKey& key) {
  QMap<QString, QByteArray> outputs;
  for (const Case& each : key.cases) {
    if (each.isHidden || !exercise.custom()) continue;
    for (const CustomTask::Array& array : exercise.custom()->outputs)
      outputs[settingsText(each.size)] += each.expected[array.name];
  }
  QStringList lines;
  for (const auto& [size, cells] : outputs.asKeyValueRange())
    lines << "//! expected: " + size << inBase64(cells);
  if (const QByteArray rest = key.packed(exercise); !rest.isEmpty())
    lines << "//! key:" << inBase64(rest);
  return lines;
}

}  // namespace

QString handout(const Exercise& exercise, const AnswerKey& key,
                const std::optional<QString>& starter) {
  const QString signature =
      (exercise.custom()
           ? key.signature
           : parseKernelFile(exercise.text, {}, std::make_shared<Exercise>(exercise)).signature())
          .text();
  Parameters settings = required(firstLineOf(exercise.text));
  settings["exercise"] = exercise.id;
  const auto takeLaunch = [&](const Parameters& given) {
    for (const QString& word : LaunchRule::keys()) {
      settings.remove(word);
      if (given.contains(word)) settings[word] = given[word];
    }
  };
  if (!exercise.solutions.isEmpty() && exercise.solutions.last().launch)
    takeLaunch(required(exercise.launch).settings());
  const Parameters ofStarter = firstLineOf(starter.value_or(QString())).value_or(Parameters());
  if (ofStarter.contains("block") && !exercise.hasFixedLaunch) takeLaunch(ofStarter);

  static const QRegularExpression teacherOnly(
      R"(^//!\s*(hidden|hidden-run|timed|solution|generator|checker)\s*[:：])",
      QRegularExpression::CaseInsensitiveOption);
  QStringList lines{"// " + settingsText(settings)};
  for (const QString& line : exercise.text.split('\n')) {
    if (line.trimmed().startsWith("//!") && !line.trimmed().contains(teacherOnly))
      lines << line.trimmed();
  }
  if (exercise.custom()) lines << "//! signature: " + signature;
  lines
      << ""
      << (starter ? withoutFirstLine(*starter) : emptySolution(exercise, key, signature)).trimmed()
      << "" << answersOf(exercise, key);

  // Leave room under the file size limit for the student's own code.
  constexpr qint64 largest = largestKernelBytes - (32 << 10);
  const QString text = lines.join('\n') + '\n';
  if (text.contains(QChar::ReplacementCharacter)) throw Error(Code::NotUnicode);
  if (text.toUtf8().size() > largest) throw Error(Code::BadExercise, {{key::largestCopy, largest}});
  return text;
}

}  // namespace gpulab
