#pragma once

#include <functional>

#include "gpu/simulator/trace.h"

namespace gpulab {

// A place in a trace, and which of its events to step through. The trace must outlive it.
class Playhead {
 public:
  // -1 stands for all. Threads are numbered within their block.
  struct Filter {
    qint64 block = -1;
    int warp = -1, thread = -1;
  };

  // Starts at the event that wastes most, which is the one with something to teach.
  explicit Playhead(const Trace& trace);

  const Trace& trace() const { return *trace_; }
  const Filter& filter() const { return filter_; }
  // Stays on the same line if it can.
  void setFilter(const Filter& filter);

  int position() const { return position_; }
  int length() const { return static_cast<int>(shown_.size()); }
  void seek(int position);
  // Null if the filter lets none through.
  const Trace::Event* event() const;

  // These drop the filter if it hides the event.
  void jumpTo(const Trace::Event& event);
  void jumpTo(const Finding& finding);
  // To the next event on that line, if there is one.
  void jumpToLine(int line);

  // As the current event leaves it. NaN where undefined.
  std::vector<double> contents(int array) const;

  struct Touch {
    const Trace::Event* event;
    int lane;
  };
  // The last write of a cell, or else its first read. In shared memory, by the current block.
  std::optional<Touch> authorOf(int array, int cell) const;

 private:
  bool passes(const Trace::Event& event) const;
  bool concerns(const Trace::Event& event, int array) const;

  const Trace* trace_;
  Filter filter_;
  std::vector<const Trace::Event*> shown_;
  int position_ = 0;
};

}  // namespace gpulab
