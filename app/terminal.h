// What the commands print in the terminal, and their exit statuses.
#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <cstdio>

#include "gpu/results/report.h"

namespace gpulab {

// When several apply, the highest is returned.
enum class Exit { Ok = 0, Wrong = 1, BadUsage = 2, NoDevice = 3, Interrupted = 130 };

Exit exitFor(const Problem& problem);
Exit exitFor(const Report& report);

// Results go to standard output and messages to standard error.
void print(const QString& text);
void print(const QJsonObject& object, QJsonDocument::JsonFormat format = QJsonDocument::Indented);
void say(const QString& message);
// Forwards the output of the user's program byte for byte, without filtering control characters.
void forwardOutput(const QByteArray& bytes, std::FILE* stream);

// A line that is rewritten in place, and only where standard error is a terminal.
class ProgressLine {
 public:
  ~ProgressLine() { clear(); }
  void show(const QString& text);
  void clear();

 private:
  bool isShown_ = false;
};

struct ReportStyle {
  bool asJson = false;
  bool pinned = false;  // Shows the copies from pinned memory.
};

// Prints the report, and says why any variant has no time.
void printReport(const Report& report, ReportStyle style);
void sayReasons(const QList<Result>& results);

}  // namespace gpulab
