// The part of Lab that reads a user's matrix and hands back what became of it, both on the worker.

#include "gpu/run/relabel.h"
#include "ui/state/lab.h"

namespace gpulab {

void Lab::loadMatrix(const std::function<UserMatrix(const Stop&)>& read) {
  if (running_) stop();
  backgroundJob([this, read](Runner&, const Stop& stop) {
    return [this, matrix = std::make_shared<const UserMatrix>(read(stop))] {
      if (running_) return;
      adoptMatrix(matrix);
      chooseExperiment(*std::ranges::find_if(experiments(), takesMatrix));
      chooseParameters(withMatrix(*experiment_, selection_.parameters, *matrix));
      setFocus({});
      Q_EMIT pageWanted("data");
      Q_EMIT matrixLoaded();
      // Something must run here, whatever is ticked and whether or not there is a GPU.
      Request wanted = request();
      wanted.variants << experiment_->variants.front().id;
      wanted.variants.removeDuplicates();
      run(wanted);
    };
  });
}

void Lab::adoptMatrix(std::shared_ptr<const UserMatrix> matrix) {
  matrix_ = std::move(matrix);
  history_.removeIf([](const Shown& each) { return usesUserMatrix(each.report.parameters); });
}

// A result file holds a small matrix whole, so that one can be run again.
void Lab::adoptMatrixOf(const Report& report) {
  if (!usesUserMatrix(report.parameters)) return;
  const bool whole = !report.inputs.isEmpty() && report.inputs.first().whole();
  adoptMatrix(whole ? std::make_shared<const UserMatrix>(matrixOf(report.inputs.first()))
                    : nullptr);
}

bool Lab::canGive(const Result& result) const {
  return result.status == Status::Ok && result.output &&
         (result.output->whole() ||
          (isLive(result.variant) &&
           qint64{result.output->rows} * result.output->columns <= UserMatrix::mostCells));
}

void Lab::giveOutput(const Result& result,
                     const std::function<std::function<void()>(const UserMatrix&)>& use) {
  const Tile preview = *result.output;
  TileRequest whole = wholeOutputOf(report(), result);
  whole.device = shown_.live.value(result.variant);
  const auto indexed = usesUserMatrix(report().parameters) ? matrix_ : nullptr;
  backgroundJob([=](Runner& runner, const Stop& stop) {
    if (!preview.whole()) return use(matrixOf(runner.tile(whole, stop), indexed.get()));
    UserMatrix output = matrixOf(preview);
    if (indexed)
      std::tie(output.separator, output.decimalComma) =
          std::tie(indexed->separator, indexed->decimalComma);
    return use(output);
  });
}

void Lab::backgroundJob(const RunnerThread::RunnerJob& job) {
  ++backgroundJobs_;
  runner_.submitWithRunner(backgroundStop_.get_token(),
                           [this, job](Runner& runner, const Stop& stop) {
                             std::function<void()> then;
                             try {
                               then = job(runner, stop);
                             } catch (const Error& error) {
                               then = [this, problem = error.problem()] { Q_EMIT failed(problem); };
                             }
                             return [this, then] {
                               --backgroundJobs_;
                               then();
                               Q_EMIT changed();
                             };
                           });
  Q_EMIT started();
  Q_EMIT changed();
}

}  // namespace gpulab
