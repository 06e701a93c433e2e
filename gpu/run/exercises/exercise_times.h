// Times an exercise on a real GPU: the teacher's solutions and then the user's, at each size.
#pragma once

#include <QJsonObject>

#include "gpu/results/timing.h"
#include "gpu/run/check.h"
#include "gpu/run/hardware.h"

namespace gpulab {

struct ExerciseTimes {
  struct Row {
    QString name;                          // Empty for the user's solution.
    QList<std::optional<Timing>> times{};  // None where the answer was wrong.
  };

  // Throws Error.
  static ExerciseTimes fromJson(const QJsonObject& object);
  QJsonObject toJson() const;

  bool isAllRight() const {
    return std::ranges::none_of(rows,
                                [](const Row& row) { return row.times.contains(std::nullopt); });
  }

  QString hardware{}, machine{};
  QStringList sizes{};
  QList<qint64> cells{};  // In all arrays together, at each size.
  QList<Row> rows{};
};

// A student's copy has no reference by which a larger size could be verified.
inline bool canBeTimed(const KernelFile& file) {
  return file.custom() && file.exercise->hasReference && file.form() != Exercise::Form::Program;
}

// A right answer that is over a limit is timed too, since that shows what the limit is for.
inline bool mayBeTimed(const Check& check) {
  return !check.problem && canBeTimed(check.file) && (check.clean() || check.isOverLimit());
}

// Builds each solution with nvcc and runs it with the user's rights, on the machine that has the
// device. Throws Error.
ExerciseTimes timeExercise(const Hardware& hardware, const DeviceInfo& device,
                           const KernelFile& file, const Stop& stop);

}  // namespace gpulab
