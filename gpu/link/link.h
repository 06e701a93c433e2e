// The client's connection to one `gpulab serve`, over that process's standard input and output.
#pragma once

#include <condition_variable>
#include <mutex>

#include "gpu/link/inbox.h"
#include "gpu/link/pipe.h"

namespace gpulab::link {

constexpr int longestSilenceSeconds = 20;

// Safe to call from any thread.
class Link {
 public:
  struct State {
    std::optional<Greeting> greeting{};
    std::optional<Problem> ending{};
    QString recentOutput{};

    bool waiting() const { return !greeting && !ending; }
  };

  // Starts the command in `commandLine` and returns at once. The wait for the greeting has no
  // limit, since the command may be waiting in a cluster's job queue.
  explicit Link(const QStringList& commandLine, double mostSilence = longestSilenceSeconds);
  // Connects to a local `gpulab serve`, started as a child process.
  static std::unique_ptr<Link> toChild();

  State state() const;
  void close();

  // These wait, and throw Stopped, or an Error if the link ends.
  Greeting greeting(const Stop& stop);
  // Sends a request and returns the "done" part of its final reply; earlier replies go to
  // `onUpdate`. A stop is forwarded to the server, which then has a second to send that reply.
  QJsonObject call(const QString& operation, QJsonObject request, const Stop& stop,
                   const std::function<void(const QJsonObject&)>& onUpdate = {});

  // The device's latest sensor reading, which has no values if none has arrived lately. The server
  // sends readings only for as long as this keeps being called.
  Reading reading(const QString& device);

 private:
  bool receiveOutput(const QByteArray& out, const QByteArray& errors);
  bool tick();
  // The caller must hold mutex_.
  void end(Problem problem);

  const QString program_;
  const double mostSilence_;
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  Inbox inbox_;
  std::optional<Problem> ending_;
  QMap<QString, double> askedAt_;
  double silence_ = 0;
  int lastId_ = 0;
  Pipe pipe_;  // Last, since its thread uses the rest.
};

}  // namespace gpulab::link
