#include "gpu/run/apart.h"

#include <unistd.h>

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <QScopeGuard>
#include <thread>

#include "gpu/clock.h"
#include "gpu/own/own_instance.h"
#include "gpu/own/relay.h"
#include "gpu/run/compile_own.h"
#include "gpu/run/measure.h"
#include "gpu/run/report_json.h"

namespace gpulab::apart {
namespace {

constexpr auto runFlag = "--run-kernel";
constexpr int timedOutStatus = 4;

// Ends the process if a launch does not end in time, even when its parent is gone.
class Watchdog final : public Relay {
 public:
  Watchdog(Device& device, int seconds) : Relay(device), seconds_(seconds) {}

  void launch(const Kernel& kernel, const Launch& launch,
              const std::vector<Argument>& arguments) override {
    if (deadline_ == never) deadline_ = steadySeconds() + seconds_;
    Relay::launch(kernel, launch, arguments);
  }
  void finish() override {
    Relay::finish();
    deadline_ = never;
  }
  double time(const std::function<void()>& work) override {
    const double milliseconds = Relay::time(work);
    deadline_ = never;
    return milliseconds;
  }

 private:
  static constexpr double never = std::numeric_limits<double>::infinity();

  int seconds_;
  std::atomic<double> deadline_ = never;
  std::jthread watcher_{[this](const std::stop_token& done) {
    while (!done.stop_requested()) {
      if (steadySeconds() > deadline_) std::_Exit(timedOutStatus);
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
  }};
};

Problem blamingKernel(const Problem& problem) {
  const QString error = problem.details["error"].toString();
  if (problem.code != Code::CudaError || error.contains("OUT_OF_MEMORY")) return problem;
  return {Code::KernelCrashed, {{"error", error}}};
}

Report serve(const QJsonObject& request, const Hardware& hardware) {
  const KernelFile file = parseKernelFile(request["source"].toString());
  Report report = reportFromJson(request);
  const QString id = request["device"].toString();
  Result result{.variant = ownVariant().id, .device = id, .date = QDateTime::currentDateTimeUtc()};
  try {
    const DeviceInfo info = hardware.findDevices().get(id);
    result.hardware = info.name;
    const CompiledOwn compiled = compileOwn(file, {}, info.capability);
    if (!compiled.errors.isEmpty()) throw Error(Code::KernelCrashed, {{"error", "NVRTC"}});
    OwnInstance instance(file, compiled.kernel, report.parameters, {});
    std::optional<OwnInstance> seeded;
    if (const auto twin = experimentNamed(file.experiment).randomTwin;
        twin && twin(report.parameters))
      seeded.emplace(file, compiled.kernel, *twin(report.parameters), Stop());
    const std::unique_ptr<Device> device = hardware.openDevice(info);
    Watchdog watchdog(*device, request["seconds"].toInt());
    gpulab::measure({instance, seeded ? &*seeded : nullptr, file.variant(), &watchdog}, {}, {},
                    result);
  } catch (const Error& error) {
    result.status = Status::Failed;
    result.reason = blamingKernel(error.problem());
  }
  report.put(result);
  return report;
}

}  // namespace

Result measure(const KernelFile& file, const Parameters& size, const DeviceInfo& device,
               const Stop& stop, int mostSeconds) {
  QJsonObject request = toJson(Report{file.experiment, size});
  request["source"] = file.text;
  request["device"] = device.id;
  request["seconds"] = mostSeconds;

  QProcess child;
  const auto reap = qScopeGuard([&] {
    child.kill();
    child.waitForFinished();
  });
  child.setStandardErrorFile(QProcess::nullDevice());
  child.start(QCoreApplication::applicationFilePath(), {runFlag});
  child.write(QJsonDocument(request).toJson(QJsonDocument::Compact));
  child.closeWriteChannel();
  while (child.state() != QProcess::NotRunning) {
    child.waitForFinished(50);
    throwIfStopped(stop);
  }
  if (child.exitStatus() == QProcess::NormalExit && child.exitCode() == timedOutStatus)
    throw Error(Code::KernelTimedOut, {{"seconds", mostSeconds}});
  const QJsonObject reply = QJsonDocument::fromJson(child.readAllStandardOutput()).object();
  if (reply.isEmpty()) throw Error(Code::KernelCrashed);
  return reportFromJson(reply).results.at(0);
}

std::optional<int> serveIfAsked(int argc, char** argv, const Hardware& hardware) {
  if (argc < 2 || QByteArray(argv[1]) != runFlag) return {};
  const QCoreApplication application(argc, argv);
  // The kernel's printf goes to standard output, which must carry the reply alone.
  QFile in;
  QFile out;
  if (!in.open(stdin, QIODevice::ReadOnly) || !out.open(dup(STDOUT_FILENO), QIODevice::WriteOnly))
    return 1;
  dup2(STDERR_FILENO, STDOUT_FILENO);
  try {
    const Report report = serve(QJsonDocument::fromJson(in.readAll()).object(), hardware);
    out.write(QJsonDocument(toJson(report)).toJson(QJsonDocument::Compact));
  } catch (const std::exception&) {
    return 1;
  }
  return 0;
}

}  // namespace gpulab::apart
