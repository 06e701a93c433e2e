// The part of Runner that answers requests with the simulator alone.
#include "gpu/exercises/handout.h"
#include "gpu/run/check_kernel.h"
#include "gpu/run/check_program.h"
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
      Trace* trace = request.traced ? &(result.trace = {}) : nullptr;
      if (trace)
        requireGroupsFit(experiment.demand(request.parameters, {&variant}), sim::describe());
      result.byVariant[id] = simulate(*instance, variant, {.stop = stop, .trace = trace}).log.total;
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
  Trace trace;
  check.problem = problemIn([&] {
    check = checkKernel(file, stop, request.explained ? &trace : nullptr);
    if (!request.explained || !check.clean()) return;
    if (file.experiment)
      check.ladder =
          run(SimulationRequest::ladderOf(*file.experiment, file.parameters), stop).byVariant;
    if (file.declaresExercise && file.exercise->hasReference)
      check.handout = handout(solve(*file.exercise, stop), starterBeside(file.path));
  });
  check.trace = std::move(trace);
  return check;
}

}  // namespace gpulab
