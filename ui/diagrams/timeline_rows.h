#pragma once

// A run as the rows of a timeline: one for the host, and one for each stream.

#include <QColor>

#include "gpu/programs/program_log.h"

namespace gpulab {

struct TimelineItem {
  double from = 0, to = 0;  // In microseconds or, in a run without times, in pixels.
  QString label{}, detail{};
  QColor colour{};
  SourceLine where{};
  int launch = -1;
  bool isFaulty = false;
};

struct TimelineRow {
  QString name;
  QList<TimelineItem> items{};    // In the order of their starts.
  QList<QPointF> temperatures{};  // In place of items: moments and degrees.
};

struct TimelineRows {
  static constexpr int mostItems = 20'000;

  // Starting CUDA would dwarf the rest, so it takes no room on the axis.
  static TimelineRows of(const programs::ProgramLog& log);
  // Of a run that was timed too.
  void layBeside(const programs::ProgramLog& other);
  // Of one timed run, for a slide: the GPU's work alone, from its start to its end.
  TimelineRows onlyStreams() const;

  QList<TimelineRow> rows{};
  double length = 0;
  bool isToScale = false, isCutShort = false;
};

}  // namespace gpulab
