#include "app/commands.h"
#include "gpu/run/report_file.h"

namespace gpulab {

Exit showCommand(const Invocation& invocation) {
  const Report report = openReport(invocation.operand);
  printReport(report, invocation.arguments.has("json"));
  return exitFor(report);
}

}  // namespace gpulab
