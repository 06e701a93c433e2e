#include "gpu/run/check_program.h"

#include <QDir>

namespace gpulab {
namespace {

programs::ProgramRequest programRequestFor(const CheckRequest& request) {
  const KernelFile& file = request.file;
  programs::ProgramRequest program{.sources = {file.path},
                                   .arguments = request.arguments,
                                   .confinement = request.confinement,
                                   .check = request.level,
                                   .input = request.input};
  if (request.isOnDisk) return program;
  program.text = file.text;
  program.sources =
      QStringList{file.path.isEmpty() ? "program.cu" : QFileInfo(file.path).fileName()};
  // Confined text that has no folder of its own must not get the headers of the current one.
  program.folder = QFileInfo(file.path).isAbsolute() ? QFileInfo(file.path).path()
                   : request.confinement == programs::Confinement::None ? QDir::currentPath()
                                                                        : "/nonexistent";
  return program;
}

}  // namespace

Check checkProgram(const CheckRequest& request, const Stop& stop,
                   const programs::ProgramListener& listener) {
  Check check{request.file};
  try {
    check.problem = problemIn(
        [&] { check.program = programs::runProgram(programRequestFor(request), stop, listener); });
  } catch (const Stopped&) {
    check.problem = Problem{Code::Stopped};
  }
  if (!check.program) return check;
  const programs::ProgramLog& log = *check.program;
  check.log.findings = log.findings;
  check.counted = log.exit && !log.stopped && !log.recordsLeftOut;
  for (const programs::LaunchRecord& launch : log.launches) {
    check.counted &= launch.counters && !launch.sample;
    check.log.total += launch.counters.value_or(Counters{});
  }
  return check;
}

}  // namespace gpulab
