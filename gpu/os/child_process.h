#pragma once

#include <QProcess>

#include "gpu/os/sandbox.h"

namespace gpulab::os {

// A process that does not outlive its owner, nor leave others behind.
class ChildProcess : public QProcess {
 public:
  struct Options {
    const Sandbox* sandbox = nullptr;
    qint64 mostBytes = 0;  // Of memory, and of any one file. 0 for no limit.
    int inherited = -1;    // A descriptor that it keeps, beside the standard three.
    // Only a process of the terminal's own group may read from it, so its children are not ours.
    bool sharesTerminal = false;
  };

  ChildProcess() = default;
  ~ChildProcess() override;
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Throws Error if it cannot be started.
  void launch(const QString& program, const QStringList& arguments, const Options& options);
  // Waits a moment, and returns whether it still runs.
  bool keepsRunning();
  void signal(int number) const;
  void killAll();
  // As a shell gives it.
  int status() const;

 private:
  pid_t process_ = 0;
  bool hasGroup_ = false;
};

// Nothing of the user's: a variable may hold a secret.
QProcessEnvironment bareEnvironment(const QString& scratch);

}  // namespace gpulab::os
