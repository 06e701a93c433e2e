// An exercise as parsed from a teacher's file or a student's copy, and the lists of built-in
// exercises and puzzles.
#pragma once

#include <variant>

#include "gpu/compiler/signature.h"
#include "gpu/exercises/first_line.h"

namespace gpulab {

// A task that asks for a kernel of a built-in experiment. `settings` holds `like` and the
// experiment's parameters, from the first line.
struct ExperimentTask {
  QString experiment;
  Parameters settings;
};

// A task whose arrays and signature the exercise declares itself, with no experiment behind it.
struct CustomTask {
  struct Array {
    // Evaluates `extents` at this size. Throws Error if the array is empty or exceeds `mostCells`.
    Extent extentAt(const Parameters& size, qint64 mostCells) const;

    QString name;
    QStringList extents;  // Sums of products, such as "n+1". Rows come before columns.
    std::optional<std::pair<double, double>> range{};  // The range of an input's random values.
    bool zeroed = false;
  };

  const Array* input(const QString& name) const;
  const Array* output(const QString& name) const;
  // The inputs and then the outputs. An array that is both (changed in place) is listed once.
  QList<Array> arrays() const;
  // Whether this array is a __constant__ or __device__ variable rather than a parameter.
  bool isVariable(const QString& name) const { return !signature.parameterNames().contains(name); }

  compiler::Signature signature{};
  QList<Array> inputs{}, outputs{};
  Array covered{};
  QMap<QString, double> values{};
  qint64 seed = 1;
  std::optional<double> tolerance{};
  QString generator{}, checker{};  // The names of the teacher's host functions, if any.
  bool inHostMemory = false;
};

// An exercise file. Its `//!` lines declare a custom task, or set sizes and limits for an
// experiment. The teacher's file holds a reference solution; a student's copy holds only that
// solution's outputs.
struct Exercise {
  static constexpr int mostCells = 1 << 16, mostTimedCells = 1 << 26, mostSizes = 8;
  // When the answer is a whole program, a case's "size" has only this key. Its value gives the
  // command-line arguments and standard input.
  static constexpr auto runKey = "run";

  enum class Form { Kernel, Function, Program };
  struct Solution {
    QString name;
    std::optional<LaunchRule> launch{};
  };
  struct Waiver {
    QString kind, array;  // An empty `array` matches every array.
  };

  // Throws Error.
  static Exercise parse(const QString& text);
  static bool isDeclaredIn(const QString& text);

  // The text in `language`, or else the untranslated text.
  QString title(const QString& language) const;
  QString task(const QString& language) const;
  // From the gentlest to the one that all but gives the answer.
  QStringList hints(const QString& language) const;
  // Null if the exercise is set on an experiment.
  const CustomTask* custom() const { return std::get_if<CustomTask>(&subject); }
  Form form() const;

  QString text{};
  QString id{};
  std::optional<LaunchRule> launch{};
  bool hasFixedLaunch = false;
  QMap<QString, QString> prose{};  // By key, such as "task-ja".
  QList<Parameters> sizes{}, hiddenSizes{}, timedSizes{};
  QList<double> points{};
  double overLimitShare = 0;
  QMap<QString, qint64> limits{};  // Absolute limits, which apply at the first size only.
  QMap<QString, double> ratios{};  // Limits as multiples of the reference's cost, at every size.
  QList<Waiver> waivers{};
  QList<Solution> solutions{};  // The last is the reference.
  std::variant<ExperimentTask, CustomTask> subject{};

  // A student's copy has no reference solution, and carries its stored outputs and key instead. The
  // outputs are keyed by the size as text ("n=1000").
  bool hasReference = true;
  QMap<QString, QByteArray> storedOutputs{};
  QByteArray storedKey{};
};

// The ids of the exercises that ship with GPU Lab, in teaching order.
QStringList builtInExercises();
// The ids of the puzzles: beginners' exercises on a few integers each, with hints.
QStringList builtInPuzzles();
bool isBuiltInExercise(const QString& id);  // True for puzzles too.
// Loads an exercise by its built-in id or its path. Throws Error.
Exercise openExercise(const QString& idOrPath);
// The path of NAME.starter.cu next to the exercise's NAME.cu. Empty if it has no such name.
QString starterPathOf(const QString& idOrPath);
// The text of that file, if it exists.
std::optional<QString> starterBeside(const QString& idOrPath);

}  // namespace gpulab
