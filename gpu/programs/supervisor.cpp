#include "gpu/programs/supervisor.h"

#include <sys/socket.h>

#include <QDirIterator>
#include <QElapsedTimer>
#include <QScopeGuard>
#include <csignal>
#include <future>

#include "gpu/os/child_process.h"
#include "gpu/os/process.h"
#include "gpu/problem.h"
#include "gpu/programs/profile/profiler.h"
#include "gpu/runtime/protocol.h"

namespace gpulab::programs {
namespace {

// Even an empty file takes room on a disk.
bool holdsMoreThan(const QString& folder, qint64 mostBytes) {
  constexpr qint64 entryBytes = 4096;
  QDirIterator entries(folder,
                       QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
  while (entries.hasNext() && mostBytes >= 0) {
    const QFileInfo entry = entries.nextFileInfo();
    // A folder that was made unreadable could hide any amount.
    if (entry.isDir() && !(entry.isReadable() && entry.isExecutable())) return true;
    mostBytes -= entryBytes + entry.size();
  }
  return mostBytes < 0;
}

class Supervisor {
 public:
  explicit Supervisor(const Supervision& job)
      : job_(job),
        request_(job.request),
        log_(job.reporter.log()),
        folder_(job.buildDirectory.path("work")) {}

  void run(const Stop& stop) {
    std::array<int, 2> ends{-1, -1};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
      throw Error(Code::CannotStart,
                  {{key::program, request_.sources.first()}, {key::cause, qt_error_string()}});
    const os::Descriptor ours(ends[0]);
    start(os::Descriptor(ends[1]));

    std::stop_source ending;
    ServerOptions options = job_.options;
    options.stop = ending.get_token();
    std::future<ConnectionEnd> server =
        std::async(std::launch::async, [&, process = static_cast<int>(child_.processId())] {
          // If the server ends first, shut the socket, so that the program does not wait for ever.
          const auto hangUp = qScopeGuard([&] {
            if (!ending.stop_requested()) shutdown(ours.get(), SHUT_RDWR);
          });
          return serve(ours.get(), process, options, job_.reporter);
        });
    {
      const auto end = qScopeGuard([&] {
        ending.request_stop();
        child_.killAll();
        shutdown(ours.get(), SHUT_RDWR);
      });
      monitor(stop, ending);
    }
    takeOutput();
    conclude(server.get(), stop);
  }

 private:
  void start(const os::Descriptor& socket) {
    const bool confined = job_.buildDirectory.isConfined();
    const QString executablePath = job_.buildDirectory.path("program");
    if (confined) QDir().mkpath(folder_);
    std::optional<os::Sandbox> sandbox;
    if (request_.confinement == Confinement::Full)
      sandbox.emplace(job_.buildDirectory.toolchain().folders() << executablePath, folder_,
                      os::Sandbox::Children::Refused);

    QProcessEnvironment environment =
        confined ? os::bareEnvironment(folder_) : QProcessEnvironment::systemEnvironment();
    if (request_.gpu) {
      const QStringList visible =
          environment.value("CUDA_VISIBLE_DEVICES").split(',', Qt::SkipEmptyParts);
      environment.insert("CUDA_VISIBLE_DEVICES",
                         visible.value(request_.gpu->index, QString::number(request_.gpu->index)));
      // The dynamic loader would not find a toolkit that is installed in the user's own folder.
      QStringList libraries = environment.value("LD_LIBRARY_PATH").split(':', Qt::SkipEmptyParts);
      libraries << job_.buildDirectory.toolchain().libraryFolder();
      environment.insert("LD_LIBRARY_PATH", libraries.join(':'));
    } else {
      environment.insert(runtime::socketVariable, QString::number(socket.get()));
    }
    if (job_.profiler) job_.profiler->attach(environment);
    child_.setProcessEnvironment(environment);
    child_.setWorkingDirectory(confined ? folder_ : request_.folder);
    if (!request_.input) child_.setInputChannelMode(QProcess::ForwardedInputChannel);
    if (!request_.mostOutput) child_.setProcessChannelMode(QProcess::ForwardedChannels);
    // Programs often print argv[0]. The scratch folder's random name must not be in it, or an
    // answer's output could never equal the reference's.
    const QString command =
        confined ? QDir(folder_).relativeFilePath(executablePath) : executablePath;
    // The operating system's memory limit is only a backstop. limitReached() normally acts first,
    // and can say which limit was reached.
    child_.launch(command, request_.arguments,
                  {sandbox ? &*sandbox : nullptr, confined ? 2 * confined::memoryBytes : 0,
                   request_.gpu ? -1 : socket.get(), !request_.input});
    if (request_.input) child_.write(*request_.input);
    child_.closeWriteChannel();
    clock_.start();
    if (job_.listener.started) job_.listener.started();
  }

  // Polls until the program ends, reaches a limit or is stopped. In the last two cases it gets a
  // signal before it is killed, so that it can report where it is and flush its output.
  void monitor(const Stop& stop, std::stop_source& ending) {
    while (!stop.stop_requested() && !limit_ && child_.keepsRunning()) {
      takeOutput();
      if (job_.profiler) job_.profiler->poll(job_.listener.readSensor);
      if (job_.buildDirectory.isConfined() && !limit_) limit_ = limitReached();
    }
    if (child_.state() == QProcess::NotRunning) return;
    child_.signal(request_.gpu ? SIGTERM : SIGXCPU);
    ending.request_stop();
    const QDeadlineTimer grace(std::chrono::milliseconds{300});
    while (!grace.hasExpired() && child_.keepsRunning()) takeOutput();
  }

  void takeOutput() {
    if (!request_.mostOutput) return;
    for (const bool isError : {false, true}) {
      const qint64 room = *request_.mostOutput - log_.output.size() - log_.errorOutput.size();
      const QByteArray all =
          isError ? child_.readAllStandardError() : child_.readAllStandardOutput();
      if (all.size() > room && !limit_)
        limit_ = Finding{Cause::OutputLimit, {{key::bytes, *request_.mostOutput}}};
      const QByteArray kept = all.left(room);
      (isError ? log_.errorOutput : log_.output) += kept;
      if (!kept.isEmpty() && job_.listener.printed) job_.listener.printed(kept, isError);
    }
  }

  std::optional<Finding> limitReached() const {
    if (clock_.hasExpired(qint64{1000} * confined::seconds))
      return Finding{Cause::TimeLimit, {{key::seconds, confined::seconds}}};
    if (os::residentBytes(child_.processId()) + os::residentBytes(getpid()) -
            initialResidentBytes_ >
        confined::memoryBytes)
      return Finding{Cause::MemoryLimit, {{key::bytes, confined::memoryBytes}}};
    if (holdsMoreThan(folder_, confined::scratchBytes))
      return Finding{Cause::OutputLimit, {{key::bytes, confined::scratchBytes}}};
    return {};
  }

  void conclude(const ConnectionEnd& connectionEnd, const Stop& stop) {
    log_.exit = child_.status();
    // In a terminal, Ctrl+C may end the program before our own stop request is made.
    log_.stopped = stop.stop_requested() || (!request_.input && log_.exit == 128 + SIGINT);
    if (limit_) {
      job_.reporter.report(limit_->placeAt(connectionEnd.stoppedAt));
    } else if (child_.exitStatus() == QProcess::CrashExit && !log_.stopped &&
               !connectionEnd.signalExplained && child_.exitCode() != SIGPIPE) {
      job_.reporter.report({Cause::HostCrash, {{key::signal, os::signalName(child_.exitCode())}}});
    }
  }

  const Supervision& job_;
  const ProgramRequest& request_;
  ProgramLog& log_;
  QString folder_;
  os::ChildProcess child_;
  QElapsedTimer clock_;
  qint64 initialResidentBytes_ = os::residentBytes(getpid());
  std::optional<Finding> limit_;
};

}  // namespace

void supervise(const Supervision& job, const Stop& stop) { Supervisor(job).run(stop); }

}  // namespace gpulab::programs
