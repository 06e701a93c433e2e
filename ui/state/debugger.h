// The debugger's position in a simulated run, and the commands that move it. A move within the
// current recording is immediate; any other waits for a replay on the worker thread.
#pragma once

#include "gpu/debugger/search.h"
#include "ui/state/replays.h"

namespace gpulab {

class Debugger : public QObject {
  Q_OBJECT

 public:
  // Where to start if there is no finding.
  enum class Opening { FirstStep, CostliestAccess };
  // Why the latest move led nowhere.
  enum class Obstacle { None, NothingAhead, NotKept };

  // The question "which thread wrote this array element?", and its answer.
  struct WriterQuery {
    QString element;
    int launch = 0;
    debugger::Word arrayAddress = 0;
    std::int64_t index = 0;
    debugger::Writer writer{};
  };

  explicit Debugger(Replays& replays);
  ~Debugger() override { stop_.request_stop(); }

  // The archive may be null.
  void open(std::shared_ptr<debugger::Archive> archive, QList<Finding> findings, Opening opening);

  const debugger::Archive* archive() const { return archive_.get(); }
  const QList<Finding>& findings() const { return findings_; }
  // Null until there is a step to show.
  const std::shared_ptr<const debugger::Recording>& recording() const { return recording_; }
  int step() const { return moment_.step; }
  int thread() const { return moment_.thread; }  // The one to follow, or -1.
  const debugger::Location* location() const {
    return recording_ ? &recording_->locationOf(step()) : nullptr;
  }

  // The finding that the latest move went to. The index is -1 if it was another kind of move.
  int findingIndex() const { return finding_; }
  const Finding* finding() const { return finding_ < 0 ? nullptr : &findings_[finding_]; }
  const std::optional<WriterQuery>& inquiry() const { return inquiry_; }
  Obstacle obstacle() const { return obstacle_; }
  int wantedLaunch() const { return wantedLaunch_; }
  const std::optional<Problem>& problem() const { return problem_; }
  bool busy() const { return ticket_ != nullptr; }
  bool searching() const { return busy() && purpose_ == Purpose::Search; }

  // Stepping follows one warp. The other warps catch up at a barrier, or once this one has ended.
  bool canStepForward() const;
  bool canStepBack() const;
  void stepForward();
  void stepBack();
  void seek(int step);
  void followThread(int thread);
  void goToLine(int line);
  void goToBlock(int launch, qint64 block);
  void goToFinding(int index);
  void goToCostliestAccess();
  void goToWriter(int array, std::int64_t element);
  // Continues to the next breakpoint or finding.
  void resume(const debugger::Breakpoints& breakpoints);
  void cancelSearch();

 Q_SIGNALS:
  void changed();

 private:
  // A search may take long, so it can be cancelled, and a step takes its place.
  enum class Purpose { Load, Search };

  template <typename Work, typename Use>
  void replay(Purpose purpose, const Work& work, const Use& use);
  void beginMove();
  bool isKept(int launch);
  void arrive(const debugger::Destination& destination);
  void load(debugger::Position position,
            const std::function<int(const debugger::Recording&)>& stepIn);
  std::optional<debugger::Position> nextPosition() const;
  std::optional<debugger::Position> positionOf(const Finding& finding) const;
  int nextFinding() const;

  Replays& replays_;
  std::shared_ptr<debugger::Archive> archive_;
  QList<Finding> findings_;
  std::shared_ptr<const debugger::Recording> recording_;
  debugger::Moment moment_;
  // The moments that stepForward() left, so that stepBack() retraces them even across warps.
  std::vector<debugger::Moment> cameFrom_;
  int finding_ = -1, wantedLaunch_ = 0;
  std::optional<WriterQuery> inquiry_;
  Obstacle obstacle_ = Obstacle::None;
  std::optional<Problem> problem_;
  Replays::Ticket ticket_;
  Purpose purpose_ = Purpose::Load;
  std::stop_source stop_;
};

}  // namespace gpulab
