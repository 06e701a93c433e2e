// The part of Lab that reads a user's matrix and hands back what became of it, both on the worker.

#include "gpu/run/relabel.h"
#include "ui/state/lab.h"

namespace gpulab {

template <typename Work, typename Use>
void Lab::runBackgroundJob(const Work& work, const Use& use) {
  const Stop stop = backgroundStop_.get_token();
  const auto succeed = [this, use](const auto& value) {
    --backgroundJobs_;
    use(value);
    Q_EMIT changed();
  };
  const auto fail = [this](const Problem& problem) {
    --backgroundJobs_;
    Q_EMIT failed(problem);
    Q_EMIT changed();
  };
  ++backgroundJobs_;
  whenFinished(
      runner_.submitWithRunner([work, stop](Runner& runner) { return work(runner, stop); }, stop),
      this, stop, succeed, fail);
  Q_EMIT started();
  Q_EMIT changed();
}

void Lab::loadMatrix(const std::function<UserMatrix(const Stop&)>& read) {
  if (running_) stop();
  const auto readMatrix = [read](Runner&, const Stop& stop) {
    return std::make_shared<const UserMatrix>(read(stop));
  };
  runBackgroundJob(readMatrix, [this](const std::shared_ptr<const UserMatrix>& matrix) {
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
                     const std::function<QVariant(const UserMatrix&)>& convert,
                     const std::function<void(const QVariant&)>& use) {
  const Tile preview = *result.output;
  TileRequest whole = wholeOutputOf(report(), result);
  whole.device = shown_.live.value(result.variant);
  const auto indexed = usesUserMatrix(report().parameters) ? matrix_ : nullptr;
  const auto fetch = [=](Runner& runner, const Stop& stop) {
    if (!preview.whole()) return convert(matrixOf(runner.tile(whole, stop), indexed.get()));
    UserMatrix output = matrixOf(preview);
    if (indexed)
      std::tie(output.separator, output.decimalComma) =
          std::tie(indexed->separator, indexed->decimalComma);
    return convert(output);
  };
  runBackgroundJob(fetch, use);
}

}  // namespace gpulab
