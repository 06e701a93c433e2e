// Gives a window's debuggers access to the worker thread, and tracks whether any is waiting for it.
#pragma once

#include "gpu/run/runner_thread.h"

namespace gpulab {

class Replays : public QObject {
  Q_OBJECT

 public:
  // A debugger holds a ticket while it waits for the worker, so busy() only has to count the
  // copies.
  using Ticket = std::shared_ptr<RunnerThread*>;

  explicit Replays(RunnerThread& runner) : ticket_(std::make_shared<RunnerThread*>(&runner)) {}

  Ticket ticket() const { return ticket_; }
  bool busy() const { return ticket_.use_count() > 1; }

 Q_SIGNALS:
  // Tells the debuggers to cancel their searches. A search can take as long as the program did, so
  // it must give way to whatever the user asks for next.
  void searchesCancelled();

 private:
  Ticket ticket_;
};

}  // namespace gpulab
