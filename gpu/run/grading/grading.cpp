#include "gpu/run/grading/grading.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <deque>
#include <future>
#include <semaphore>

#include "gpu/device/cpu/host.h"
#include "gpu/programs/rename_source.h"
#include "gpu/run/exercises/solve.h"
#include "gpu/run/runner.h"
#include "gpu/text_file.h"

namespace gpulab {
namespace {

// Each compiler may take a gigabyte.
constexpr int mostAtOnce = 4;

// Each exercise is solved once, however many files answer it.
class AnswerKeys {
 public:
  AnswerKeys(const Grading& grading, const Stop& stop)
      : seed_(grading.seed), setting_{stop, grading.program.confinement} {}

  std::shared_ptr<const AnswerKey> of(const KernelFile& file) {
    if (!file.exercise) return {};
    if (file.isReference())
      return std::make_shared<const AnswerKey>(unsolvedKeyOf(file, setting_, seed_));
    // Each student's copy is an exercise of its own, and holds its key.
    if (file.declaresExercise)
      return std::make_shared<const AnswerKey>(solve(file, setting_, seed_));
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const AnswerKey>& key =
        keys_[{file.exercise->text, settingsText(file.parameters)}];
    if (!key) key = std::make_shared<const AnswerKey>(solve(file, setting_, seed_));
    return key;
  }

 private:
  std::optional<qint64> seed_;
  AttemptOptions setting_;
  std::mutex mutex_;
  std::map<std::pair<QString, QString>, std::shared_ptr<const AnswerKey>> keys_;
};

// Replaces temporary paths in the findings with the submission's name, which the teacher knows.
void rename(Check& check, const Submission& submission) {
  const QString compiled = check.program ? check.program->mainFile : check.mainFile;
  const auto renameIn = [&](Finding& finding) {
    programs::renameSource(finding, compiled, submission.name);
  };
  QList<QList<Finding>*> lists{&check.log.findings, &check.waived};
  if (check.program)
    lists << &check.program->findings << &check.program->warnings << &check.program->notes;
  for (QList<Finding>* list : std::as_const(lists)) std::ranges::for_each(*list, renameIn);
  for (CaseResult& each : check.cases) {
    if (each.finding) renameIn(*each.finding);
  }
  check.file.path = submission.name;
  if (check.problem) check.problem->details.set(key::file, submission.name);
}

Grade gradeOne(const Submission& submission, const Grading& grading, const KernelFile& reference,
               AnswerKeys& keys, const Stop& stop) {
  throwIfStopped(stop);
  CheckRequest request = grading.program;
  request.file = {.path = submission.path, .exercise = reference.exercise};
  request.isOnDisk = true;
  const std::optional<Problem> unreadable = problemIn([&] {
    if (submission.problem) throw Error(*submission.problem);
    request.file = openKernelOrProgram(submission.path, grading.overrides, reference.exercise);
    request.file.sharesFolder = reference.exercise && !submission.isInStudentFolder;
    request.key = keys.of(request.file);
  });
  Check check = unreadable ? Check{request.file, unreadable} : Runner::run(request, stop);
  if (check.problem && reference.exercise) {
    for (const Case& each : keys.of(reference)->cases)
      check.cases << CaseResult{reference.describe(each.size), each.isHidden, each.points};
  }
  rename(check, submission);
  return {submission, check};
}

}  // namespace

QList<Grade> bestOfEachStudent(const QList<Grade>& grades) {
  QList<Grade> best;
  QHash<QString, qsizetype> places;
  for (const Grade& each : grades) {
    const Submission& submission = each.submission;
    const QString who =
        submission.moodlePrefix.isEmpty() ? submission.student : '/' + submission.participant();
    if (!places.contains(who)) {
      places[who] = best.size();
      best << each;
    } else if (Grade& other = best[places[who]]; each.rank() > other.rank()) {
      other = each;
    }
  }
  return best;
}

void grade(const Grading& grading, const Stop& stop,
           const std::function<void(const Grade&, int total)>& report) {
  AnswerKeys keys(grading, stop);
  KernelFile reference;
  QStringList excludedPaths = grading.excludedPaths;
  if (!grading.exercise.isEmpty()) {
    namingFile(grading.exercise, [&] {
      reference = referenceOf(std::make_shared<Exercise>(openExercise(grading.exercise)),
                              grading.overrides);
      keys.of(reference);
    });
    excludedPaths << grading.exercise << starterPathOf(grading.exercise);
  }
  const Submissions submissions(grading.paths, excludedPaths, grading.encoding, stop);
  const auto total = static_cast<int>(submissions.all().size());

  // A slow file holds up only the reports, not the files behind it.
  constexpr std::size_t mostWaiting = 64;
  std::counting_semaphore<mostAtOnce> cores(std::min(cpu::threadCount(), mostAtOnce));
  std::deque<std::future<Grade>> waiting;
  const auto reportUntil = [&](std::size_t left) {
    while (!waiting.empty() &&
           (waiting.size() > left ||
            waiting.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready)) {
      report(waiting.front().get(), total);
      waiting.pop_front();
    }
  };
  for (const Submission& submission : submissions.all()) {
    cores.acquire();
    waiting.push_back(std::async(std::launch::async, [&] {
      const auto release = qScopeGuard([&] { cores.release(); });
      return gradeOne(submission, grading, reference, keys, stop);
    }));
    reportUntil(mostWaiting);
  }
  reportUntil(0);
}

}  // namespace gpulab
