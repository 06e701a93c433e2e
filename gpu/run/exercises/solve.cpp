#include "gpu/run/exercises/solve.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

#include "gpu/compiler/compiler.h"
#include "gpu/compiler/outline.h"
#include "gpu/exercises/comparison.h"
#include "gpu/results/json_names.h"
#include "gpu/run/compile_kernel.h"
#include "gpu/run/exercises/host_job.h"
#include "gpu/run/exercises/judge.h"

namespace gpulab {
namespace {

using compiler::ValueType;

[[noreturn]] void refuseReference(const Finding& finding) {
  throw Error(Code::FaultyReference,
              {{key::kind, json::nameOf(finding.cause)}, {key::line, finding.line()}});
}

// Only the compiler knows what a typedef stands for and how large a struct is. We instantiate a
// kernel template with each unknown type and its sizeof, and read both from the mangled name.
void resolveTypes(const QString& text, QMap<QString, ValueType>& types, const Stop& stop) {
  QStringList unknown;
  QString probes = "\n\ntemplate <int, typename, int> __global__ void gpulabType() {}\n";
  for (const auto& [name, type] : types.asKeyValueRange()) {
    if (type.isNumber()) continue;
    probes += QString("template __global__ void gpulabType<%1, %2, sizeof(%2)>();\n")
                  .arg(unknown.size())
                  .arg(type.name);
    unknown << name;
  }
  if (unknown.isEmpty()) return;
  const compiler::Compiled compiled = compiler::compile(text + probes, stop);
  if (!compiled.errors.isEmpty()) refuseReference(compiled.errors.first());

  static const QRegularExpression entry(R"(\.entry\s+(\w*gpulabType\w*))");
  static const QRegularExpression arguments(R"(<(\d+), (.*), (\d+)>)");
  for (const auto& match : entry.globalMatch(compiled.ptx.optimised)) {
    const auto parts = arguments.match(compiler::demangled(match.captured(1)));
    ValueType& type = types[unknown.value(parts.captured(1).toInt())];
    const ValueType real = ValueType::named(parts.captured(2));
    type = real.isNumber() ? real : ValueType{type.name, parts.captured(3).toInt()};
  }
}

QString typeOfVariable(const QString& text, const QString& name) {
  static const QRegularExpression qualifier(
      R"(\b(__constant__|__device__|static|const|struct)\b|__align__\s*\(\w+\))");
  for (const compiler::Declaration& each : compiler::outline(text)) {
    if (each.onDevice && each.names.contains(name))
      return each.code
          .left(each.code.indexOf(QRegularExpression("\\b" + each.names.first() + "\\b")))
          .remove(qualifier)
          .simplified();
  }
  return {};
}

// The seed of the hidden cases. It hashes the teacher's whole file, so a student cannot derive it
// from the visible seed.
qint64 hiddenSeedOf(const Exercise& exercise, qint64 seed) {
  const QByteArray digest = QCryptographicHash::hash(
      exercise.text.toUtf8() + QByteArray::number(seed), QCryptographicHash::Sha256);
  return qFromLittleEndian<quint32>(digest.constData()) / 2;
}

QList<Case> casesOf(const KernelFile& file) {
  const Exercise& exercise = *file.exercise;
  const QList<Parameters> listed =
      file.custom() ? exercise.sizes : referenceOf(file.exercise).sizes();
  QList<Case> cases;
  // A size that the user asked for, but the exercise does not list, earns no points.
  for (const Parameters& size : file.sizes() + listed) {
    const qsizetype index = listed.indexOf(size);
    if (std::ranges::count(cases, size, &Case::size) == 0)
      cases << Case{.size = size, .points = index < 0 ? 0 : exercise.points.value(index, 1)};
  }
  for (qsizetype index = listed.size(); Parameters size : exercise.hiddenSizes) {
    if (file.experiment) size = file.experiment->change(listed.last(), size);
    cases << Case{.size = size, .isHidden = true, .points = exercise.points.value(index++, 1)};
  }
  return cases;
}

}  // namespace

KernelFile referenceOf(const std::shared_ptr<const Exercise>& exercise,
                       const Parameters& overrides) {
  KernelFile reference = parseKernelFile(exercise->text, overrides, exercise);
  reference.launch = exercise->launch;
  return reference;
}

AnswerKey emptyKeyOf(const KernelFile& reference, const AttemptOptions& setting) {
  if (!reference.custom()) return {};
  const CustomTask& task = *reference.custom();
  AnswerKey key{.signature = task.signature, .checker = task.checker};
  if (!task.checker.isEmpty()) key.checkerSource = reference.text;
  if (task.signature.isKernel && task.signature.isTemplate) {
    const CompiledKernel compiled = compileKernel(reference, task.signature, setting.stop);
    if (!compiled.errors.isEmpty()) refuseReference(compiled.errors.first());
    key.signature = compiled.signature;
  }
  for (const auto& parameter : std::as_const(key.signature.parameters))
    key.types[parameter.name] = ValueType::named(parameter.type);
  for (const CustomTask::Array& array : task.inputs) {
    if (task.isVariable(array.name))
      key.types[array.name] = ValueType::named(typeOfVariable(reference.text, array.name));
  }
  resolveTypes(reference.text, key.types, setting.stop);

  for (auto& parameter : key.signature.parameters) {
    const ValueType type = key.types[parameter.name];
    parameter.type = type.name;
    if (!parameter.pointer && (!type.isNumber() || type.parts > 1))
      throw Error(Code::BadExercise, {{key::parameter, parameter.name}});
  }
  for (const auto& [name, type] : key.types.asKeyValueRange()) {
    const bool lacksCode = (task.input(name) && task.generator.isEmpty()) ||
                           (task.output(name) && task.checker.isEmpty());
    if (!type.isNumber() && lacksCode) throw Error(Code::BadExercise, {{key::structure, name}});
  }
  return key;
}

AnswerKey unsolvedKeyOf(const KernelFile& file, const AttemptOptions& setting,
                        std::optional<qint64> seed) {
  const Exercise& exercise = *file.exercise;
  AnswerKey key = emptyKeyOf(referenceOf(file.exercise), setting);
  key.cases = casesOf(file);
  if (!file.custom() || file.form() == Exercise::Form::Program) return key;
  const qint64 shown = seed.value_or(file.custom()->seed);
  for (Case& each : key.cases)
    each.inputs = inputsOf(exercise, key, each.size,
                           each.isHidden ? hiddenSeedOf(exercise, shown) : shown, setting);
  return key;
}

AnswerKey solve(const KernelFile& file, const AttemptOptions& setting, std::optional<qint64> seed) {
  const Exercise& exercise = *file.exercise;
  if (!exercise.hasReference) {
    if (seed) throw Error(Code::NoReference);
    AnswerKey key = AnswerKey::storedIn(exercise);
    const QList<Case> stored = std::exchange(key.cases, casesOf(file));
    for (Case& each : key.cases) {
      const auto found = std::ranges::find(stored, each.size, &Case::size);
      if (found != stored.end())
        each = {each.size,       false,        each.points, found->inputs,
                found->expected, found->slack, found->costs};
    }
    return key;
  }

  AnswerKey key = unsolvedKeyOf(file, setting, seed);
  // An experiment has its own right answers, and such an exercise may have no kernel at all.
  if (!file.custom() && exercise.ratios.isEmpty()) return key;

  AttemptOptions plain = setting;
  plain.keepsLaunches = false;
  const KernelFile reference = referenceOf(file.exercise);
  const CompiledAnswer contender = compileAnswer(reference, key, plain);
  if (!contender.errors.isEmpty()) refuseReference(contender.errors.first());
  for (Case& each : key.cases) {
    const Attempt attempt = contender.attempt(each, judgeOf(exercise, key, each, plain));
    for (const Finding& finding : attempt.check.log.findings) {
      if (!isWaived(exercise, finding)) refuseReference(finding);
    }
    each.expected = attempt.outputs;
    each.costs = attempt.costs;
    if (file.custom())
      each.slack = slackOf(*file.custom(), key, each, [&](const Case& nudged) {
        return contender.attempt(nudged, {}).outputs;
      });
  }
  return key;
}

}  // namespace gpulab
