#include "gpu/exercises/exercise.h"

#include <QFile>
#include <QRegularExpression>
#include <cmath>

#include "gpu/exercises/kernel_file.h"
#include "gpu/text_file.h"

namespace gpulab {
namespace {

using Pattern = QRegularExpression;

// The error shows how such a line should look.
[[noreturn]] void refuse(const QString& key, int line = 0) {
  static const QMap<QString, QString> examples{
      {"sizes", "sizes: n=1000; n=1; n=257"},
      {"input", "input: a[n] from -1 to 1"},
      {"output", "output: c[n]"},
      {"covers", "covers: [height][width]"},
      {"value", "value: alpha=2.5"},
      {"seed", "seed: 2026"},
      {"tolerance", "tolerance: 1e-5"},
      {"limit", "limit: sectors=400 wavefronts=100 atomics=8"},
      {"signature", "signature: __global__ void add(const float* a, float* c, int n)"},
      {"expected", "expected: n=1000"}};
  QVariantMap details{{"line", line}};
  if (examples.contains(key)) {
    details["example"] = "//! " + examples[key];
  } else {
    details["choices"] = QStringList{"title", "task"} + examples.keys();
  }
  throw Error(Code::BadExercise, details);
}

class ExerciseReader {
 public:
  ExerciseReader(Exercise& exercise, CustomTask& task) : exercise_(exercise), task_(task) {}

  void read(const QString& text, int line) {
    static const Pattern keyed(R"(^\s*([\w-]+)\s*[:：]\s*(.*?)\s*$)");
    static const Pattern prose("^(title|task)(-[a-z]{2})?$");
    line_ = line;

    const auto match = keyed.match(text);
    if (!match.hasMatch() && key_ == "expected") {
      task_.expected[size_] += QByteArray::fromBase64(text.toLatin1());
      return;
    }
    // Some write their own comments like this.
    static const Pattern colonLeftOut(
        R"(^\s*(sizes|input|output|covers|value|seed|tolerance|limit)\b)");
    if (!match.hasMatch() && !text.contains(colonLeftOut)) return;
    key_ = (match.hasMatch() ? match : colonLeftOut.match(text)).captured(1).toLower();
    require(match.hasMatch());
    if (key_.contains(prose)) {
      QString& joined = exercise_.prose[key_];
      joined += (joined.isEmpty() || key_.endsWith("-ja") ? "" : " ") + match.captured(2);
    } else {
      declare(match.captured(2).normalized(QString::NormalizationForm_KC).replace("−", "-"));
    }
  }

 private:
  void require(bool condition) const {
    if (!condition) refuse(key_, line_);
  }

  Parameters settings(const QString& words) const {
    static const Pattern parting(R"(,\s*(?=\w+\s*=))");
    const auto found = settingsOf(QString(words).replace(parting, " "));
    require(found.has_value());
    return *found;
  }

  // A comma is a decimal one, except that "1,000" could be either.
  double number(QString text) const {
    static const Pattern grouped(R"([1-9]\d{0,2},\d{3}$)");
    bool valid = !text.contains(grouped);
    const double value = valid ? text.replace(',', '.').toDouble(&valid) : 0;
    require(valid && std::abs(value) <= 1e9);
    return value;
  }

  CustomTask::Array array(const QString& text) const {
    static const Pattern shape(
        R"(^(\w*)\s*\[([\w\s*+-]+)\]\s*(?:\[([\w\s*+-]+)\])?[\s,]*(?:from\s+(\S+)\s+to\s+(\S+)|(zeroed))?$)");
    const auto match = shape.match(text);
    require(match.hasMatch() && (key_ == "input") == match.hasCaptured(4));
    CustomTask::Array found{.name = match.captured(1), .zeroed = match.hasCaptured(6)};
    for (const int axis : {2, 3}) {
      if (match.hasCaptured(axis)) found.extents << match.captured(axis).simplified().remove(' ');
    }
    if (key_ != "input") return found;
    found.low = number(match.captured(4));
    found.high = number(match.captured(5));
    require(found.low <= found.high);
    return found;
  }

