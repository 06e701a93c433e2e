// Tracepoints: passes each thread's variables to a listener whenever the thread is about to run one
// of the given lines.
#pragma once

#include <functional>

#include "gpu/simulator/interpreter/inspector.h"

namespace gpulab::sim {

class LineTracer final : public Observer {
 public:
  // A line's file may be given without its folders. The listener returns whether it wants more.
  LineTracer(QList<SourceLine> lines, std::function<bool(const ThreadState&)> listener)
      : lines_(std::move(lines)), listener_(std::move(listener)) {}

  void lineStarted(const Moment& moment, Mask lanes, const Inspector& inspector) override {
    const SourceLine here = moment.launch->files->at(moment.line);
    const auto isHere = [&](const SourceLine& tracedLine) {
      return tracedLine.line == here.line &&
             (here.file == tracedLine.file || here.file.endsWith('/' + tracedLine.file));
    };
    if (!std::ranges::any_of(lines_, isHere)) return;
    forEachLane(lanes, [&](int lane) {
      if (!lines_.isEmpty() && !listener_(inspector.stateOf(lane))) lines_.clear();
    });
  }

 private:
  QList<SourceLine> lines_;
  std::function<bool(const ThreadState&)> listener_;
};

}  // namespace gpulab::sim
