#include "app/commands.h"
#include "gpu/run/server.h"
#include "ui/text/tr.h"

namespace gpulab {

Exit serveCommand(const Invocation& invocation) {
  if (invocation.arguments.has("via"))
    throw UsageError(Tr::tr("This command does not take %1.").arg("--via"));
  link::serve(invocation.hardware);
  return Exit::Ok;
}

}  // namespace gpulab
