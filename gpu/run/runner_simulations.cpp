// The part of Runner that answers requests with the simulator alone.
#include "gpu/exercises/handout.h"
#include "gpu/run/check_kernel.h"
#include "gpu/run/check_program.h"
#include "gpu/run/exercises/solve.h"
#include "gpu/run/obstacle.h"
#include "gpu/run/runner.h"
#include "gpu/run/simulate.h"

namespace gpulab {

SimulationResult Runner::run(const SimulationRequest& request, const Stop& stop) {
  SimulationResult result{request.parameters};
  result.problem = problemIn([&] {
    const Experiment& experiment = experimentNamed(request.experiment);
    const std::unique_ptr<Instance> instance = experiment.prepare(request.parameters, stop);
    for (const QString& id : request.variants) {
      const Variant& variant = experiment.variant(id);
      if (request.traced)
        requireGroupsFit(experiment.demand(request.parameters, {&variant}), sim::describe());
      const Simulation simulation =
          simulate(*instance, variant, {.stop = stop, .keepsLaunches = request.traced});
      result.byVariant[id] = simulation.log.total;
      result.log = simulation.log;
      result.archive = simulation.archive;
    }
  });
  return result;
}

Check Runner::run(const CheckRequest& request, const Stop& stop) {
  const KernelFile& file = request.file;
  if (file.isProgram) {
    Check check = checkProgram(request, stop);
    throwIfStopped(stop);
    return check;
  }
  Check check{file};
  check.problem = problemIn([&] {
    const AttemptOptions setting{stop, request.confinement, {}, request.explained};
    check = checkKernel(file, setting, request.key.get());
    if (!request.explained || !check.clean()) return;
    if (file.experiment)
      check.ladder =
          run(SimulationRequest::ladderOf(*file.experiment, file.parameters), stop).byVariant;
    if (file.declaresExercise && file.exercise->hasReference)
      check.handout = handout(*file.exercise, solve(referenceOf(file.exercise), setting),
                              starterBeside(file.path));
  });
  return check;
}

}  // namespace gpulab
