#include "gpu/run/inspection.h"

#include "gpu/exercises/handout.h"

namespace gpulab {

Inspection inspect(const KernelFile& file, const Stop& stop) {
  Inspection found{file};
  try {
    found.check = checkKernel(file, stop, &found.trace);
    if (!found.check.clean()) return found;
    if (file.experiment) found.ladder = countLadder(*file.experiment, file.parameters, stop);
    if (file.declaresExercise && file.exercise->hasReference)
      found.handout = handout(solve(*file.exercise, stop), starterBeside(file.path));
  } catch (const Error& error) {
    found.problem = error.problem();
  }
  return found;
}

}  // namespace gpulab
