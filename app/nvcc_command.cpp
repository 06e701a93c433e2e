#include <QProcess>

#include "app/commands.h"
#include "app/forecast.h"
#include "app/interrupt.h"
#include "gpu/programs/build/nvcc_driver.h"
#include "gpu/programs/run_program.h"
#include "ui/text/findings.h"
#include "ui/text/tr.h"

namespace gpulab {

Exit nvccCommand(const Invocation& invocation) {
  const QStringList tokens = invocation.arguments.argumentsAfterDashes();
  const auto toolchain = programs::Toolchain::find();
  const Interrupt interrupt;
  const std::optional<programs::BuildResult> built =
      programs::actAsNvcc(tokens, toolchain, interrupt.stop());
  if (!built)
    return QProcess::execute(toolchain.tool("nvcc"), tokens) == 0 ? Exit::Ok : Exit::Wrong;
  forwardOutput(built->log.toUtf8(), stderr);
  for (const Finding& finding : built->findings) {
    if (finding.kind() == FindingKind::Note) say(text::located({}, finding));
  }
  return built->failed() ? Exit::Wrong : Exit::Ok;
}

Exit serveProgramCommand(const Invocation& /*invocation*/) {
  const programs::ProgramListener listener{
      .found = [](const Finding& finding) { say(text::located("gpulab", finding)); },
      .progressed = forecastLaunches()};
  // The command line belongs to the user's program, so this setting comes from the environment.
  const bool checksAll = qEnvironmentVariable("GPULAB_CHECK") == "all";
  if (programs::serveParent(listener, checksAll ? CheckLevel::All : CheckLevel::Auto))
    return Exit::Ok;
  say(Tr::tr("Another version of GPU Lab built this program. Build it again."));
  return Exit::NoDevice;
}

}  // namespace gpulab
