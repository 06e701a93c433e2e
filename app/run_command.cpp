#include <QFileInfo>

#include "app/commands.h"
#include "app/interrupt.h"
#include "app/print_sweep.h"
#include "gpu/run/report_file.h"
#include "gpu/run/run_sweep.h"
#include "gpu/run/sweep_file.h"
#include "ui/words/findings.h"
#include "ui/words/problems.h"
#include "ui/words/words.h"

namespace gpulab {

Exit runCommand(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  const Request request = arguments.request(invocation.operand);
  const QString out = arguments.has("out") ? arguments.required("out") : QString();
  if (QStringList{"png", "svg", "pdf", "csv"}.contains(QFileInfo(out).suffix().toLower())) {
    throw UsageError(Words::tr("“run” saves JSON. For a picture, use “gpulab shot”."));
  }

  Runner runner(invocation.hardware);
  const Interrupt interrupt;
  Exit status = Exit::Ok;
  std::function<void()> save;
  if (arguments.has("sweep")) {
    const auto [key, values] = arguments.sweep(request.experiment);
    const Sweep sweep = runSweep(runner, request, key, values, interrupt.stop());
    printSweep(sweep, arguments.has("json"));
    status = exitFor(sweep);
    save = [=] { saveSweep(sweep, out, words::explain); };
  } else {
    const Report report = runner.run(request, interrupt.stop());
    printReport(report, arguments.has("json"), arguments.has("pinned"));
    status = exitFor(report);
    save = [=] { saveReport(report, out, words::explain); };
  }
  if (const auto& reason = runner.devices().whyNoCuda;
      reason && request.device.isEmpty() && !runner.devices().get({}).isGpuHere())
    say(words::describe(*reason));

  if (interrupt.happened()) status = Exit::Interrupted;
  try {
    if (!out.isEmpty()) save();
  } catch (const Error& error) {
    say(words::describe(error.problem()));
    status = std::max(status, exitFor(error.problem()));
  }
  return status;
}

}  // namespace gpulab
