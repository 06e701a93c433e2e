#pragma once

#include <variant>

#include "gpu/compiler/signature.h"
#include "gpu/exercises/first_line.h"

namespace gpulab {

// The task of answering a built-in experiment, with `like` and the parameters of the first line.
struct ExperimentTask {
  QString experiment;
  Parameters settings;
};

// A task that an exercise defines by itself.
struct CustomTask {
  struct Array {
    // Throws Error if it has more cells than that.
    Extent extentAt(const Parameters& size, qint64 mostCells) const;

    QString name;
    QStringList extents;  // Sums of products, such as "n+1". Rows come before columns.
    std::optional<std::pair<double, double>> range{};  // Of an input's seeded values.
    bool zeroed = false;
  };

  const Array* input(const QString& name) const;
  const Array* output(const QString& name) const;
  // Each once, though one that is changed in place is both an input and an output.
  QList<Array> arrays() const;
  // An input that is no parameter, but a __constant__ or __device__ variable.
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

// A teacher's task: a file whose `//!` lines declare it, around a reference solution or, in a
// student's copy, what that gave. It may instead set sizes and limits for an experiment.
struct Exercise {
  static constexpr int mostCells = 1 << 16, mostTimedCells = 1 << 26, mostSizes = 8;
  // The size of a whole program's case has this one key, for its arguments and input.
  static constexpr auto runKey = "run";

  enum class Form { Kernel, Function, Program };
  struct Solution {
    QString name;
    std::optional<LaunchRule> launch{};
  };
  struct Waiver {
    QString kind, array;  // Any array, if that is empty.
  };

  // Throws Error.
  static Exercise parse(const QString& text);
  static bool isDeclaredIn(const QString& text);

  // In that language if the file has it.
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
  QMap<QString, qint64> limits{};  // At the first size.
  QMap<QString, double> ratios{};  // To the reference, at every size.
  QList<Waiver> waivers{};
  QList<Solution> solutions{};  // The last is the reference.
  std::variant<ExperimentTask, CustomTask> subject{};

  // A student's copy has these in place of a reference. Outputs are by asWords() of the size.
  bool hasReference = true;
  QMap<QString, QByteArray> storedOutputs{};
  QByteArray storedKey{};
};

// Those that come with the program, in the order of learning.
QStringList builtInExercises();
// The first exercises of all: a few whole numbers each, and hints.
QStringList builtInPuzzles();
bool isBuiltInExercise(const QString& id);  // Of either list.
// A built-in one's id, or a file. Throws Error.
Exercise openExercise(const QString& idOrPath);
// The text of the NAME.starter.cu beside it, if there is one.
std::optional<QString> starterBeside(const QString& idOrPath);

}  // namespace gpulab
