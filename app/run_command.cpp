#include <ranges>

#include "app/forecast.h"
#include "app/interrupt.h"
#include "app/output.h"
#include "app/print_sweep.h"
#include "gpu/run/relabel.h"
#include "gpu/run/run_sweep.h"
#include "ui/state/matrix_files.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// The output of the last correct variant. A report holds only a preview, so the variant runs again.
UserMatrix outputOf(Runner& runner, const Report& report,
                    const std::shared_ptr<const UserMatrix>& input) {
  for (const Result& result : report.results | std::views::reverse) {
    if (result.status != Status::Ok ||
        experimentNamed(report.experiment).variant(result.variant).role == Role::Ceiling)
      continue;
    const Tile whole = runner.tile(wholeOutputOf(report, result, input));
    return experimentNamed(report.experiment).takesPixels ? greyPictureOf(whole)
                                                          : matrixOf(whole, input.get());
  }
  throw UsageError(Tr::tr("No variant gave a right result, so there is no matrix to save."));
}

}  // namespace

Exit runCommand(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  const Request request = arguments.request(invocation.operand);
  Output output(invocation, request.device);
  output.requirePageOf(arguments.has("sweep"));

  Runner runner(invocation.hardware);
  const Interrupt interrupt;
  Exit status = Exit::Ok;
  std::variant<Report, Sweep> results;
  if (arguments.has("sweep")) {
    const auto [key, values] = arguments.sweep(request.experiment);
    const Sweep& sweep =
        results.emplace<Sweep>(runSweep(runner, request, key, values, interrupt.stop()));
    printSweep(sweep, arguments.has("json"));
    status = exitFor(sweep);
  } else {
    Forecast forecast;
    const Listener listener{.progressed = [&](const Progress& progress) {
      if (progress.secondsLeft)
        forecast.tell(progress.variant, progress.fraction, *progress.secondsLeft);
    }};
    const Report& report = results.emplace<Report>(runner.run(request, interrupt.stop(), listener));
    printReport(report, {.asJson = arguments.has("json"), .pinned = arguments.has("pinned")});
    status = exitFor(report);
  }
  if (const auto& reason = runner.devices().whyNoCuda;
      reason && request.device.isEmpty() && !runner.devices().get({}).isGpu())
    say(text::describe(*reason));

  if (interrupt.happened()) status = Exit::Interrupted;
  try {
    output.wantsMatrix() ? saveMatrix(outputOf(runner, std::get<Report>(results), request.matrix),
                                      arguments.value("out"))
                         : output.write(results, Output::Origin::ThisRun);
  } catch (const Error& error) {
    say(text::describe(error.problem()));
    status = std::max(status, exitFor(error.problem()));
  }
  return status;
}

}  // namespace gpulab
