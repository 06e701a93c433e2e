#include "app/commands.h"
#include "gpu/exercises/handout.h"
#include "gpu/run/check_kernel.h"
#include "gpu/text_file.h"

namespace gpulab {

Exit handoutCommand(const Invocation& invocation) {
  const QString& name = invocation.operand;
  const Exercise exercise = openExercise(name);
  const std::optional<QString> starter = starterBeside(name);
  deliver(namingFile(name, [&] { return handout(solve(exercise), starter); }), invocation);
  return Exit::Ok;
}

}  // namespace gpulab
