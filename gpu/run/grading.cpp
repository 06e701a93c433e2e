#include "gpu/run/grading.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <deque>
#include <future>
#include <semaphore>

#include "gpu/device/cpu/host.h"
#include "gpu/run/check_kernel.h"
#include "gpu/run/runner.h"
#include "gpu/text_file.h"

namespace gpulab {
namespace {

// Each compiler may take a gigabyte.
constexpr int mostAtOnce = 4;

// An empty folder stands for itself, and is reported.
QStringList kernelFilesIn(const QString& path, const QString& exercise) {
  if (!QFileInfo(path).isDir()) return {path};
  QStringList found;
  for (QDirIterator each(path, {"*.cu"}, QDir::Files, QDirIterator::Subdirectories);
       each.hasNext();) {
    if (each.nextFileInfo() != QFileInfo(exercise)) found << each.filePath();
  }
  found.sort();
  return found.isEmpty() ? QStringList{path} : found;
}

Check gradeOne(const QString& path, const Grading& grading,
               const std::shared_ptr<const Exercise>& exercise, const Stop& stop) {
  throwIfStopped(stop);
  CheckRequest request = grading.program;
  request.file.path = path;
  request.isOnDisk = true;
  const std::optional<Problem> unreadable = problemIn([&] {
    if (QFileInfo(path).isDir()) throw Error(Code::NoKernelFiles);
    request.file = openKernelOrProgram(path, grading.overrides, exercise);
  });
  Check check = unreadable ? Check{request.file, unreadable} : Runner::run(request, stop);
  if (check.problem) check.problem->details["file"] = path;
  return check;
}

}  // namespace

void grade(const Grading& grading, const Stop& stop,
           const std::function<void(const Check&)>& report) {
  std::shared_ptr<const Exercise> exercise;
  if (!grading.exercise.isEmpty()) {
    exercise = namingFile(grading.exercise, [&] {
      return std::make_shared<Exercise>(solve(openExercise(grading.exercise), stop));
    });
  }

  // A slow file holds up only the reports, not the files behind it.
  constexpr std::size_t mostWaiting = 64;
  std::counting_semaphore<mostAtOnce> cores(std::min(cpu::threadCount(), mostAtOnce));
  std::deque<std::future<Check>> waiting;
  const auto reportUntil = [&](std::size_t left) {
    while (!waiting.empty() &&
           (waiting.size() > left ||
            waiting.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready)) {
      report(waiting.front().get());
      waiting.pop_front();
    }
  };
  for (const QString& given : grading.paths) {
    for (const QString& path : kernelFilesIn(given, grading.exercise)) {
      cores.acquire();
      waiting.push_back(std::async(std::launch::async, [&, path] {
        const auto release = qScopeGuard([&] { cores.release(); });
        return gradeOne(path, grading, exercise, stop);
      }));
      reportUntil(mostWaiting);
    }
  }
  reportUntil(0);
}

}  // namespace gpulab
