#include "gpu/os/child_process.h"

#include <fcntl.h>
#include <sys/resource.h>

#include <csignal>

#include "gpu/os/process.h"
#include "gpu/problem.h"

namespace gpulab::os {
namespace {

void prepareChild(const ChildProcess::Options& options, const std::function<bool()>& enterSandbox) {
  constexpr int cannotRun = 126;
  if (!options.sharesTerminal) setsid();
  endWithParent();
  if (options.mostBytes > 0) {
    const auto bytes = static_cast<rlim_t>(options.mostBytes);
    for (const auto& [resource, most] :
         {std::pair{RLIMIT_DATA, bytes}, {RLIMIT_FSIZE, bytes}, {RLIMIT_CORE, rlim_t{0}}}) {
      const rlimit limit{most, most};
      setrlimit(resource, &limit);
    }
  }
  // A descriptor that GPU Lab itself inherited could lead to any of the user's files.
  if (options.sandbox && close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) != 0)
    _exit(cannotRun);
  if (options.inherited >= 0) fcntl(options.inherited, F_SETFD, 0);
  if (options.sandbox && !enterSandbox()) _exit(cannotRun);
}

}  // namespace

ChildProcess::~ChildProcess() { killAll(); }

void ChildProcess::launch(const QString& program, const QStringList& arguments,
                          const Options& options) {
  setChildProcessModifier([options, enter = options.sandbox
                                                ? options.sandbox->childSetup()
                                                : nullptr] { prepareChild(options, enter); });
  start(program, arguments);
  if (!waitForStarted(-1))
    throw Error(Code::CannotStart, {{key::program, program}, {key::cause, errorString()}});
  process_ = static_cast<pid_t>(processId());
  hasGroup_ = !options.sharesTerminal;
}

bool ChildProcess::keepsRunning() {
  constexpr int momentMs = 20;
  return state() != NotRunning && !waitForFinished(momentMs);
}

void ChildProcess::signal(int number) const {
  if (state() != NotRunning) ::kill(process_, number);
}

void ChildProcess::killAll() {
  if (std::exchange(hasGroup_, false)) killpg(process_, SIGKILL);
  signal(SIGKILL);
  if (state() != NotRunning) waitForFinished(-1);
}

// For a process that a signal ended, Qt's exit code is the signal's number.
int ChildProcess::status() const {
  return exitStatus() == CrashExit ? 128 + exitCode() : exitCode();
}

QProcessEnvironment bareEnvironment(const QString& scratch) {
  QProcessEnvironment environment;
  for (const char* name : {"PATH", "LD_LIBRARY_PATH"}) {
    if (qEnvironmentVariableIsSet(name)) environment.insert(name, qEnvironmentVariable(name));
  }
  environment.insert("HOME", scratch);
  environment.insert("TMPDIR", scratch);
  return environment;
}

}  // namespace gpulab::os
