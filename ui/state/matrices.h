// The worker's jobs on matrices: reading a user's matrix, and fetching tiles or a whole output.
#pragma once

#include "ui/state/runs.h"

namespace gpulab {

class Matrices : public QObject {
  Q_OBJECT

 public:
  Matrices(RunnerThread& runner, Selection& selection, const History& history, Runs& runs);
  ~Matrices() override { stop_.request_stop(); }

  // Reads a user's matrix on the worker, and then runs an experiment on it. Emits loaded() or
  // failed().
  void load(const std::function<UserMatrix(const Stop&)>& read);

  bool canFetchOutput(const Result& result) const;
  // `convert` gets the whole output on the worker, and `use` gets its result on the GUI thread.
  void fetchOutput(
      const Result& result, const std::function<QVariant(const UserMatrix&)>& convert,
      const std::function<void(const QVariant&)>& use = [](const QVariant&) {});

  void fetchTile(const QString& matrix, const QString& variant, const Region& region);
  bool fetchingTiles() const { return runner_.fetchingTiles(); }

  // Null unless the report on show is of the user's matrix.
  std::shared_ptr<const UserMatrix> shownUserMatrix() const;
  bool busy() const { return jobs_ > 0; }
  void stop();

 Q_SIGNALS:
  void changed();
  void started();
  void loaded();
  void failed(const gpulab::Problem& problem);
  void tileFetched(const gpulab::Tile& tile);

 private:
  template <typename Work, typename Use>
  void runJob(const Work& work, const Use& use);

  RunnerThread& runner_;
  Selection& selection_;
  const History& history_;
  Runs& runs_;
  std::stop_source stop_;
  int jobs_ = 0;
};

}  // namespace gpulab
