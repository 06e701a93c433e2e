#include "ui/text/grades.h"

#include <QLocale>

#include "gpu/results/json_names.h"
#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/programs.h"
#include "ui/text/tr.h"

namespace gpulab::text {

QString nameOf(const KernelFile& file) {
  if (file.path.startsWith(':')) return Tr::tr("The classic mistake");
  return file.path.isEmpty() ? translated(userVariant().name) : file.path.section('/', -1);
}

Table countsBesideLadder(const Check& found, const QString& heading) {
  QList<std::pair<QString, Counters>> rows{{translated(userVariant().name), found.log.total}};
  if (found.file.experiment) {
    for (const Variant& variant : found.file.experiment->variants) {
      if (found.ladder.contains(variant.id))
        rows.append({translated(variant.name), found.ladder[variant.id]});
    }
  }
  return countTable(heading, rows, Reader::Person);
}

QString passed(const Check& check) {
  if (check.program) return endingOf(*check.program);
  return sentences(
      {Tr::tr("Right answer, and no faults found in the simulator."),
       check.sizes > 1 ? Tr::tr("Inputs tried: %1.").arg(count(check.sizes)) : QString()});
}

QStringList notesOn(const Check& check) {
  QStringList notes;
  if (check.program && check.log.findings.isEmpty()) notes << endingOf(*check.program);
  if (check.firstHostLine > 0) {
    notes << Tr::tr(
                 "Host code, such as that on line %1, was set aside: the first line gives the "
                 "launch.")
                 .arg(check.firstHostLine);
  }
  if (check.file.launchIsBorrowed)
    notes << Tr::tr("The first line gives no launch, so the exercise's own was used.");
  if (check.file.isReference())
    notes << Tr::tr("This is an exercise's reference: its answers are taken to be right.");
  return notes;
}

QString limitsOf(const Exercise& exercise, const Counters* counters) {
  QStringList parts;
  for (const auto& [name, limit] : exercise.limits.asKeyValueRange()) {
    const QString what = name == "sectors"   ? Tr::tr("Sectors")
                         : name == "atomics" ? Tr::tr("Global atomics")
                                             : Tr::tr("Shared passes");
    parts << (counters ? Tr::tr("%1: %2, with %3 allowed")
                             .arg(what, count(limitedCount(name, *counters)), count(limit))
                       : Tr::tr("%1: at most %2").arg(what, count(limit)));
  }
  return parts.join(" · ");
}

QString titleOf(const Exercise& exercise) { return exercise.title(QLocale().name().left(2)); }
QString taskOf(const Exercise& exercise) { return exercise.task(QLocale().name().left(2)); }

Table gradebook() {
  return {{{"file"},
           {"result"},
           {"findings"},
           {"kind"},
           {"line"},
           {"sectors"},
           {"wavefronts"},
           {"atomics"},
           {"message"}}};
}

QStringList gradebookRow(const Check& check) {
  if (check.problem)
    return QStringList{check.file.path, "error"} + QStringList(6) << describe(*check.problem);

  const Finding* first = check.log.findings.isEmpty() ? nullptr : &check.log.findings.first();
  const bool overLimit = first && first->cause == Cause::OverLimit;
  QStringList row{check.file.path,
                  overLimit                  ? "over-limit"
                  : !check.clean()           ? "fail"
                  : check.file.isReference() ? "reference"
                                             : "pass",
                  QString::number(check.log.findings.size()),
                  first ? json::nameOf(first->kind()) : QString(),
                  first && first->line() > 0 ? QString::number(first->line()) : QString()};
  for (const char* name : {"sectors", "wavefronts", "atomics"})
    row << (check.counted ? QString::number(limitedCount(name, check.log.total)) : QString());
  return row << sentences(QStringList{first ? explain(*first) : QString()} + notesOn(check));
}

}  // namespace gpulab::text
