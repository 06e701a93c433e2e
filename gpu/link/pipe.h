#pragma once

#include <QProcess>
#include <QThread>

namespace gpulab::link {

// A child process whose streams are served by a thread of its own, so that no caller needs an event
// loop.
class Pipe {
 public:
  // All are called on that thread. Once one returns false, or after ended(), none is called again.
  struct Listener {
    std::function<bool(const QByteArray& out, const QByteArray& errors)> heard;
    std::function<bool()> ticked;                          // As often as a sensor is read.
    std::function<void(std::optional<int> status)> ended;  // Without a status if it never started.
  };

  Pipe(const QStringList& words, Listener listener);
  ~Pipe();

  // From any thread.
  void write(const QByteArray& bytes);
  // Ends the process, by force if it will not go, and waits for that.
  void close();

 private:
  void start(const QStringList& words);
  void hangUp();

  Listener listener_;
  QThread thread_;
  QObject context_;                    // Lives on thread_.
  std::unique_ptr<QProcess> process_;  // Used only there.
};

}  // namespace gpulab::link
