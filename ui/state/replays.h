#pragma once

#include "gpu/run/runner_thread.h"

namespace gpulab {

// The worker, as all debuggers of a window share it.
class Replays : public QObject {
  Q_OBJECT

 public:
  // A debugger holds one while it waits for the worker.
  using Ticket = std::shared_ptr<RunnerThread*>;

  explicit Replays(RunnerThread& runner) : ticket_(std::make_shared<RunnerThread*>(&runner)) {}

  Ticket ticket() const { return ticket_; }
  bool busy() const { return ticket_.use_count() > 1; }

 Q_SIGNALS:
  // A search can take as long as the program did, and gives way to whatever the user asks next.
  void searchesCancelled();

 private:
  Ticket ticket_;
};

}  // namespace gpulab
