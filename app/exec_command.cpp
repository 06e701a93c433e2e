#include <unistd.h>

#include <QProcess>

#include "app/commands.h"
#include "app/forecast.h"
#include "app/interrupt.h"
#include "gpu/programs/program_json.h"
#include "gpu/programs/run_program.h"
#include "gpu/results/report_file.h"
#include "gpu/run/program_on_gpu.h"
#include "gpu/run/runner.h"
#include "gpu/text_file.h"
#include "ui/text/findings.h"
#include "ui/text/numbers.h"
#include "ui/text/programs.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

programs::ProgramRequest programRequestOf(const Invocation& invocation) {
  constexpr qint64 mostKeptOutput = 64 << 20;
  const Arguments& arguments = invocation.arguments;
  const QStringList operands = arguments.positional().mid(1);
  programs::ProgramRequest request{
      .sources = operands.first(
          std::max<qsizetype>(0, operands.size() - arguments.argumentsAfterDashes().size())),
      .arguments = arguments.argumentsAfterDashes(),
      .confinement = programs::Confinement::None,
      .check = arguments.checkLevel(),
      .input = std::nullopt,
      .mostOutput = std::nullopt};
  if (request.sources.isEmpty())
    throw UsageError(Tr::tr("This command needs %1.").arg("SOURCE..."));
  for (const QString& options : arguments.values("nvcc"))
    request.nvccOptions << QProcess::splitCommand(options);
  if (arguments.has("json") || arguments.has("out")) request.mostOutput = mostKeptOutput;
  for (const QString& source : arguments.has("out") ? request.sources : QStringList())
    refuseToReplace(arguments.required("out"), source);
  for (const QString& place : arguments.values("watch")) {
    const qint64 line = parseWholeNumber("--watch", place.section(':', -1), 1,
                                         (1 << sim::SourceFiles::lineBits) - 1);
    request.watchedLines.append(
        {place.contains(':') ? place.section(':', 0, -2) : request.sources.first(),
         static_cast<int>(line)});
  }
  request.keepsSources = arguments.has("out");
  return request;
}

// The GPU to run on, or nothing for the simulator, which always runs on this machine.
std::optional<DeviceInfo> gpuFor(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  const bool simulates =
      arguments.has("device") ? arguments.value("device") == "sim" : !arguments.remote();
  if (simulates && arguments.remote())
    throw UsageError(Tr::tr("This command does not take %1.").arg("--via --device sim"));
  if (simulates) return {};
  if (arguments.has("watch"))
    throw UsageError(Tr::tr("This command does not take %1.")
                         .arg(arguments.remote()
                                  ? "--watch --via"
                                  : "--watch --device " + arguments.value("device")));
  return requireCuda(Runner(invocation.hardware).devices(), arguments);
}

// A local run is profiled only if its log is wanted (--json or --out), since tracing slows the
// program's CUDA calls down.
programs::ProgramLog runProgramFor(const Invocation& invocation, programs::ProgramRequest request,
                                   const programs::ProgramListener& listener) {
  constexpr qint64 mostSentInput = 1 << 20;
  const std::optional<DeviceInfo> gpu = gpuFor(invocation);
  const bool isRemote = gpu && !gpu->via.isEmpty();
  if (isRemote && isatty(STDIN_FILENO) == 0)
    request.input = readBytes("/dev/stdin", mostSentInput, Code::SourceTooLarge);

  const Interrupt interrupt;
  if (gpu && (isRemote || request.mostOutput))
    return runProgramOn(invocation.hardware, *gpu, request, interrupt.stop(), listener);
  if (gpu) request.gpu = realGpuOf(*gpu);
  return programs::runProgram(request, interrupt.stop(), listener);
}

}  // namespace

Exit execCommand(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  const programs::ProgramRequest request = programRequestOf(invocation);
  programs::ProgramListener listener{
      .found = [](const Finding& finding) { say(text::located({}, finding)); },
      .progressed = forecastLaunches()};
  if (!arguments.has("json")) {
    listener.printed = [](const QByteArray& bytes, bool isError) {
      forwardOutput(bytes, isError ? stderr : stdout);
    };
    listener.watched = [](const ThreadState& state) { say(text::describeTrace(state)); };
  }
  const programs::ProgramLog log = runProgramFor(invocation, request, listener);
  if (log.watchesLeftOut)
    say(Tr::tr("--watch stops after %1 records.").arg(text::count(log.watches.size())));
  if (log.exit && log.watches.isEmpty() && !request.watchedLines.isEmpty())
    say(Tr::tr(
        "No thread came to a watched line. Choose a statement in a kernel or a device function."));

  if (request.mostOutput) {
    const QJsonObject object = toJson(log, text::explain);
    if (arguments.has("json")) print(object);
    if (arguments.has("out")) saveFile(QJsonDocument(object).toJson(), arguments.value("out"));
  }
  return log.stopped ? Exit::Interrupted : log.clean() ? Exit::Ok : Exit::Wrong;
}

}  // namespace gpulab
