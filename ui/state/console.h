// The arguments and standard input for the program in the editor, and its output as it runs.
#pragma once

#include <QTimer>
#include <memory>

#include "gpu/programs/run_program.h"

namespace gpulab {

class Console : public QObject {
  Q_OBJECT

 public:
  Console();

  const QString& arguments() const { return arguments_; }
  void setArguments(const QString& typed) { arguments_ = typed; }
  const QString& input() const { return input_; }
  void setInput(const QString& typed) { input_ = typed; }
  CheckLevel checkLevel() const { return checkLevel_; }
  void setChecksAll(bool all) { checkLevel_ = all ? CheckLevel::All : CheckLevel::Auto; }

  // Standard output and standard error, interleaved as they arrived.
  QString output() const { return QString::fromUtf8(output_); }
  // True from the program's start to its end, and so false while it is being compiled.
  bool isRunning() const { return running_; }
  // The estimated time left in the current kernel launch. Empty unless the launch is a long one.
  std::optional<double> secondsLeft() const { return secondsLeft_; }

  // Clears the output, and returns the callbacks for a new run. They may outlive the console.
  programs::ProgramListener listen();
  // Keeps the output so far and stops listening. Does nothing if no run is under way.
  void finish();
  void clear();
  // Shows the output of a saved run.
  void show(const QByteArray& output) { output_ = output; }

 Q_SIGNALS:
  void changed();

 private:
  struct Arrivals;
  void collect();

  QString arguments_, input_;
  CheckLevel checkLevel_ = CheckLevel::Auto;
  QByteArray output_;
  bool running_ = false;
  std::optional<double> secondsLeft_;
  std::shared_ptr<Arrivals> arrivals_;
  // Output is collected on a timer, so that a flood of it costs only a few repaints.
  QTimer collecting_;
};

}  // namespace gpulab
