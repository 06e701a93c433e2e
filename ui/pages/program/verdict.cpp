#include "ui/pages/program/verdict.h"

#include <QRegularExpression>

#include "ui/state/lab.h"
#include "ui/text/coverage.h"
#include "ui/text/findings.h"
#include "ui/text/programs.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Empty if nothing is running.
QString workInProgress(Lab& lab) {
  EditorDocument& document = lab.document;
  if (document.runsOnGpu())
    return document.console().isRunning() ? Tr::tr("Running on the GPU…") : Tr::tr("Compiling…");
  if (document.console().isRunning()) {
    const std::optional<double> seconds = document.console().secondsLeft();
    return Tr::tr("Running on the simulator…") +
           (seconds ? ' ' + text::timeLeft(*seconds) : QString());
  }
  if (document.busy()) return Tr::tr("Compiling and simulating…");
  if (lab.exerciseTimer.busy() || (lab.runs.running() && lab.runs.running()->userKernel))
    return Tr::tr("Right in the simulator. Timing it on the GPU…");
  return {};
}

QString verdictOn(const Check& found, Lab& lab) {
  if (found.problem && found.problem->code == Code::Stopped) return Tr::tr("Stopped");
  if (found.problem) return Tr::tr("This file cannot be run yet");
  if (found.program && found.log.findings.isEmpty())
    return text::endingOf(*found.program).remove(QRegularExpression("[.。]$"));
  if (const Result* timed = lab.userKernel.onGpu(); timed && timed->status != Status::Cancelled)
    return timed->timed()
               ? text::userKernelStanding(lab.history.report())
               : Tr::tr("It goes wrong on the GPU, at the size chosen under Experiments");
  if (const auto& times = lab.exerciseTimer.times(); times && !times->isAllRight())
    return Tr::tr("A solution goes wrong on the GPU: see the chart");
  if (!found.clean()) return text::titleOf(found.log.findings.first());
  if (found.file.isReference()) return Tr::tr("The simulator found no fault in the reference");
  return found.file.exercise ? Tr::tr("Solved: right at every size, and within the limits")
                             : Tr::tr("The answer is right, and the simulator found no fault");
}

}  // namespace

QString verdictOnDraft(Lab& lab) {
  if (QString work = workInProgress(lab); !work.isEmpty()) return work;
  EditorDocument& document = lab.document;
  const EditorDocument::Checked& found = document.latest();
  if (!found && !document.isProgram())
    return Tr::tr("Change this kernel, then press Run to see if it is right");
  if (!found) {
    const DeviceInfo* device = lab.devices.current();
    return device && device->kind == DeviceKind::Cuda
               ? Tr::tr("Press Run to build this program and time it on the GPU")
               : Tr::tr("Press Run to build this program and run it on the simulator");
  }
  if (document.hasChangedSinceRun()) return Tr::tr("Changed since the last run: press Run");
  return verdictOn(*found, lab);
}

}  // namespace gpulab
