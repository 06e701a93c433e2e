#include "app/commands.h"
#include "gpu/exercises/handout.h"
#include "gpu/run/exercises/solve.h"
#include "gpu/text_file.h"

namespace gpulab {

Exit handoutCommand(const Invocation& invocation) {
  const QString& name = invocation.operand;
  const auto exercise = std::make_shared<const Exercise>(openExercise(name));
  const AttemptOptions setting{.confinement = invocation.arguments.has("no-sandbox")
                                                  ? programs::Confinement::LimitsOnly
                                                  : programs::Confinement::Full};
  const std::optional<QString> starter = starterBeside(name);
  deliver(
      namingFile(
          name, [&] { return handout(*exercise, solve(referenceOf(exercise), setting), starter); }),
      invocation);
  return Exit::Ok;
}

}  // namespace gpulab
