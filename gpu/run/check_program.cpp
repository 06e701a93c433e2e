#include "gpu/run/check_program.h"

#include <QDir>
#include <QRegularExpression>

namespace gpulab {
namespace {

programs::ProgramRequest programRequestFor(const CheckRequest& request) {
  const KernelFile& file = request.file;
  programs::ProgramRequest program{.sources = {file.path},
                                   .arguments = request.arguments,
                                   .confinement = request.confinement,
                                   .check = request.level,
                                   .input = request.input};
  if (request.explained) program.keepsLaunchesFrom = request.keepsLaunchesFrom;
  program.keepsSources = request.explained;
  if (request.isOnDisk) return program;
  program.text = file.text;
  program.sources =
      QStringList{file.path.isEmpty() ? "program.cu" : QFileInfo(file.path).fileName()};
  program.sources << request.otherSources;
  // Kernels in one file may call device functions in another.
  if (!request.otherSources.filter(QRegularExpression(R"(\.cu$)")).isEmpty())
    program.nvccOptions << "-rdc=true";
  // Confined text that has no folder of its own must not get the headers of the current one.
  program.folder = QFileInfo(file.path).isAbsolute() ? QFileInfo(file.path).path()
                   : request.confinement == programs::Confinement::None ? QDir::currentPath()
                                                                        : "/nonexistent";
  return program;
}

}  // namespace

Check checkProgram(const CheckRequest& request, const Stop& stop,
                   const programs::ProgramListener& listener, const ProgramRunner& run) {
  programs::ProgramLog log;
  try {
    if (const auto problem =
            problemIn([&] { log = run(programRequestFor(request), stop, listener); }))
      return {request.file, problem};
  } catch (const Stopped&) {
    return {request.file, Problem{Code::Stopped}};
  }
  return checkOf(request.file, log);
}

Check checkOf(const KernelFile& file, const programs::ProgramLog& log) {
  Check check{.file = file, .archive = log.archive, .program = log};
  check.log.findings = log.findings;
  check.counted = log.exit && !log.stopped && !log.recordsLeftOut;
  for (const programs::LaunchRecord& launch : log.launches) {
    check.counted &= launch.counters && !launch.sample;
    check.log.total += launch.counters.value_or(Counters{});
  }
  return check;
}

}  // namespace gpulab