  void declare(const QString& text) {
    if (key_ == "sizes") {
      for (const QString& words : text.split(';', Qt::SkipEmptyParts))
        exercise_.sizes << settings(words);
      for (const Parameters& size : std::as_const(exercise_.sizes))
        require(!exercise_.custom() || size.keys() == exercise_.sizes.first().keys());
      if (exercise_.sizes.size() > Exercise::mostSizes)
        throw Error(Code::BadExercise, {{"line", line_}, {"most_sizes", Exercise::mostSizes}});
    } else if (key_ == "input") {
      task_.inputs << array(text);
    } else if (key_ == "output" || key_ == "covers") {
      CustomTask::Array& which = key_ == "output" ? task_.output : task_.covered;
      require(which.extents.isEmpty());
      which = array(text);
    } else if (key_ == "value") {
      const Parameters given = settings(text);
      for (const QString& name : given.keys()) task_.values[name] = number(given[name]);
    } else if (key_ == "limit") {
      const Parameters given = settings(text);
      for (const QString& name : given.keys()) {
        require(QStringList{"sectors", "wavefronts", "atomics"}.contains(name) &&
                !exercise_.limits.contains(name));
        exercise_.limits[name] = parseWholeNumber(name, given[name], 0, 1'000'000'000);
      }
    } else if (key_ == "seed") {
      task_.seed = parseWholeNumber(key_, text, 0, 1'000'000'000);
    } else if (key_ == "tolerance") {
      task_.tolerance = number(text);
      require(task_.tolerance >= 0);
    } else if (key_ == "signature") {
      task_.signature = compiler::Signature::of(text + "{}");
      require(!task_.signature.name.isEmpty());
      exercise_.hasReference = false;
    } else {
      require(key_ == "expected");
      size_ = asWords(settings(text));
    }
  }

  Exercise& exercise_;
  CustomTask& task_;
  QString key_, size_;
  int line_ = 0;
};

void matchParameter(const Exercise& exercise, CustomTask& task,
                    const compiler::Signature::Parameter& parameter) {
  const bool whole = QStringList{"int", "unsigned", "unsigned int"}.contains(parameter.type);
  CustomTask::Array* array = parameter.name == task.output.name ? &task.output : nullptr;
  for (CustomTask::Array& input : task.inputs) {
    if (input.name == parameter.name) array = &input;
  }
  const bool scalar = task.values.contains(parameter.name) ||
                      (whole && exercise.sizes.first().contains(parameter.name));
  if ((!whole && parameter.type != "float") || !(parameter.pointer ? array != nullptr : scalar))
    throw Error(Code::BadExercise, {{"parameter", parameter.name}});
  if (array) array->type = whole ? CellType::Int : CellType::Float;
}

// Ties the declarations of a custom task to its kernel.
void complete(Exercise& exercise, CustomTask& task) {
  if (exercise.sizes.isEmpty()) refuse("sizes");
  if (task.output.name.isEmpty()) refuse("output");
  if (task.signature.name.isEmpty()) task.signature = compiler::Signature::of(exercise.text);
  if (task.signature.name.isEmpty()) throw Error(Code::BadExercise);
  if (task.covered.extents.isEmpty()) task.covered = task.output;
  for (const auto& parameter : std::as_const(task.signature.parameters))
    matchParameter(exercise, task, parameter);
  if (!task.tolerance) task.tolerance = task.output.type == CellType::Float ? 1e-5 : 0;

  const QList<CustomTask::Array> arrays = task.inputs + QList{task.output};
  for (const CustomTask::Array& array : arrays) {
    if (!task.signature.parameterNames().contains(array.name))
      throw Error(Code::BadExercise, {{"unused", array.name}});
  }
  for (Parameters& size : exercise.sizes) {
    for (const auto& [key, value] : size.asKeyValueRange())
      value = QString::number(parseWholeNumber(key, value, 1, Exercise::mostCells));
    for (const CustomTask::Array& array : arrays + QList{task.covered}) array.extentAt(size);
    const auto [columns, rows] = task.output.extentAt(size);
    if (!exercise.hasReference && task.expected.value(asWords(size)).size() != 4 * columns * rows)
      throw Error(Code::NoReference);
  }
}

QString pathOf(const QString& idOrPath) {
  return builtInExercises().contains(idOrPath) ? ":/exercises/" + idOrPath + ".cu" : idOrPath;
}

}  // namespace

Extent CustomTask::Array::extentAt(const Parameters& size) const {
  static const Pattern term(R"(([+-]?)([^+-]+))");
  QList<double> sides;
  for (const QString& sum : extents) {
    double total = 0;
    for (const auto& match : term.globalMatch(sum)) {
      double product = match.captured(1) == "-" ? -1 : 1;
      for (const QString& factor : match.captured(2).split('*')) {
        bool valid = false;
        product *= size.value(factor, factor).toUInt(&valid);
        if (!valid) throw Error(Code::UnknownParameter, {{"id", factor}, {"choices", size.keys()}});
      }
      total += product;
    }
    sides << total;
  }
  const double rows = sides.size() > 1 ? sides.first() : 1;
  if (!std::isfinite(rows * sides.last()) || rows < 1 || sides.last() < 1 ||
      rows * sides.last() > Exercise::mostCells)
    throw Error(Code::BadExercise,
                {{"array", name}, {"at", asWords(size)}, {"maximum", Exercise::mostCells}});
  return {static_cast<qint64>(sides.last()), static_cast<qint64>(rows)};
}

bool Exercise::isDeclaredIn(const QString& text) {
  static const Pattern declaration(R"(^[ \t]*//![ \t]*(sizes|input|output|limit)[ \t]*[:：])",
                                   Pattern::MultilineOption | Pattern::CaseInsensitiveOption);
  const Parameters settings = firstLineOf(text).value_or(Parameters());
  return settings.contains("exercise") &&
         (settings.contains("experiment") || text.contains(declaration));
}

Exercise Exercise::parse(const QString& text) {
  Parameters settings = firstLineOf(text).value_or(Parameters());
  const QString id = settings.take("exercise");
  const QString experiment = settings.take("experiment");
  Exercise exercise{
      .text = text, .id = id.isEmpty() ? experiment : id, .launch = LaunchRule::takeFrom(settings)};
  if (exercise.id.isEmpty() || (!exercise.launch && !settings.contains("like"))) {
    throw Error(Code::BadFirstLine, {{"first_line", "// exercise=vector-add cover=256 block=256"}});
  }
  exercise.subject = CustomTask{};
  if (!experiment.isEmpty()) exercise.subject = ExperimentTask{experiment, settings};

  CustomTask task;
  ExerciseReader reader(exercise, task);

  for (int line = 0; const QString& each : text.split('\n')) {
    ++line;
    // Nothing else would show that a limit is not in force.
    static const Pattern mistypedLimit(
        R"(^\s*//(?!!)[/! ]*limit\s*:\s*(sectors|wavefronts|atomics)\s*=)");
    if (each.contains(mistypedLimit)) refuse("limit", line);
    if (each.trimmed().startsWith("//!")) reader.read(each.trimmed().mid(3), line);
  }
  if (exercise.custom()) {
    complete(exercise, task);
    exercise.subject = task;
  }
  return exercise;
}

QString Exercise::title(const QString& language) const {
  return prose.value("title-" + language, prose.value("title", id));
}

QString Exercise::task(const QString& language) const {
  return prose.value("task-" + language, prose.value("task"));
}

QStringList builtInExercises() {
  return {"vector-add", "stencil", "sum", "histogram", "prefix-sum"};
}

Exercise openExercise(const QString& idOrPath) {
  if (!idOrPath.contains('.') && !QFile::exists(pathOf(idOrPath)))
    throw Error(Code::UnknownExercise, {{"id", idOrPath}, {"choices", builtInExercises()}});
  return namingFile(idOrPath,
                    [&] { return Exercise::parse(asCompiled(readKernelText(pathOf(idOrPath)))); });
}

std::optional<QString> starterBeside(const QString& idOrPath) {
  const QString path = pathOf(idOrPath).chopped(2) + "starter.cu";
  if (!QFile::exists(path)) return {};
  return namingFile(path, [&] { return readKernelText(path); });
}

}  // namespace gpulab
