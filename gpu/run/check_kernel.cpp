#include "gpu/run/check_kernel.h"

#include "gpu/compiler/outline.h"
#include "gpu/run/compile_kernel.h"
#include "gpu/run/exercises/judge.h"
#include "gpu/run/exercises/limits.h"
#include "gpu/run/exercises/solve.h"

namespace gpulab {
namespace {

// After one of these, the other cases would only take as long to fail in the same way.
bool endsTheCheck(const Finding& finding) {
  return finding.kind() == FindingKind::CompileError || finding.cause == Cause::WrongSignature ||
         finding.kind() == FindingKind::StepLimit || finding.kind() == FindingKind::ResourceLimit;
}

// Adds the hint that many threads wrote the same element, as when a kernel ignores a thread or
// block index. That is right for a reduction, so the hint needs unwritten elements, or the whole
// job done repeatedly.
void blameRepeatedWrites(QList<Finding>& findings, const Details& repeats) {
  if (!repeats.has(key::wholeJob) &&
      std::ranges::count(findings, Cause::Unwritten, &Finding::cause) == 0)
    return;
  for (Finding& finding : findings) {
    if (finding.cause == Cause::Unwritten || finding.cause == Cause::OverLimit ||
        finding.cause == Cause::WriteAfterWrite)
      finding.details.insert(repeats);
  }
}

// Runs an answer on each case. It keeps the counts of the first case, and the findings and data of
// the first case that fails. Exceeded limits are reported only if nothing else is wrong, since a
// wrong answer's counts mean little.
class CaseChecker {
 public:
  CaseChecker(const KernelFile& file, const AnswerKey& key, const AttemptOptions& setting)
      : file_(file), key_(key), setting_(setting) {}

  Check run(const CompiledAnswer& contender) {
    for (const Case& each : key_.cases)
      results_ << CaseResult{file_.describe(each.size), each.isHidden, each.points};
    check_.log.findings = contender.errors;
    for (qsizetype index = 0; index < key_.cases.size() && contender.errors.isEmpty(); ++index) {
      const Case& given = key_.cases[index];
      Attempt attempt = contender.attempt(
          given, file_.custom() ? judgeOf(*file_.exercise, key_, given, setting_) : Judge());
      take(index, attempt);
      if (file_.exercise ? std::ranges::any_of(attempt.check.log.findings, endsTheCheck)
                         : !check_.clean())
        break;
    }
    if (check_.clean()) check_.log.findings = excess_;
    if (file_.exercise) check_.cases = results_;
    check_.waived = waived_;
    launched_ << contender.signature.name;
    for (const compiler::Signature& each : compiler::Signature::allIn(file_.text)) {
      if (each.isKernel && !launched_.contains(each.name) && check_.counted)
        check_.otherKernels << each.name;
    }
    return check_;
  }

 private:
  void setAsideWaived(QList<Finding>& findings) {
    findings.removeIf([&](const Finding& finding) {
      if (!file_.exercise || !isWaived(*file_.exercise, finding)) return false;
      if (std::ranges::count(waived_, finding.line(), &Finding::line) == 0) waived_ << finding;
      return true;
    });
  }

  void take(qsizetype index, Attempt& attempt) {
    const Case& given = key_.cases[index];
    QList<Finding>& findings = attempt.check.log.findings;
    setAsideWaived(findings);
    launched_ += attempt.launched;
    QList<Finding> excess;
    if (file_.exercise && findings.isEmpty()) excess = overLimits(file_, given, attempt);
    for (QList<Finding>* list : {&findings, &excess}) {
      blameRepeatedWrites(*list, attempt.check.log.repeatedWrites);
      for (Finding& finding : *list) {
        if (index > 0) finding.details.set(key::at, results_[index].size);
      }
    }
    for (const Finding& each : std::as_const(excess)) {
      const auto isSame = [&](const Finding& other) {
        return other.details.get(key::what) == each.details.get(key::what);
      };
      if (std::ranges::none_of(excess_, isSame)) excess_ << each;
    }

    using enum CaseResult::Outcome;
    results_[index].outcome = !findings.isEmpty() ? Failed : !excess.isEmpty() ? OverLimit : Passed;
    if (results_[index].outcome != Passed) results_[index].finding = (findings + excess).first();
    if (index == 0 || (check_.clean() && !findings.isEmpty())) keep(index, attempt);
    ++check_.sizes;
  }

  void keep(qsizetype index, const Attempt& attempt) {
    if (index == 0) {
      check_ = attempt.check;
      check_.costs = attempt.costs;
      if (file_.exercise) applyLimits(file_, key_.cases.first(), check_.costs, check_.allowed);
    }
    check_.archive = attempt.check.archive;
    check_.log.findings = attempt.check.log.findings;
    check_.report = file_.custom() ? dataOf(*file_.custom(), key_, key_.cases[index], attempt)
                                   : attempt.check.report;
  }

  const KernelFile& file_;
  const AnswerKey& key_;
  const AttemptOptions& setting_;
  Check check_;
  QList<CaseResult> results_;
  QList<Finding> excess_, waived_;
  QSet<QString> launched_;
};

void addHints(Check& check, const compiler::Signature& found, const compiler::Signature& wanted) {
  const KernelFile& file = check.file;
  QList<Finding>& findings = check.log.findings;
  for (Finding& finding : findings) {
    if (finding.cause == Cause::WrongSignature && finding.details.isEmpty())
      finding = wrongSignature(found, wanted);
    if (finding.cause == Cause::Unwritten && file.exercise && !file.followsSize() &&
        !file.exercise->hasFixedLaunch)
      finding.details.set(key::fixedGrid, true);
  }
  if (findings.isEmpty() || check.isOverLimit()) return;

  // Swapped parameters of one type show only in their names.
  if (!preventsRunning(findings.first().kind()) &&
      found.parameterNames() != wanted.parameterNames() &&
      std::ranges::is_permutation(found.parameterNames(), wanted.parameterNames()))
    findings = {wrongSignature(found, wanted)};
  if (const int line = compiler::swallowingCommentLine(file.text); line > 0)
    findings.prepend({.cause = Cause::CompilerMessage,
                      .details = {{key::backslash, true}},
                      .hostLine = line,
                      .hostFile = check.mainFile});
}

AnswerKey keyFor(const KernelFile& file, const AttemptOptions& setting) {
  if (file.exercise)
    return file.isReference() ? unsolvedKeyOf(file, setting) : solve(file, setting);
  AnswerKey key;
  for (const Parameters& size : file.sizes()) key.cases << Case{size};
  return key;
}

}  // namespace

Check checkKernel(const KernelFile& file, const AttemptOptions& setting, const AnswerKey* key) {
  const AnswerKey ready = key ? *key : keyFor(file, setting);
  const CompiledAnswer contender = compileAnswer(file, ready, setting);
  Check check = CaseChecker(file, ready, setting).run(contender);
  check.file = file;
  check.firstHostLine = contender.firstHostLine;
  check.solution = contender.signature.name;
  addHints(check, contender.signature, file.custom() ? ready.signature : file.signature());
  return check;
}

}  // namespace gpulab
