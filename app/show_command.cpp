#include "app/output.h"
#include "app/print_sweep.h"
#include "app/saved_run.h"
#include "gpu/programs/program_file.h"
#include "gpu/results/sweep_file.h"

namespace gpulab {

Exit showCommand(const Invocation& invocation) {
  if (programs::isSavedRun(invocation.operand)) return showSavedRun(invocation);
  invocation.arguments.refuse({"beside", "trace"});
  const auto saved = openResults(invocation.operand);
  Output output(invocation);
  const bool asJson = invocation.arguments.has("json");
  const auto* sweep = std::get_if<Sweep>(&saved);
  sweep ? printSweep(*sweep, asJson)
        : printReport(std::get<Report>(saved),
                      {.asJson = asJson, .pinned = invocation.arguments.has("pinned")});
  output.write(saved, Output::Origin::File);
  return sweep ? exitFor(*sweep) : exitFor(std::get<Report>(saved));
}

}  // namespace gpulab
