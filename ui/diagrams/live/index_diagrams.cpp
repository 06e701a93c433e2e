// The launch and its index: which thread takes which element, in one dimension and in two.
#include "ui/diagrams/live/diagram_kind.h"
#include "ui/style/theme.h"

namespace gpulab {
namespace {

using FontFace = Canvas::FontFace;

struct Term {
  QString code, value;
  Emphasis emphasis = Emphasis::Plain;
};

// Paints a line of code term by term, each above its value in the chosen thread.
void paintFormula(Canvas& canvas, const QRectF& area, const QList<Term>& terms) {
  canvas.box(area, Emphasis::Plain);
  const auto weightOf = [](const Term& term) {
    return 2.0 + static_cast<double>(term.code.size());
  };
  double weights = 0;
  for (const Term& term : terms) weights += weightOf(term);
  double left = area.left();
  for (const Term& term : terms) {
    const QSizeF half(area.width() * weightOf(term) / weights, area.height() / 2 - 4);
    const QColor colour =
        term.emphasis == Emphasis::Plain ? QColor() : Canvas::colourOf(term.emphasis);
    canvas.text({QPointF(left, area.top() + 4), half}, term.code, {26, colour, FontFace::Code});
    canvas.text({QPointF(left, area.center().y()), half}, term.value, {32, colour, FontFace::Bold});
    left += half.width();
  }
}

QList<Term> termsOfIndex(const QString& name, QChar axis, int block, int blockSize, int thread) {
  return {{name, QString::number(block * blockSize + thread)},
          {"=", "="},
          {QString("blockIdx.") + axis, QString::number(block), Emphasis::Read},
          {"*", "×"},
          {QString("blockDim.") + axis, QString::number(blockSize)},
          {"+", "+"},
          {QString("threadIdx.") + axis, QString::number(thread), Emphasis::Written}};
}

Demonstration addition(const DiagramSettings& settings) {
  const int n = settings["n"];
  const int block = settings["block"];
  return {settings["block_index"] == 0 ? "add_one_block"
          : settings["guard"] == 0     ? "add_unguarded"
                                       : "add_guarded",
          {{settings["round_up"] == 0 ? std::max(1, n / block) : blocksToCover(n, block)}, {block}},
          {{"a", smallNumbers(n)}, {"b", smallNumbers(n, 7)}, undefinedArray("c", n)},
          {n}};
}

// Each thread's write or out-of-bounds access. A thread that made neither has no entry.
QMap<int, ElementAccess> writesByThread(const Frame& frame) {
  QMap<int, ElementAccess> writes;
  for (const ElementAccess& access : frame.accesses()) {
    if (access.writes || access.isOutside) writes[access.thread] = access;
  }
  return writes;
}

QString verdictOnLaunch(qint64 outside, qint64 unwritten, qint64 idle) {
  if (outside > 0) return Tr::tr("Threads that reach outside the array: %1").arg(outside);
  if (unwritten > 0) return Tr::tr("Elements that no thread writes: %1").arg(unwritten);
  return idle > 0
             ? Tr::tr("Every element has one thread. Threads that the guard stops: %1").arg(idle)
             : Tr::tr("Every element has one thread, and every thread one element");
}

QString paintIndex(Canvas& canvas, const Frame& frame) {
  const int n = frame["n"];
  const int block = frame["block"];
  const int threads = frame.recording->threads();
  const int chosen = std::min(frame["thread"], threads - 1);
  const QString threadIdxText = QString::number(chosen % block);
  paintFormula(canvas, {0, 2, DiagramKind::width, 88},
               frame["block_index"] == 0
                   ? QList<Term>{{"i", threadIdxText},
                                 {"=", "="},
                                 {"threadIdx.x", threadIdxText, Emphasis::Written}}
                   : termsOfIndex("i", 'x', chosen / block, block, chosen % block));

  const int places = std::max(n, threads);
  const double pitch = std::min(110.0, DiagramKind::width / places);
  const Grid elements{{(DiagramKind::width - places * pitch) / 2, 290}, {pitch, 62}, places};
  for (int first = 0; first < threads; first += block) {
    const QRectF area(elements.at(first).left(), 106, block * pitch - 4, 122);
    const bool isChosen = first / block == chosen / block;
    canvas.box(area, isChosen ? Emphasis::Read : Emphasis::Plain);
    canvas.text(
        {area.topLeft(), QSizeF(area.width(), 44)}, Tr::tr("block %1").arg(first / block),
        {24, Canvas::colourOf(isChosen ? Emphasis::Read : Emphasis::Plain), FontFace::Bold});
  }

  const QMap<int, ElementAccess> writes = writesByThread(frame);
  // The chosen thread is normally orange. If any thread is faulty it is blue instead, since orange
  // would look like one more fault.
  const Emphasis chosenEmphasis =
      std::ranges::any_of(writes, &ElementAccess::isOutside) ? Emphasis::Read : Emphasis::Written;
  QMap<qint64, Emphasis> written;
  for (int thread = 0; thread < threads; ++thread) {
    const auto write = writes.find(thread);
    const Emphasis emphasis = write == writes.end() ? Emphasis::Idle
                              : write->isOutside    ? Emphasis::Faulty
                              : thread == chosen    ? chosenEmphasis
                                                    : Emphasis::Plain;
    const double radius = std::min(31.0, 0.4 * pitch);
    const QPointF centre(elements.at(thread).center().x(), 186);
    canvas.thread(centre, radius, QString::number(thread % block), emphasis);
    canvas.addHotspot({centre.x() - pitch / 2, 106, pitch, 122}, {{"thread", thread}});
    if (write == writes.end()) continue;
    canvas.arrow(centre + QPointF(0, radius), topOf(elements.at(write->index)), emphasis);
    written[write->index] = std::max(emphasis, written.value(write->index, Emphasis::Plain));
  }
  for (int index = 0; index < places; ++index) {
    if (index < n || written.contains(index))
      canvas.cell(elements.at(index), QString("c[%1]").arg(index),
                  written.value(index, Emphasis::Idle));
  }
  const qint64 outside = std::ranges::count(written, Emphasis::Faulty);
  return verdictOnLaunch(outside, n + outside - written.size(), threads - writes.size());
}

Demonstration covering(const DiagramSettings& settings) {
  const int width = settings["width"];
  const int height = settings["height"];
  const Dim3 block{settings["block_x"], settings["block_y"]};
  return {"index_2d",
          {{blocksToCover(width, block.x), blocksToCover(height, block.y)}, block},
          {undefinedArray("out", width * height, width)},
          {width, height}};
}

QString paintIndex2d(Canvas& canvas, const Frame& frame) {
  const auto [grid, block, sharedBytes] = frame.recording->launch;
  const int columns = grid.x * block.x;
  const int rows = grid.y * block.y;
  const int x = std::min(frame["x"], columns - 1);
  const int y = std::min(frame["y"], rows - 1);
  constexpr double gap = 12;
  const QSizeF pitch(std::min(84.0, (530 - grid.x * gap) / columns),
                     std::min(84.0, (DiagramKind::height - grid.y * gap) / rows));
  const QMap<int, ElementAccess> writes = writesByThread(frame);
  std::optional<qint64> chosen;
  for (int thread = 0; thread < frame.recording->threads(); ++thread) {
    const Site site = frame.recording->siteOf(thread, 0);
    const Grid cells{{gap / 2 + site.block.x * (block.x * pitch.width() + gap),
                      gap / 2 + site.block.y * (block.y * pitch.height() + gap)},
                     pitch,
                     block.x};
    const int inBlock = thread % frame.recording->threadsInBlock();
    const bool inChosenBlock = site.block.x == x / block.x && site.block.y == y / block.y;
    if (inBlock == 0)
      canvas.box((cells.at(0) | cells.at(block.volume() - 1)).adjusted(-5, -5, 5, 5),
                 inChosenBlock ? Emphasis::Read : Emphasis::Wasted);
    const DiagramSettings place{{"x", site.block.x * block.x + site.thread.x},
                                {"y", site.block.y * block.y + site.thread.y}};
    const bool isChosen = place["x"] == x && place["y"] == y;
    const bool hasElement = writes.contains(thread);
    if (isChosen && hasElement) chosen = writes[thread].index;
    canvas.cell(cells.at(inBlock), hasElement ? QString::number(writes[thread].index) : QString(),
                isChosen     ? Emphasis::Written
                : hasElement ? Emphasis::Plain
                             : Emphasis::Idle);
    canvas.addHotspot(cells.at(inBlock), place);
  }

  paintFormula(canvas, {550, 6, 648, 100},
               termsOfIndex("x", 'x', x / block.x, block.x, x % block.x));
  paintFormula(canvas, {550, 126, 648, 100},
               termsOfIndex("y", 'y', y / block.y, block.y, y % block.y));
  if (chosen) {
    paintFormula(canvas, {550, 246, 648, 100},
                 {{"index", QString::number(*chosen), Emphasis::Written},
                  {"=", "="},
                  {"y", QString::number(y)},
                  {"*", "×"},
                  {"width", QString::number(frame["width"])},
                  {"+", "+"},
                  {"x", QString::number(x)}});
  } else {
    canvas.text({550, 246, 648, 100}, Tr::tr("The guard stops this thread"), {.pixels = 28});
  }
  return verdictOnLaunch(0, qint64{frame["width"]} * frame["height"] - writes.size(),
                         frame.recording->threads() - writes.size());
}

}  // namespace

DiagramKind indexDiagram() {
  using enum DiagramParameter::Control;
  return {"index",
          QT_TRANSLATE_NOOP("Experiments", "The launch and its index"),
          {{"n", 1, 16, 10, Slider, "n"},
           {"block", 2, 8, 4, Slider, QT_TRANSLATE_NOOP("Experiments", "threads in a block")},
           {"block_index", 0, 1, 1, Switch, QT_TRANSLATE_NOOP("Experiments", "use blockIdx")},
           {"round_up", 0, 1, 1, Switch, QT_TRANSLATE_NOOP("Experiments", "round the grid up")},
           {"guard", 0, 1, 1, Switch, QT_TRANSLATE_NOOP("Experiments", "guard with i < n")},
           {"thread", 0, 23, 6}},
          addition,
          paintIndex};
}

DiagramKind index2dDiagram() {
  using enum DiagramParameter::Control;
  return {"index-2d",
          QT_TRANSLATE_NOOP("Experiments", "A launch in two dimensions"),
          {{"width", 1, 8, 7, Slider, "width"},
           {"height", 1, 6, 5, Slider, "height"},
           {"block_x", 2, 4, 4, Slider, "blockDim.x"},
           {"block_y", 2, 3, 2, Slider, "blockDim.y"},
           {"x", 0, 8, 5},
           {"y", 0, 5, 3}},
          covering,
          paintIndex2d};
}

}  // namespace gpulab
