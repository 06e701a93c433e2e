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
  explicit ExerciseReader(Exercise& exercise) : exercise_(exercise) {}

  void read(const QString& text, int line) {
    static const Pattern keyed(R"(^\s*([\w-]+)\s*[:：]\s*(.*?)\s*$)");
    static const Pattern prose("^(title|task)(-[a-z]{2})?$");
    line_ = line;

    const auto match = keyed.match(text);
    if (!match.hasMatch() && key_ == "expected") {
      exercise_.expected[size_] += QByteArray::fromBase64(text.toLatin1());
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

  Exercise::Array array(const QString& text) const {
    static const Pattern shape(
        R"(^(\w*)\s*\[([\w\s*+-]+)\]\s*(?:\[([\w\s*+-]+)\])?[\s,]*(?:from\s+(\S+)\s+to\s+(\S+)|(zeroed))?$)");
    const auto match = shape.match(text);
    require(match.hasMatch() && (key_ == "input") == match.hasCaptured(4));
    Exercise::Array found{.name = match.captured(1), .zeroed = match.hasCaptured(6)};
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
        require(!exercise_.experiment.isEmpty() || size.keys() == exercise_.sizes.first().keys());
      if (exercise_.sizes.size() > Exercise::mostSizes)
        throw Error(Code::BadExercise, {{"line", line_}, {"most_sizes", Exercise::mostSizes}});
    } else if (key_ == "input") {
      exercise_.inputs << array(text);
    } else if (key_ == "output" || key_ == "covers") {
      Exercise::Array& which = key_ == "output" ? exercise_.output : exercise_.covered;
      require(which.extents.isEmpty());
      which = array(text);
    } else if (key_ == "value") {
      const Parameters given = settings(text);
      for (const QString& name : given.keys()) exercise_.values[name] = number(given[name]);
    } else if (key_ == "limit") {
      const Parameters given = settings(text);
      for (const QString& name : given.keys()) {
        require(QStringList{"sectors", "wavefronts", "atomics"}.contains(name) &&
                !exercise_.limits.contains(name));
        exercise_.limits[name] = parseWholeNumber(name, given[name], 0, 1'000'000'000);
      }
    } else if (key_ == "seed") {
      exercise_.seed = parseWholeNumber(key_, text, 0, 1'000'000'000);
    } else if (key_ == "tolerance") {
      exercise_.tolerance = number(text);
      require(exercise_.tolerance >= 0);
    } else if (key_ == "signature") {
      exercise_.signature = compiler::Signature::of(text + "{}");
      require(!exercise_.signature.name.isEmpty());
      exercise_.hasReference = false;
    } else {
      require(key_ == "expected");
      size_ = asWords(settings(text));
    }
  }

  Exercise& exercise_;
  QString key_, size_;
  int line_ = 0;
};

void matchParameter(Exercise& exercise, const compiler::Signature::Parameter& parameter) {
  const bool whole = QStringList{"int", "unsigned", "unsigned int"}.contains(parameter.type);
  Exercise::Array* array = parameter.name == exercise.output.name ? &exercise.output : nullptr;
  for (Exercise::Array& input : exercise.inputs) {
    if (input.name == parameter.name) array = &input;
  }
  const bool scalar = exercise.values.contains(parameter.name) ||
                      (whole && exercise.sizes.first().contains(parameter.name));
  if ((!whole && parameter.type != "float") || !(parameter.pointer ? array != nullptr : scalar))
    throw Error(Code::BadExercise, {{"parameter", parameter.name}});
  if (array) array->type = whole ? CellType::Int : CellType::Float;
}

// Ties the declarations of a problem of its own to its kernel.
void complete(Exercise& exercise) {
  if (exercise.sizes.isEmpty()) refuse("sizes");
  if (exercise.output.name.isEmpty()) refuse("output");
  if (exercise.signature.name.isEmpty())
    exercise.signature = compiler::Signature::of(exercise.text);
  if (exercise.signature.name.isEmpty()) throw Error(Code::BadExercise);
  if (exercise.covered.extents.isEmpty()) exercise.covered = exercise.output;
  for (const auto& parameter : std::as_const(exercise.signature.parameters))
    matchParameter(exercise, parameter);
  if (!exercise.tolerance) exercise.tolerance = exercise.output.type == CellType::Float ? 1e-5 : 0;

  const QList<Exercise::Array> arrays = exercise.inputs + QList{exercise.output};
  for (const Exercise::Array& array : arrays) {
    if (!exercise.signature.parameterNames().contains(array.name))
      throw Error(Code::BadExercise, {{"unused", array.name}});
  }
  for (Parameters& size : exercise.sizes) {
    for (const auto& [key, value] : size.asKeyValueRange())
      value = QString::number(parseWholeNumber(key, value, 1, Exercise::mostCells));
    for (const Exercise::Array& array : arrays + QList{exercise.covered}) array.extentAt(size);
    const auto [columns, rows] = exercise.output.extentAt(size);
    if (!exercise.hasReference &&
        exercise.expected.value(asWords(size)).size() != 4 * columns * rows)
      throw Error(Code::NoReference);
  }
}

QString pathOf(const QString& idOrPath) {
  return builtInExercises().contains(idOrPath) ? ":/exercises/" + idOrPath + ".cu" : idOrPath;
}

}  // namespace

Extent Exercise::Array::extentAt(const Parameters& size) const {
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
      rows * sides.last() > mostCells)
    throw Error(Code::BadExercise,
                {{"array", name}, {"at", asWords(size)}, {"maximum", mostCells}});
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
  Exercise exercise{.text = text, .settings = firstLineOf(text).value_or(Parameters())};
  exercise.id = exercise.settings.take("exercise");
  exercise.experiment = exercise.settings.take("experiment");
  exercise.launch = LaunchRule::takeFrom(exercise.settings);
  if ((exercise.id.isEmpty() && exercise.experiment.isEmpty()) ||
      (!exercise.launch && !exercise.settings.contains("like"))) {
    throw Error(Code::BadFirstLine, {{"first_line", "// exercise=vector-add cover=256 block=256"}});
  }
  if (exercise.id.isEmpty()) exercise.id = exercise.experiment;

  ExerciseReader reader(exercise);

  for (int line = 0; const QString& each : text.split('\n')) {
    ++line;
    // Nothing else would show that a limit is not in force.
    static const Pattern mistypedLimit(
        R"(^\s*//(?!!)[/! ]*limit\s*:\s*(sectors|wavefronts|atomics)\s*=)");
    if (each.contains(mistypedLimit)) refuse("limit", line);
    if (each.trimmed().startsWith("//!")) reader.read(each.trimmed().mid(3), line);
  }
  if (exercise.experiment.isEmpty()) complete(exercise);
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
