#include "ui/diagrams/timeline_rows.h"

#include "gpu/programs/profile/time_shares.h"
#include "gpu/required.h"
#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/profiles.h"
#include "ui/text/steps.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

using programs::ProgramLog;
using programs::WorkRecord;

QColor colourOf(WorkRecord::Kind kind) {
  const Theme& theme = Theme::current();
  switch (kind) {
    case WorkRecord::Kind::Kernel:
      return theme.action;
    case WorkRecord::Kind::Other:
      return theme.library;
    case WorkRecord::Kind::CopyToHost:
      return theme.copies.darker(120);
    default:
      return theme.copies;
  }
}

class TimelineBuilder {
 public:
  explicit TimelineBuilder(const ProgramLog& log) : log_(log) {
    for (const programs::CallRecord& call : log.calls) {
      if (call.startsCuda && call.time) startUps_ << *call.time;
    }
  }

  TimelineRows make() {
    log_.profile ? addToScale() : addInOrder();
    all_.rows << host_;
    for (const auto& [stream, items] : streams_)
      all_.rows << TimelineRow{Tr::tr("Stream %1").arg(stream), items};
    TimelineRow heat{Tr::tr("Temperature")};
    for (const Reading& reading : log_.profile ? log_.profile->readings : QList<Reading>()) {
      if (reading.celsius)
        heat.temperatures << QPointF(std::min(all_.length, axisTime(1e6 * reading.seconds)),
                                     *reading.celsius);
    }
    if (!heat.temperatures.isEmpty()) all_.rows << heat;
    return all_;
  }

 private:
  double axisTime(double moment) const {
    double skipped = 0;
    for (const programs::Interval& each : startUps_)
      skipped += std::clamp(moment - each.from, 0.0, each.length());
    return moment - skipped;
  }

  bool hasFindingAt(const SourceLine& where, int launch) const {
    return std::ranges::any_of(log_.findings, [&](const Finding& each) {
      return each.site ? each.site->launch == launch
                       : where.line > 0 && SourceLine{each.file(), each.line()} == where;
    });
  }

  TimelineItem itemOf(const programs::CallRecord& call) const {
    const QString time = call.time ? " · " + text::duration(call.time->length() / 1000) : QString();
    return {.label = call.name,
            .detail = call.name + time,
            .colour = Theme::current().wasted,
            .where = call.where,
            .isFaulty = hasFindingAt(call.where, -1)};
  }

  TimelineItem itemOf(const WorkRecord& work) const {
    const QString size = work.launch >= 0 ? text::shapeOf(log_.launches[work.launch].launch)
                         : work.bytes > 0 ? text::bytes(work.bytes)
                                          : QString();
    return {.label = (text::nameOf(work) + "  " + size).trimmed(),
            .detail = text::describe(log_, work),
            .colour = colourOf(work.kind),
            .where = log_.whereOf(work),
            .launch = work.launch,
            .isFaulty = hasFindingAt(log_.whereOf(work), work.launch)};
  }

  void addToScale() {
    const auto timed = [this](TimelineItem item, const programs::Interval& time) {
      item.from = axisTime(time.from);
      item.to = axisTime(time.to);
      return item;
    };
    all_.isToScale = true;
    all_.length = axisTime(required(log_.profile).microseconds);
    for (const programs::CallRecord& call : log_.calls)
      host_.items << timed(itemOf(call), required(call.time));
    for (const programs::Interval& stretch : hostStretches(log_)) {
      const QString hostLabel =
          Tr::tr("host code") + " · " + text::duration(stretch.length() / 1000);
      host_.items << timed(
          {.label = hostLabel, .detail = hostLabel, .colour = Theme::current().cpu}, stretch);
    }
    std::ranges::sort(host_.items, {}, &TimelineItem::from);
    for (const WorkRecord& work : log_.work)
      streams_[work.stream] << timed(itemOf(work), required(work.time));
  }

  // Lays out an untimed run, one item after another. A call that queued work on the GPU is drawn as
  // that work, in its stream's row, and not in the host's row.
  void addInOrder() {
    int count = 0;
    const auto append = [&](QList<TimelineItem>& row, TimelineItem item) {
      constexpr double letterWidth = 7, padding = 20, gap = 8, widest = 260;
      item.from = all_.length;
      item.to = item.from +
                std::min(widest, letterWidth * static_cast<double>(item.label.size()) + padding);
      all_.length = item.to + gap;
      row << item;
      all_.isCutShort = ++count >= TimelineRows::mostItems;
    };
    auto work = log_.work.begin();
    for (int call = 0; call < log_.calls.size() && !all_.isCutShort; ++call) {
      if (work == log_.work.end() || work->call > call)
        append(host_.items, itemOf(log_.calls[call]));
      for (; work != log_.work.end() && work->call <= call && !all_.isCutShort; ++work)
        append(streams_[work->stream], itemOf(*work));
    }
  }

  const ProgramLog& log_;
  QList<programs::Interval> startUps_;
  TimelineRows all_;
  TimelineRow host_{Tr::tr("Host")};
  std::map<int, QList<TimelineItem>> streams_;
};

}  // namespace

TimelineRows TimelineRows::of(const ProgramLog& log) { return TimelineBuilder(log).make(); }

TimelineRows TimelineRows::onlyStreams() const {
  TimelineRows streams{.rows = rows.mid(1), .isToScale = isToScale};
  streams.rows.removeIf([](const TimelineRow& row) { return row.items.isEmpty(); });
  double start = length;
  for (const TimelineRow& row : std::as_const(streams.rows))
    start = std::min(start, row.items.first().from);
  for (TimelineRow& row : streams.rows) {
    for (TimelineItem& item : row.items) {
      item.label = item.label.section("  ", 0, 0);  // Drop the size, for which a slide has no room.
      item.from -= start;
      item.to -= start;
      streams.length = std::max(streams.length, item.to);
    }
  }
  return streams;
}

void TimelineRows::layBeside(const TimelineRows& theirs) {
  length = std::max(length, theirs.length);
  for (TimelineRow row : theirs.rows) {
    if (row.items.isEmpty()) continue;
    // Clear the source line and the launch index, which would be looked up in the wrong run.
    for (TimelineItem& item : row.items)
      std::tie(item.where, item.launch) = std::pair(SourceLine{}, -1);
    row.name = Tr::tr("Other: %1").arg(row.name);
    rows << row;
  }
}

}  // namespace gpulab
