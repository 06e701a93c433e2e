#include "gpu/exercises/exercise.h"

#include <QFile>
#include <QRegularExpression>
#include <cmath>

#include "gpu/compiler/outline.h"
#include "gpu/exercises/declarations.h"
#include "gpu/exercises/kernel_file.h"
#include "gpu/text_file.h"

namespace gpulab {
namespace {

const CustomTask::Array* arrayNamed(const QList<CustomTask::Array>& arrays, const QString& name) {
  const auto found = std::ranges::find(arrays, name, &CustomTask::Array::name);
  return found == arrays.end() ? nullptr : &*found;
}

compiler::Signature functionNamed(const QString& name, const QString& text) {
  const QList<compiler::Signature> all = compiler::Signature::allIn(text);
  const auto found = std::ranges::find(all, name, &compiler::Signature::name);
  if (found == all.end()) throw Error(Code::BadExercise, {{key::undefined, name}});
  return *found;
}

// Checks the declared arrays against the file's device variables. A __constant__ array that no
// input fills is refused: it would stay zero, and so would the reference's answers.
void matchVariables(const Exercise& exercise, const CustomTask& task) {
  using Kind = compiler::Declaration::Kind;
  QStringList variables;
  for (const compiler::Declaration& each : compiler::outline(exercise.text)) {
    if (!each.onDevice || (each.kind != Kind::Constant && each.kind != Kind::Variable)) continue;
    variables << each.names;
    if (each.code.contains("__constant__") && !each.code.contains(QRegularExpression("[={]")) &&
        task.signature.isKernel && !task.input(each.names.value(0)))
      throw Error(Code::BadExercise, {{key::unfilled, each.names.value(0)}});
  }
  for (const CustomTask::Array& array : task.arrays()) {
    if (task.isVariable(array.name) &&
        (!variables.contains(array.name) || task.output(array.name) || !task.signature.isKernel))
      throw Error(Code::BadExercise, {{key::unused, array.name}});
  }
}

void checkSizes(QList<Parameters>& sizes, const CustomTask& task, int mostCells) {
  for (Parameters& size : sizes) {
    for (const auto& [key, value] : size.asKeyValueRange())
      value = QString::number(parseWholeNumber(key, value, 1, mostCells));
    for (const CustomTask::Array& array : task.inputs + task.outputs + QList{task.covered})
      array.extentAt(size, mostCells);
    for (const CustomTask::Array& array : task.outputs) {
      if (task.input(array.name) && task.input(array.name)->extents != array.extents)
        refuseDeclaration("output");
    }
  }
}

// The last solution is the reference, and gives the task its signature.
void findReference(Exercise& exercise, CustomTask& task) {
  if (exercise.solutions.isEmpty())
    exercise.solutions = {{compiler::Signature::of(exercise.text).name}};
  if (exercise.solutions.last().name.isEmpty()) throw Error(Code::BadExercise);
  for (const Exercise::Solution& each : std::as_const(exercise.solutions))
    task.signature = functionNamed(each.name, exercise.text);
  for (const QString& name : {task.generator, task.checker}) {
    if (!name.isEmpty()) functionNamed(name, exercise.text);
  }
  if (exercise.solutions.last().launch) exercise.launch = exercise.solutions.last().launch;
}

// Each parameter must be a declared array, value or size.
void matchParameters(const Exercise& exercise, const CustomTask& task) {
  for (const auto& [type, name, pointer, constant] : task.signature.parameters) {
    if (pointer ? !task.input(name) && !task.output(name)
                : !task.values.contains(name) && !exercise.sizes.first().contains(name))
      throw Error(Code::BadExercise, {{key::parameter, name}});
  }
}

// Ties the declarations of a custom task to its code.
void complete(Exercise& exercise, CustomTask& task) {
  if (exercise.sizes.isEmpty()) refuseDeclaration("sizes");
  if (exercise.hasReference && !exercise.points.isEmpty() &&
      exercise.points.size() != exercise.sizes.size() + exercise.hiddenSizes.size())
    throw Error(Code::BadExercise,
                {{key::cases, exercise.sizes.size() + exercise.hiddenSizes.size()}});
  if (exercise.sizes.first().contains(Exercise::runKey)) exercise.solutions = {{"main"}};
  if (exercise.hasReference) findReference(exercise, task);
  if (task.signature.name == "main") return task.signature.parameters.clear();

  if (task.outputs.isEmpty()) refuseDeclaration("output");
  if (task.covered.extents.isEmpty()) task.covered = task.outputs.first();
  matchParameters(exercise, task);
  if (exercise.hasReference) {
    matchVariables(exercise, task);
    for (const CustomTask::Array& input : std::as_const(task.inputs)) {
      if (!input.range && task.generator.isEmpty()) refuseDeclaration("input");
    }
  }
  checkSizes(exercise.sizes, task, Exercise::mostCells);
  checkSizes(exercise.hiddenSizes, task, Exercise::mostCells);
  checkSizes(exercise.timedSizes, task, Exercise::mostTimedCells);
  for (const Parameters& size : std::as_const(exercise.sizes)) {
    if (!exercise.hasReference && !exercise.storedOutputs.contains(settingsText(size)))
      throw Error(Code::NoReference);
  }
}

QString pathOf(const QString& idOrPath) {
  if (builtInPuzzles().contains(idOrPath)) return ":/puzzles/" + idOrPath + ".cu";
  return builtInExercises().contains(idOrPath) ? ":/exercises/" + idOrPath + ".cu" : idOrPath;
}

}  // namespace

Extent CustomTask::Array::extentAt(const Parameters& size, qint64 mostCells) const {
  static const QRegularExpression term(R"(([+-]?)([^+-]+))");
  QList<double> sides;
  for (const QString& sum : extents) {
    double total = 0;
    for (const auto& match : term.globalMatch(sum)) {
      double product = match.captured(1) == "-" ? -1 : 1;
      for (const QString& factor : match.captured(2).split('*')) {
        bool valid = false;
        product *= size.value(factor, factor).toUInt(&valid);
        if (!valid)
          throw Error(Code::UnknownParameter, {{key::id, factor}, {key::choices, size.keys()}});
      }
      total += product;
    }
    sides << total;
  }
  const double rows = sides.size() > 1 ? sides.first() : 1;
  if (!std::isfinite(rows * sides.last()) || rows < 1 || sides.last() < 1 ||
      rows * sides.last() > static_cast<double>(mostCells))
    throw Error(Code::BadExercise,
                {{key::array, name}, {key::at, settingsText(size)}, {key::maximum, mostCells}});
  return {static_cast<qint64>(sides.last()), static_cast<qint64>(rows)};
}

const CustomTask::Array* CustomTask::input(const QString& name) const {
  return arrayNamed(inputs, name);
}

const CustomTask::Array* CustomTask::output(const QString& name) const {
  return arrayNamed(outputs, name);
}

QList<CustomTask::Array> CustomTask::arrays() const {
  QList<Array> all = inputs;
  for (const Array& each : outputs) {
    if (!input(each.name)) all << each;
  }
  return all;
}

Exercise::Form Exercise::form() const {
  if (!custom() || custom()->signature.isKernel) return Form::Kernel;
  return custom()->signature.name == "main" ? Form::Program : Form::Function;
}

bool Exercise::isDeclaredIn(const QString& text) {
  static const QRegularExpression declaration(
      R"(^[ \t]*//![ \t]*(sizes|input|output|limit|run)[ \t]*[:：])",
      QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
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
  const auto requireFirstLine = [](bool condition) {
    if (!condition)
      throw Error(Code::BadFirstLine,
                  {{key::firstLine, "// exercise=vector-add cover=256 block=256"}});
  };
  requireFirstLine(!exercise.id.isEmpty());
  exercise.subject = CustomTask{};
  if (!experiment.isEmpty()) exercise.subject = ExperimentTask{experiment, settings};

  CustomTask task;
  readDeclarations(exercise, task);
  if (exercise.custom()) {
    complete(exercise, task);
    exercise.subject = task;
  }
  requireFirstLine(exercise.launch || exercise.form() != Form::Kernel ||
                   (!exercise.custom() && settings.contains("like")));
  return exercise;
}

QString Exercise::title(const QString& language) const {
  return prose.value("title-" + language, prose.value("title", id));
}

QString Exercise::task(const QString& language) const {
  return prose.value("task-" + language, prose.value("task"));
}

QStringList Exercise::hints(const QString& language) const {
  QStringList all;
  for (int number = 1; prose.contains("hint" + QString::number(number)); ++number) {
    const QString key = "hint" + QString::number(number);
    all << prose.value(key + '-' + language, prose[key]);
  }
  return all;
}

QStringList builtInPuzzles() {
  return {"own-number", "add-ten", "guard",       "blocks",   "last-block", "few-threads",
          "copies",     "launch",  "branch",      "partner",  "rows",       "square",
          "flip",       "mirror",  "barrier",     "tree",     "warp-sum",   "window",
          "count",      "bins",    "running-sum", "multiply", "tiles"};
}

bool isBuiltInExercise(const QString& id) {
  return builtInExercises().contains(id) || builtInPuzzles().contains(id);
}

QStringList builtInExercises() {
  return {"vector-add",      "stencil",       "sum",        "histogram", "prefix-sum",
          "greyscale",       "convolution",   "large-scan", "merge",     "compaction",
          "sparse-multiply", "breadth-first", "overlap"};
}

Exercise openExercise(const QString& idOrPath) {
  if (!idOrPath.contains('.') && !QFile::exists(pathOf(idOrPath)))
    throw Error(Code::UnknownExercise, {{key::id, idOrPath}, {key::choices, builtInExercises()}});
  return namingFile(idOrPath,
                    [&] { return Exercise::parse(asCompiled(readKernelText(pathOf(idOrPath)))); });
}

QString starterPathOf(const QString& idOrPath) {
  const QString path = pathOf(idOrPath);
  return path.endsWith(".cu", Qt::CaseInsensitive) ? path.chopped(3) + ".starter.cu" : QString();
}

std::optional<QString> starterBeside(const QString& idOrPath) {
  const QString path = starterPathOf(idOrPath);
  if (!QFile::exists(path)) return {};
  return namingFile(path, [&] { return readKernelText(path); });
}

}  // namespace gpulab
