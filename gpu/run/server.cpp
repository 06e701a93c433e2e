#include "gpu/run/server.h"

#include <unistd.h>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSysInfo>
#include <QTemporaryDir>
#include <condition_variable>
#include <deque>
#include <thread>

#include "gpu/link/link.h"
#include "gpu/link/remote_program.h"
#include "gpu/programs/program_json.h"
#include "gpu/required.h"
#include "gpu/results/json_field.h"
#include "gpu/results/report_json.h"
#include "gpu/run/exercises/exercise_times.h"
#include "gpu/run/isolated.h"
#include "gpu/run/program_on_gpu.h"
#include "gpu/run/runner.h"

namespace gpulab::link {
namespace {

// Requests are worked on one at a time. Another thread reads, so that a ping or a stop never waits.
class Server {
 public:
  explicit Server(const Hardware& hardware) : hardware_(hardware), runner_(hardware) {
    // A kernel's printf goes to standard output, which must carry messages alone.
    if (!out_.open(dup(STDOUT_FILENO), QIODevice::WriteOnly | QIODevice::Unbuffered))
      throw Error(Code::FileUnwritable, {{key::cause, out_.errorString()}});
    dup2(STDERR_FILENO, STDOUT_FILENO);
  }

  void run() {
    greet();
    const std::jthread reader([this] { listen(); });
    const std::jthread watchdog([this](const Stop& done) { exitIfClientSilent(done); });
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [this] { return !jobs_.empty() || inputEnded_; });
      if (jobs_.empty()) return;
      const Job job = jobs_.front();
      lock.unlock();
      answer(job.request, job.stop.get_token());
      lock.lock();
      jobs_.pop_front();
    }
  }

 private:
  struct Job {
    QJsonObject request;
    std::stop_source stop{};
  };

  void send(const QJsonObject& message) {
    const std::scoped_lock lock(writing_);
    out_.write(asLine(message));
  }

  void greet() {
    Greeting greeting{QSysInfo::machineHostName(), runner_.devices()};
    for (const DeviceInfo& device : greeting.devices.devices) {
      std::unique_ptr<Sensor> sensor = hardware_.openSensor(device);
      if (!sensor) continue;
      greeting.slowdownCelsius[device.id] = sensor->slowdownCelsius();
      sensors_[device.id] = std::move(sensor);
    }
    out_.write("\n");  // A login script's last line may be unfinished.
    send(toJson(greeting));
  }

