#include "gpu/link/pipe.h"

#include <QTimer>
#include <csignal>

#include "gpu/sensors/sensor.h"

namespace gpulab::link {

Pipe::Pipe(const QStringList& commandLine, Listener listener) : listener_(std::move(listener)) {
  thread_.setObjectName("link");
  context_.moveToThread(&thread_);
  QObject::connect(&thread_, &QThread::started, &context_,
                   [this, commandLine] { start(commandLine); });
  QObject::connect(&thread_, &QThread::finished, &context_, [this] { hangUp(); });
  thread_.start();
}

Pipe::~Pipe() { close(); }

void Pipe::close() {
  thread_.quit();
  thread_.wait();
}

void Pipe::write(const QByteArray& bytes) {
  QMetaObject::invokeMethod(
      &context_, [this, bytes] { process_->write(bytes); }, Qt::QueuedConnection);
}

void Pipe::start(const QStringList& commandLine) {
  process_ = std::make_unique<QProcess>();
  QProcess* process = process_.get();
  const auto carryOnIf = [this](bool wanted) {
    if (wanted) return;
    listener_ = {[](auto&&...) { return false; }, [] { return false; }, [](auto) {}};
    thread_.quit();
  };
  const auto hear = [this, process, carryOnIf] {
    carryOnIf(listener_.heard(process->readAllStandardOutput(), process->readAllStandardError()));
  };
  const auto end = [this, carryOnIf](std::optional<int> status) {
    listener_.ended(status);
    carryOnIf(false);
  };
  QObject::connect(process, &QProcess::readyReadStandardOutput, process, hear);
  QObject::connect(process, &QProcess::readyReadStandardError, process, hear);
  QObject::connect(process, &QProcess::finished, process,
                   [end](int status, QProcess::ExitStatus how) {
                     end(how == QProcess::NormalExit ? status : -1);
                   });
  QObject::connect(process, &QProcess::errorOccurred, process, [end](QProcess::ProcessError error) {
    if (error == QProcess::FailedToStart) end({});
  });
  auto* timer = new QTimer(process);
  QObject::connect(timer, &QTimer::timeout, process,
                   [this, carryOnIf] { carryOnIf(listener_.ticked()); });
  timer->start(static_cast<int>(1000 * secondsBetweenReadings));
#ifdef Q_OS_UNIX
  // Ctrl+C goes to the whole process group. The child must survive it to deliver the results so
  // far.
  process->setChildProcessModifier([] { std::signal(SIGINT, SIG_IGN); });
#endif
  process->start(commandLine.first(), commandLine.mid(1));
}

// Close standard input first: that tells the server to exit, and so lets Slurm free the GPU.
void Pipe::hangUp() {
  const std::unique_ptr<QProcess> process = std::move(process_);
  process->disconnect();
  process->closeWriteChannel();
  if (process->state() == QProcess::NotRunning || process->waitForFinished(300)) return;
  process->terminate();
  if (process->waitForFinished(1000)) return;
  process->kill();
  process->waitForFinished();
}

}  // namespace gpulab::link
