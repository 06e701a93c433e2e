#pragma once

#include <QTimer>
#include <memory>

#include "gpu/programs/run_program.h"

namespace gpulab {

// What the program in the editor is given, and what it prints while it runs.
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

  // Both of its streams, in the order in which they came.
  QString output() const { return QString::fromUtf8(output_); }
  // It has been built, and has not ended yet.
  bool isRunning() const { return running_; }
  // Of the launch that is running, if that is a long one.
  std::optional<double> secondsLeft() const { return secondsLeft_; }

  // For a new run. The listener may outlive the console.
  programs::ProgramListener listen();
  void finish();
  void clear();
  // That of a saved run.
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
  QTimer collecting_;  // A flood of output then costs a few repaints, not one for each line.
};

}  // namespace gpulab
