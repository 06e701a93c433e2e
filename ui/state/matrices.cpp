#include "ui/state/matrices.h"

#include "gpu/required.h"
#include "gpu/run/relabel.h"

namespace gpulab {

Matrices::Matrices(RunnerThread& runner, Selection& selection, const History& history, Runs& runs)
    : runner_(runner), selection_(selection), history_(history), runs_(runs) {
  connect(&runner, &RunnerThread::tileFetched, this, &Matrices::tileFetched);
  connect(&runner, &RunnerThread::tileRefused, this, &Matrices::failed);
  connect(&selection, &Selection::changed, &runner, &RunnerThread::dropTileRequests);
  connect(&history, &History::changed, &runner, &RunnerThread::dropTileRequests);
}

template <typename Work, typename Use>
void Matrices::runJob(const Work& work, const Use& use) {
  const Stop stop = stop_.get_token();
  const auto succeed = [this, use](const auto& value) {
    --jobs_;
    use(value);
    Q_EMIT changed();
  };
  const auto fail = [this](const Problem& problem) {
    --jobs_;
    Q_EMIT failed(problem);
    Q_EMIT changed();
  };

  ++jobs_;
  whenFinished(
      runner_.submitWithRunner([work, stop](Runner& runner) { return work(runner, stop); }, stop),
      this, stop, succeed, fail);
  Q_EMIT started();
  Q_EMIT changed();
}

void Matrices::stop() {
  std::exchange(stop_, {}).request_stop();
  jobs_ = 0;
  Q_EMIT changed();
}

void Matrices::load(const std::function<UserMatrix(const Stop&)>& read) {
  if (runs_.running()) runs_.stop();
  const auto readMatrix = [read](Runner&, const Stop& stop) {
    return std::make_shared<const UserMatrix>(read(stop));
  };
  runJob(readMatrix, [this](const std::shared_ptr<const UserMatrix>& matrix) {
    if (runs_.running()) return;
    const Experiment& experiment = selection_.experiment().takesPixels && matrix->isPicture()
                                       ? selection_.experiment()
                                       : *std::ranges::find_if(experiments(), takesMatrix);
    selection_.setMatrix(matrix);
    selection_.chooseExperiment(experiment);
    selection_.chooseParameters(withMatrix(experiment, selection_.parameters(), *matrix));
    selection_.setFocus({});
    Q_EMIT loaded();

    // Add the first variant, which runs on the CPU, so that there is an output whatever is ticked
    // and whether or not there is a GPU.
    Request wanted = runs_.request();
    wanted.variants << experiment.variants.front().id;
    wanted.variants.removeDuplicates();
    runs_.run(wanted);
  });
}

std::shared_ptr<const UserMatrix> Matrices::shownUserMatrix() const {
  return usesUserMatrix(history_.report().parameters) ? selection_.matrix() : nullptr;
}

bool Matrices::canFetchOutput(const Result& result) const {
  return result.status == Status::Ok && result.output &&
         (result.output->whole() ||
          (history_.isLive(result.variant) &&
           qint64{result.output->rows} * result.output->columns <= UserMatrix::mostCells));
}

void Matrices::fetchOutput(const Result& result,
                           const std::function<QVariant(const UserMatrix&)>& convert,
                           const std::function<void(const QVariant&)>& use) {
  const Tile preview = required(result.output);
  TileRequest whole = wholeOutputOf(history_.report(), result, shownUserMatrix());
  whole.device = history_.shown().live.value(result.variant);
  const auto fetch = [=, indexed = shownUserMatrix()](Runner& runner, const Stop& stop) {
    if (experimentNamed(whole.experiment).takesPixels)
      return convert(greyPictureOf(preview.whole() ? preview : runner.tile(whole, stop)));
    if (!preview.whole()) return convert(matrixOf(runner.tile(whole, stop), indexed.get()));
    UserMatrix output = matrixOf(preview);
    if (indexed)
      std::tie(output.separator, output.decimalComma) =
          std::tie(indexed->separator, indexed->decimalComma);
    return convert(output);
  };
  runJob(fetch, use);
}

void Matrices::fetchTile(const QString& matrix, const QString& variant, const Region& region) {
  const auto& [report, live, recording, opened] = history_.shown();
  const bool isInput = std::ranges::count(report.inputs, matrix, &Tile::matrix) > 0;
  if (runs_.running() || (isInput ? live.isEmpty() : !history_.isLive(variant))) return;
  runner_.fetchTile({selection_.experiment().id, report.parameters,
                     isInput ? live.first() : live[variant], variant, matrix, region,
                     shownUserMatrix()});
}

}  // namespace gpulab
