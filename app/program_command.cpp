#include "app/commands.h"
#include "gpu/exercises/starters.h"
#include "gpu/exercises/whole_program.h"
#include "ui/text/tr.h"

namespace gpulab {

Exit programCommand(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  const bool isFile = isKernelFile(invocation.operand);
  if (isFile && arguments.has("variant"))
    throw UsageError(Tr::tr("This command does not take %1.").arg("--variant"));
  const KernelFile file = isFile ? openKernelFile(invocation.operand, arguments.settings())
                                 : parseKernelFile(starterFrom(experimentNamed(invocation.operand),
                                                               arguments.required("variant")),
                                                   arguments.settings());
  const QString program = wholeProgram(file);
  if (program == file.text) say(Tr::tr("This file has a main() already, so it is left as it is."));
  deliver(program, invocation);
  return Exit::Ok;
}

}  // namespace gpulab
