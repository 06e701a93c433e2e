// Turns a program's log into the rows that a TimelineDiagram draws: one for the host, one for each
// stream, and one for the temperature if it was read.
#pragma once

#include <QColor>
#include <QPointF>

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
  QList<TimelineItem> items{};    // Sorted by start.
  QList<QPointF> temperatures{};  // A temperature row has these (time, °C) points and no items.
};

struct TimelineRows {
  static constexpr int mostItems = 20'000;

  // The time spent initialising CUDA is cut out of the axis, since it would dwarf the rest.
  static TimelineRows of(const programs::ProgramLog& log);
  // Appends the rows of another run for comparison. Both runs must have been timed.
  void layBeside(const TimelineRows& theirs);
  // Keeps only the streams of a timed run, and trims the axis to the GPU's work.
  TimelineRows onlyStreams() const;

  QList<TimelineRow> rows{};
  double length = 0;
  bool isToScale = false, isCutShort = false;
};

}  // namespace gpulab
