#include "app/commands.h"
#include "app/print_sweep.h"
#include "gpu/run/sweep_file.h"

namespace gpulab {

Exit showCommand(const Invocation& invocation) {
  const auto saved = openResults(invocation.operand);
  const bool asJson = invocation.arguments.has("json");
  if (const auto* sweep = std::get_if<Sweep>(&saved)) {
    printSweep(*sweep, asJson);
    return exitFor(*sweep);
  }
  printReport(std::get<Report>(saved), asJson);
  return exitFor(std::get<Report>(saved));
}

}  // namespace gpulab
