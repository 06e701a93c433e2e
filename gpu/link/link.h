#pragma once

#include <condition_variable>
#include <mutex>

#include "gpu/link/inbox.h"
#include "gpu/link/pipe.h"

namespace gpulab::link {

constexpr int longestSilenceSeconds = 20;

// A conversation with one `gpulab serve`. Safe to call from any thread.
class Link {
 public:
  struct State {
    std::optional<Greeting> greeting{};
    std::optional<Problem> ending{};
    QString lastWords{};

    bool waiting() const { return !greeting && !ending; }
  };

  // Returns at once. There is no limit on the wait for the greeting, since a queue may be long.
  explicit Link(const QStringList& words, double mostSilence = longestSilenceSeconds);
  // This program, as a child process.
  static std::unique_ptr<Link> toChild();

  State state() const;
  void close();

  // These wait, and throw Stopped, or an Error if the link ends.
  Greeting greeting(const Stop& stop);
  // Returns the reply that has the key "done". A stop is passed on, and gives it a moment to come.
  QJsonObject call(const QString& operation, QJsonObject request, const Stop& stop,
                   const std::function<void(const QJsonObject&)>& news = {});

  // Without values if none has come lately. Asking is what keeps them coming.
  Reading reading(const QString& device);

 private:
  bool hear(const QByteArray& out, const QByteArray& errors);
  bool tick();
  // With the lock held.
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
