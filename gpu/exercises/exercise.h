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
    QString name;
    QStringList extents;  // Sums of products, such as "n+1". Rows come before columns.
    CellType type = CellType::Int;
    double low = 0, high = 0;  // Of an input's seeded values.
    bool zeroed = false;

    Extent extentAt(const Parameters& size) const;
  };

  compiler::Signature signature{};
  QList<Array> inputs{};
  Array output{};
  Array covered{};
  QMap<QString, double> values{};
  qint64 seed = 1;
  std::optional<double> tolerance{};
  QMap<QString, QByteArray> expected{};  // Little-endian cells, by asWords() of the size.
};

// A teacher's task: a file whose `//!` lines declare it, around a reference kernel or, in a
// student's copy, the reference's outputs. It may instead set sizes and limits for an experiment.
struct Exercise {
  static constexpr int mostCells = 1 << 16, mostSizes = 8;

  // Throws Error.
  static Exercise parse(const QString& text);
  static bool isDeclaredIn(const QString& text);

  // In that language if the file has it.
  QString title(const QString& language) const;
  QString task(const QString& language) const;

  // Null if the exercise is set on an experiment.
  const CustomTask* custom() const { return std::get_if<CustomTask>(&subject); }

  QString text{};
  QString id{};
  std::optional<LaunchRule> launch{};
  QMap<QString, QString> prose{};  // By key, such as "task-ja".
  QList<Parameters> sizes{};
  QMap<QString, qint64> limits{};  // At the first size.

  std::variant<ExperimentTask, CustomTask> subject{};
  bool hasReference = true;  // Not in a student's copy.
};

// Those that come with the program, in the order of learning.
QStringList builtInExercises();
// A built-in one's id, or a file. Throws Error.
Exercise openExercise(const QString& idOrPath);
// The text of the NAME.starter.cu beside it, if there is one.
std::optional<QString> starterBeside(const QString& idOrPath);

}  // namespace gpulab
