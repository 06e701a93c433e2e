// A QProcess with optional limits and a sandbox. It is killed with its owner, and so is its process
// group.
#pragma once

#include <QProcess>

#include "gpu/os/sandbox.h"

namespace gpulab::os {

class ChildProcess : public QProcess {
 public:
  struct Options {
    const Sandbox* sandbox = nullptr;
    qint64 mostBytes = 0;  // The limit on memory, and on the size of any one file. 0 for none.
    int inherited = -1;    // A descriptor that the child inherits, beside the standard three.
    // Keeps the child in our process group, so that it can read from the terminal. killAll() then
    // cannot reach the child's own children.
    bool sharesTerminal = false;
  };

  ChildProcess() = default;
  ~ChildProcess() override;
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Throws Error if it cannot be started.
  void launch(const QString& program, const QStringList& arguments, const Options& options);
  // Waits up to 20 ms for the process to end, and returns whether it still runs.
  bool keepsRunning();
  void signal(int number) const;
  void killAll();
  // The exit status as a shell reports it: the exit code, or 128 plus the signal's number.
  int status() const;

 private:
  pid_t process_ = 0;
  bool hasGroup_ = false;
};

// A minimal environment that passes on only the search paths, since other variables may hold
// secrets.
QProcessEnvironment bareEnvironment(const QString& scratch);

}  // namespace gpulab::os