  void listen() {
    QFile in;
    QByteArray line(longestRequestBytes, Qt::Uninitialized);
    bool skipping = false;  // The rest of a line that was too long.
    qint64 size = in.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered) ? 1 : 0;
    while (size > 0 && (size = in.readLine(line.data(), line.size())) > 0) {
      const QByteArray text = line.left(size);
      if (!std::exchange(skipping, !text.endsWith('\n')) && !text.trimmed().isEmpty())
        take(QJsonDocument::fromJson(text).object());
    }
    // A client that pings keeps our input open until it has its answers, so it must be gone. Exit
    // at once, which is also the only way to end a hung kernel.
    if (pinged_) std::_Exit(0);
    const std::scoped_lock lock(mutex_);
    inputEnded_ = true;
    changed_.notify_all();
  }

  void take(const QJsonObject& request) {
    silentSeconds_ = 0;
    if (request["op"] == "ping") return pong(request["read"].toArray());
    const std::scoped_lock lock(mutex_);
    if (request["op"] != "stop") {
      jobs_.push_back({request});
      return changed_.notify_all();
    }
    for (Job& job : jobs_) {
      if (job.request.value("id") == request["id"]) job.stop.request_stop();
    }
  }

  void pong(const QJsonArray& devices) {
    pinged_ = true;
    QJsonObject readings;
    for (const auto& [id, sensor] : sensors_) {
      if (!devices.contains(id)) continue;
      Reading reading = sensor->read();
      reading.seconds = 0;  // Two machines have no clock in common.
      readings[id] = gpulab::toJson(reading);
    }
    send({{"readings", readings}});
  }

  // Exits when the client's pings stop. If a laptop drops off the network, our input never ends.
  void exitIfClientSilent(const Stop& done) {
    std::unique_lock lock(mutex_);
    while (!changed_.wait_for(lock, done, std::chrono::seconds(1),
                              [&] { return done.stop_requested(); })) {
      if (pinged_ && ++silentSeconds_ > 3 * longestSilenceSeconds) std::_Exit(0);
    }
  }

  void answer(const QJsonObject& request, const Stop& stop) {
    const auto tell = [&](const QString& key, const QJsonObject& value) {
      send({{"id", request["id"]}, {key, value}});
    };
    const Listener listener{[&](const Progress& progress) { tell("progress", toJson(progress)); },
                            [&](const Report& report) { tell("report", gpulab::toJson(report)); }};
    try {
      throwIfStopped(stop);
      tell("done", request["op"] == "program"    ? runProgram(request, stop, tell)
                   : request["op"] == "exercise" ? timeAnswer(json::Field(request), stop)
                                                 : work(request, stop, listener));
    } catch (const Error& error) {
      tell("error", gpulab::toJson(error.problem()));
    } catch (const Stopped&) {
      tell("error", gpulab::toJson(Problem{Code::Stopped}));
    }
  }

  QJsonObject timeAnswer(const json::Field& request, const Stop& stop) {
    const auto exercise = std::make_shared<const Exercise>(
        Exercise::parse(asCompiled(request["exercise"].text(largestKernelBytes))));
    return timeExercise(hardware_, runner_.devices().get(request["device"].text()),
                        parseKernelFile(request["source"].text(largestKernelBytes), {}, exercise),
                        stop)
        .toJson();
  }

  template <typename Tell>
  QJsonObject runProgram(const QJsonObject& object, const Stop& stop, const Tell& tell) {
    const QTemporaryDir folder;
    if (!folder.isValid())
      throw Error(Code::FileUnwritable,
                  {{key::file, QDir::tempPath()}, {key::cause, folder.errorString()}});
    const programs::ProgramListener listener{
        .printed =
            [&](const QByteArray& bytes, bool isError) {
              tell("printed", {{"bytes", QString(bytes.toBase64())}, {"error", isError}});
            },
        .started = [&] { tell("started", {}); }};
    const DeviceInfo& device = runner_.devices().get(json::Field(object)["device"].text());
    return toJson(
        runProgramOn(hardware_, device, unpackProgram(object, folder.path()), stop, listener), {});
  }

  QJsonObject work(const QJsonObject& object, const Stop& stop, const Listener& listener) {
    const json::Field root(object);
    const QString operation = root["op"].text();
    root["op"].require(operation == "run" || operation == "tile" || operation == "kernel");
    if (operation == "tile") return gpulab::toJson(runner_.tile(tileRequestFromJson(object), stop));
    const Request request = requestFromJson(object);
    if (operation == "run") return gpulab::toJson(runner_.runOnIndices(request, stop, listener));

    root["source"].require(request.userKernel.has_value());
    const KernelFile& kernel = required(request.userKernel);
    const DeviceInfo& device = runner_.devices().get(request.device);
    if (device.kind != DeviceKind::Cuda) throw Error(Code::NeedsCuda);
    Report report{request.experiment, request.parameters};
    report.put(root["seconds"].present()
                   ? isolated::measureHere(kernel, request.parameters, device, hardware_,
                                           root["seconds"].whole(1, longestHeatSeconds))
                   : isolated::measure(kernel, request.parameters, device, stop));
    return gpulab::toJson(report);
  }

  const Hardware& hardware_;
  Runner runner_;
  std::map<QString, std::unique_ptr<Sensor>> sensors_;
  QFile out_;
  std::mutex writing_, mutex_;
  std::condition_variable_any changed_;
  std::deque<Job> jobs_;  // The one being worked on comes first.
  bool inputEnded_ = false;
  std::atomic<bool> pinged_ = false;
  std::atomic<int> silentSeconds_ = 0;
};

}  // namespace

void serve(const Hardware& hardware) { Server(hardware).run(); }

}  // namespace gpulab::link
