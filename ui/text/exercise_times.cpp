#include "ui/text/exercise_times.h"

#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab::text {

QString nameOf(const ExerciseTimes::Row& row) {
  return row.name.isEmpty() ? Tr::tr("Your answer") : row.name;
}

QString exerciseHeadline(const ExerciseTimes& times, qsizetype size) {
  const auto& best = *std::ranges::min_element(times.rows, {}, [&](const ExerciseTimes::Row& row) {
    const std::optional<Timing>& time = row.times[size];
    return row.name.isEmpty() || !time ? HUGE_VAL : time->median;
  });
  const std::optional<Timing>& fastest = best.times[size];
  const std::optional<Timing>& last = times.rows.last().times[size];
  const bool hasAnswer = times.rows.last().name.isEmpty();
  if (fastest && !hasAnswer)
    return Tr::tr("“%1” is the fastest, with %2").arg(best.name, duration(fastest->median));
  if (!fastest || !last)
    return Tr::tr("On the GPU, the answer is wrong at %1").arg(times.sizes[size]);
  return Tr::tr("Your answer takes %1, and “%2” takes %3")
      .arg(duration(last->median), best.name, duration(fastest->median));
}

QString provenanceOf(const ExerciseTimes& times) {
  return Tr::tr("Measured on %1; medians of verified solutions")
      .arg(onMachine(times.hardware, times.machine));
}

Table tableOf(const ExerciseTimes& times) {
  Table table{{{Tr::tr("Solution")}}};
  for (const QString& size : times.sizes) table.columns << Column{size, true};
  for (const ExerciseTimes::Row& row : times.rows) {
    QStringList& cells = table.rows.emplace_back(QStringList{nameOf(row)});
    for (const std::optional<Timing>& time : row.times)
      cells << (time ? duration(time->median) : brief({Code::WrongAnswer}));
  }
  return table;
}

}  // namespace gpulab::text
