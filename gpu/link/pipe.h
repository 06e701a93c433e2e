// A child process whose standard streams are served by a dedicated thread, so that no caller needs
// an event loop.
#pragma once

#include <QProcess>
#include <QThread>

namespace gpulab::link {

class Pipe {
 public:
  // The callbacks run on the pipe's thread. None is called again once one returns false, or after
  // ended().
  struct Listener {
    std::function<bool(const QByteArray& out, const QByteArray& errors)> heard;
    std::function<bool()> ticked;                          // Called every secondsBetweenReadings.
    std::function<void(std::optional<int> status)> ended;  // Without a status if it never started.
  };

  Pipe(const QStringList& commandLine, Listener listener);
  ~Pipe();

  // Safe to call from any thread.
  void write(const QByteArray& bytes);
  // Ends the process, by force if it will not go, and waits for that.
  void close();

 private:
  void start(const QStringList& commandLine);
  void hangUp();

  Listener listener_;
  QThread thread_;
  QObject context_;                    // Lives on thread_.
  std::unique_ptr<QProcess> process_;  // Used only there.
};

}  // namespace gpulab::link
