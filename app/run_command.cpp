#include <QFileInfo>

#include "app/commands.h"
#include "app/interrupt.h"
#include "gpu/run/report_file.h"
#include "gpu/run/runner.h"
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
  const Report report = runner.run(request, interrupt.stop());
  printReport(report, arguments.has("json"));
  if (const auto& reason = runner.devices().whyNoCuda; reason && request.device.isEmpty())
    say(words::describe(*reason));

  Exit status = interrupt.happened() ? Exit::Interrupted : exitFor(report);
  try {
    if (!out.isEmpty()) saveReport(report, out, words::explain);
  } catch (const Error& error) {
    say(words::describe(error.problem()));
    status = std::max(status, exitFor(error.problem()));
  }
  return status;
}

}  // namespace gpulab
