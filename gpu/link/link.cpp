#include "gpu/link/link.h"

#include <QJsonArray>
#include <QScopeGuard>

#include "gpu/clock.h"
#include "gpu/os/process.h"
#include "gpu/required.h"
#include "gpu/results/json_field.h"
#include "gpu/results/report_json.h"

namespace gpulab::link {
namespace {

constexpr double freshSeconds = 2;
constexpr std::chrono::seconds afterStop{1};

}  // namespace

Link::Link(const QStringList& commandLine, double mostSilence)
    : program_(commandLine.first()),
      mostSilence_(mostSilence),
      pipe_(commandLine,
            {[this](const auto& out, const auto& errors) { return receiveOutput(out, errors); },
             [this] { return tick(); },
             [this](std::optional<int> status) {
               const std::scoped_lock lock(mutex_);
               end({inbox_.greeting ? Code::RemoteLost : Code::RemoteFailed,
                    status ? Details{{key::status, *status}} : Details{{key::program, program_}}});
             }}) {}

std::unique_ptr<Link> Link::toChild() {
  return std::make_unique<Link>(QStringList{os::executablePath(), "serve"});
}

Link::State Link::state() const {
  const std::scoped_lock lock(mutex_);
  return {inbox_.greeting, ending_, inbox_.recentOutput()};
}

void Link::close() {
  {
    const std::scoped_lock lock(mutex_);
    end({Code::RemoteLost, {{key::closed, true}}});
  }
  pipe_.close();
}

void Link::end(Problem problem) {
  if (ending_) return;
  if (inbox_.greeting) problem.details.set(key::machine, inbox_.greeting->machine);
  if (const QString output = inbox_.recentOutput(); !output.isEmpty())
    problem.details.set(key::remoteOutput, output);
  ending_ = problem;
  changed_.notify_all();
}

bool Link::receiveOutput(const QByteArray& out, const QByteArray& errors) {
  const std::scoped_lock lock(mutex_);
  if (!out.isEmpty()) silence_ = 0;
  inbox_.receivePlainText(errors);
  try {
    const bool greeted = inbox_.greeting.has_value();
    inbox_.receiveOutput(out);
    // Ping before any request. A server that has been pinged exits as soon as its input closes,
    // instead of finishing its work first.
    if (!greeted && inbox_.greeting) pipe_.write(asLine({{"op", "ping"}}));
  } catch (const Error& error) {
    end(error.problem().code == Code::RemoteVersion ? error.problem()
                                                    : Problem{Code::RemoteGarbled});
  }
  changed_.notify_all();
  return !ending_;
}

// Silence is measured in ticks, not by a clock, so that time for which this process was suspended
// does not count against the server.
bool Link::tick() {
  const std::scoped_lock lock(mutex_);
  if (!inbox_.greeting) return !ending_;
  silence_ += secondsBetweenReadings;
  if (silence_ > mostSilence_)
    end({Code::RemoteLost, {{key::silentSeconds, qRound(mostSilence_)}}});
  askedAt_.removeIf([](const auto& each) { return steadySeconds() - each.value() > freshSeconds; });
  pipe_.write(asLine({{"op", "ping"}, {"read", QJsonArray::fromStringList(askedAt_.keys())}}));
  return !ending_;
}

Greeting Link::greeting(const Stop& stop) {
  std::unique_lock lock(mutex_);
  if (!changed_.wait(lock, stop, [this] { return inbox_.greeting || ending_; })) throw Stopped();
  if (ending_) throw Error(*ending_);
  return required(inbox_.greeting);
}

QJsonObject Link::call(const QString& operation, QJsonObject request, const Stop& stop,
                       const std::function<void(const QJsonObject&)>& onUpdate) {
  greeting(stop);
  std::unique_lock lock(mutex_);
  const int id = ++lastId_;
  std::deque<QJsonObject>& replies = inbox_.replies[id];
  const auto forget = qScopeGuard([&] {
    if (!lock) lock.lock();
    inbox_.replies.erase(id);
  });
  request["id"] = id;
  request["op"] = operation;
  pipe_.write(asLine(request));

  const auto ready = [&] { return !replies.empty() || ending_; };
  std::optional<std::chrono::steady_clock::time_point> deadline;
  while (true) {
    if (!deadline && (!changed_.wait(lock, stop, ready) || stop.stop_requested())) {
      pipe_.write(asLine({{"op", "stop"}, {"id", id}}));
      deadline = std::chrono::steady_clock::now() + afterStop;
    }
    if (deadline && (!changed_.wait_until(lock, *deadline, ready) || replies.empty()))
      throw Stopped();
    if (replies.empty()) throw Error(required(ending_));
    const QJsonObject reply = replies.front();
    replies.pop_front();
    if (reply.contains("done")) return reply["done"].toObject();
    if (reply.contains("error")) {
      const Problem problem = readProblem(json::Field(reply)["error"]);
      if (problem.code == Code::Stopped && stop.stop_requested()) throw Stopped();
      throw Error(problem);
    }
    lock.unlock();
    if (onUpdate) onUpdate(reply);
    lock.lock();
  }
}

Reading Link::reading(const QString& device) {
  const std::scoped_lock lock(mutex_);
  const double now = askedAt_[device] = steadySeconds();
  const Reading latest = inbox_.readings.value(device);
  return !ending_ && now - latest.seconds <= freshSeconds ? latest : Reading{now};
}

}  // namespace gpulab::link
