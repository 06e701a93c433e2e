// How a GPU schedules blocks and warps. The simulator has no clock, so these two diagrams are drawn
// from simple models, and their headings say so.
#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {
namespace {

constexpr double timelineLeft = 200, timelineTop = 44;

void paintModelHeading(Canvas& canvas, const QString& assumption) {
  canvas.text({0, 0, 1040, 38}, Tr::tr("A model, not a measurement: %1").arg(assumption),
              {22, Canvas::colourOf(Emphasis::Faulty), Canvas::FontFace::Bold, Qt::AlignLeft});
  canvas.text({1050, 0, 150, 38}, Tr::tr("time") + " →",
              {.pixels = 22, .alignment = Qt::AlignRight});
}

void paintRowName(Canvas& canvas, double top, double height, const QString& name) {
  canvas.text({0, top, timelineLeft - 10, height}, name,
              {.pixels = 24, .alignment = Qt::AlignLeft});
}

QString paintWaves(Canvas& canvas, const Frame& frame) {
  paintModelHeading(canvas, Tr::tr("every block takes the same time"));
  const int blocks = frame["blocks"];
  const int units = frame["units"];
  const int room = frame["room"];
  const int waves = blocksToCover(blocks, units * room);
  const double unitHeight = (DiagramKind::height - timelineTop) / units;
  const QSizeF pitch((DiagramKind::width - timelineLeft) / std::max(4, waves),
                     (unitHeight - 8) / room);
  for (int unit = 0; unit < units; ++unit) {
    const double top = timelineTop + unit * unitHeight;
    paintRowName(canvas, top, unitHeight - 8, QString("SM %1").arg(unit));
    const Grid places{{timelineLeft, top}, pitch, waves};
    for (int place = 0; place < waves * room; ++place) {
      const int block = (place % waves * room + place / waves) * units + unit;
      canvas.cell(places.at(place), block < blocks ? Tr::tr("block %1").arg(block) : QString(),
                  block < blocks ? Emphasis::Read : Emphasis::Idle);
    }
  }
  return Tr::tr("Waves: %1. The multiprocessors (SM) are %2% full")
      .arg(waves)
      .arg(qRound(100.0 * blocks / (waves * units * room)));
}

QString paintLatency(Canvas& canvas, const Frame& frame) {
  constexpr int ticks = 32, work = 2;
  paintModelHeading(canvas, Tr::tr("a warp computes (blue), then waits for memory (grey)"));
  const int warps = frame["warps"];
  const int wait = frame["wait"];
  const double height = (DiagramKind::height - timelineTop - 8) / (std::max(4, warps) + 1);
  const double tick = (DiagramKind::width - timelineLeft) / ticks;
  const auto paintSpan = [&](double top, int from, int length, Emphasis emphasis) {
    if (from < ticks)
      canvas.box({timelineLeft + from * tick + 1, top + 3,
                  std::min(length, ticks - from) * tick - 2, height - 6},
                 emphasis);
  };
  paintRowName(canvas, timelineTop, height, Tr::tr("SM at work"));
  paintSpan(timelineTop, 0, ticks, Emphasis::Idle);
  // The warps take turns, so a warp runs again once its data have arrived and every other warp has
  // had its turn.
  const int period = std::max(work + wait, warps * work);
  for (int warp = 0; warp < warps; ++warp) {
    const double top = timelineTop + 8 + (warp + 1) * height;
    paintRowName(canvas, top, height, Tr::tr("warp %1").arg(warp));
    for (int start = warp * work; start < ticks; start += period) {
      paintSpan(timelineTop, start, work, Emphasis::Right);
      paintSpan(top, start, work, Emphasis::Read);
      paintSpan(top, start + work, wait, Emphasis::Wasted);
    }
  }
  return Tr::tr("The multiprocessor (SM) computes %1% of the time")
      .arg(qRound(100.0 * warps * work / period));
}

}  // namespace

DiagramKind wavesDiagram() {
  using enum DiagramParameter::Control;
  return {"waves",
          QT_TRANSLATE_NOOP("Experiments", "Blocks on multiprocessors"),
          {{"blocks", 1, 24, 9, Slider, QT_TRANSLATE_NOOP("Experiments", "blocks")},
           {"units", 3, 4, 4, Slider, "SM"},
           {"room", 1, 2, 1, Slider, QT_TRANSLATE_NOOP("Experiments", "blocks that fit one SM")}},
          nullptr,
          paintWaves};
}

DiagramKind latencyDiagram() {
  using enum DiagramParameter::Control;
  return {"latency",
          QT_TRANSLATE_NOOP("Experiments", "Warps hide latency"),
          {{"warps", 1, 8, 2, Slider, QT_TRANSLATE_NOOP("Experiments", "warps")},
           {"wait", 2, 14, 10, Slider, QT_TRANSLATE_NOOP("Experiments", "latency")}},
          nullptr,
          paintLatency};
}

}  // namespace gpulab
