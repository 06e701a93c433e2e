#include "ui/text/grades.h"

#include <QLocale>
#include <algorithm>

#include "gpu/results/json_names.h"
#include "ui/text/counts.h"
#include "ui/text/exercises.h"
#include "ui/text/findings.h"
#include "ui/text/language.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/programs.h"
#include "ui/text/slips.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

QStringList detailsInGradebook(const Check& check) {
  if (check.problem) return QStringList(6) << describe(*check.problem);

  const Finding* first = check.log.findings.isEmpty() ? nullptr : &check.log.findings.first();
  QStringList row{QString::number(check.log.findings.size()),
                  first ? json::nameOf(first->kind()) : QString(),
                  first && first->line() > 0 ? QString::number(first->line()) : QString()};
  for (const char* name : {"sectors", "wavefronts", "atomics"})
    row << (check.counted ? QString::number(limitedCount(name, check.log.total)) : QString());
  return row << sentences(QStringList{first ? explain(*first) : QString()} + notesOn(check));
}

// An answer with the expected output or the sizes written into it passes what its author could
// see, and gives wrong values for everything else.
bool fitsOnlyVisibleCases(const Check& check) {
  const auto fits = [](const CaseResult& each) {
    if (!each.isHidden) return each.outcome == CaseResult::Outcome::Passed;
    return each.finding && (each.finding->kind() == FindingKind::WrongResult ||
                            each.finding->kind() == FindingKind::UnwrittenOutput);
  };
  return std::ranges::any_of(check.cases, &CaseResult::isHidden) &&
         std::ranges::all_of(check.cases, fits);
}

}  // namespace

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
      {check.file.isReference() ? Tr::tr("No faults found in the simulator.")
                                : Tr::tr("Right answer, and no faults found in the simulator."),
       check.sizes > 1 ? Tr::tr("Inputs tried: %1.").arg(count(check.sizes)) : QString()});
}

QStringList notesOn(const Check& check) {
  const KernelFile& file = check.file;
  QStringList notes;
  if (check.program && check.log.findings.isEmpty()) notes << endingOf(*check.program);
  const bool usesHostCode =
      file.isReference() && !(file.custom()->generator + file.custom()->checker).isEmpty();
  if (check.firstHostLine > 0 && !usesHostCode) {
    notes << Tr::tr(
                 "Host code, such as that on line %1, was set aside: the first line gives the "
                 "launch.")
                 .arg(check.firstHostLine);
  }
  if (check.clean() && check.log.repeatedWrites.has(key::wholeJob))
    notes << slipIn(check.log.repeatedWrites);
  if (fitsOnlyVisibleCases(check))
    notes << Tr::tr(
        "Right in every visible case and wrong in every hidden one: look for a size or an answer "
        "that is written into the code.");
  if (!check.otherKernels.isEmpty())
    notes << Tr::tr("Not run, and so not checked: %1.").arg(check.otherKernels.join(", "));
  if (file.launchIsBorrowed)
    notes << (file.exercise->hasFixedLaunch
                  ? Tr::tr("The exercise fixes the launch, so its own was used.")
                  : Tr::tr("The first line gives no launch, so the exercise's own was used."));
  for (const Finding& each : check.waived)
    notes << Tr::tr("The exercise waives this: %1.").arg(titleOf(each));
  if (file.isReference())
    notes << Tr::tr("This is an exercise's reference: its answers are taken to be right.");
  return notes;
}

QString limitsOf(const Exercise& exercise) {
  QStringList parts;
  for (const auto& [name, limit] : exercise.limits.asKeyValueRange())
    parts << Tr::tr("%1: at most %2").arg(nameOfLimit(name), count(limit));
  for (const auto& [name, times] : exercise.ratios.asKeyValueRange()) {
    if (!exercise.limits.contains(name))
      parts << Tr::tr("%1: at most %2 × the reference's").arg(nameOfLimit(name), points(times));
  }
  return parts.join(" · ");
}

QString costsOf(const Check& check) {
  QStringList parts;
  for (const auto& [name, limit] : check.allowed.asKeyValueRange())
    parts << Tr::tr("%1: %2, with %3 allowed")
                 .arg(nameOfLimit(name), count(check.costs[name]), count(limit));
  return parts.join(" · ");
}

QString points(double number) {
  QLocale locale;
  locale.setNumberOptions(QLocale::OmitGroupSeparator);
  return locale.toString(std::round(number * 100) / 100, 'g', 12);
}

QString scoreOf(const Check& check) {
  return Tr::tr("%1 of %2", "points").arg(points(check.score()), points(check.fullScore()));
}

QString resultOf(const Check& check) {
  if (check.problem) return Tr::tr("Not checked");
  if (!check.log.findings.isEmpty()) return kindName(check.log.findings.first());
  return check.clean() ? Tr::tr("Passed") : Tr::tr("Failed");
}

QString faultOf(const Check& check) {
  if (check.problem) {
    Problem unnamed = *check.problem;
    unnamed.details.remove(key::file);
    return describe(unnamed);
  }
  if (!check.log.findings.isEmpty()) return explain(check.log.findings.first());
  return check.clean() || !check.program ? QString() : endingOf(*check.program);
}

QString nameOf(const CaseResult& each) {
  const QString size = each.size.isEmpty() ? noValue : each.size;
  return each.isHidden ? Tr::tr("%1 (hidden)").arg(size) : size;
}

QString resultOf(const CaseResult& each) {
  if (each.finding) return titleOf(*each.finding);
  return each.outcome == CaseResult::Outcome::Passed ? Tr::tr("Passed") : Tr::tr("Not run");
}

QString faultOf(const Check& check, const CaseResult& each) {
  if (each.outcome == CaseResult::Outcome::NotRun) return faultOf(check);
  if (!each.finding) return {};
  Finding finding = *each.finding;
  finding.details.remove(key::at);
  return explain(finding);
}

Table caseTable(const Check& check) {
  Table table{{{Tr::tr("Case")}, {Tr::tr("Result")}, {Tr::tr("Points"), true}}};
  for (const CaseResult& each : check.cases)
    table.rows << QStringList{nameOf(each), resultOf(each),
                              points(check.scoreOf(each)) + " / " + points(each.points)};
  return table;
}

QString titleOf(const Exercise& exercise) { return exercise.title(Language::current()); }
QString taskOf(const Exercise& exercise) { return exercise.task(Language::current()); }

Table gradebook(const QList<Grade>& grades) {
  Table table{{{"file"},
               {"result"},
               {"findings"},
               {"kind"},
               {"line"},
               {"sectors"},
               {"wavefronts"},
               {"atomics"},
               {"message"},
               {"student"},
               {"score", true},
               {"max_score", true}}};
  for (const auto& [submission, check] : grades) {
    table.rows << QStringList{check.file.path, check.result()} + detailsInGradebook(check) +
                      QStringList{submission.student, points(check.score()),
                                  points(check.fullScore())};
  }
  return table;
}

}  // namespace gpulab::text
