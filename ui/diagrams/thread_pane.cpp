#include "ui/diagrams/thread_pane.h"

#include <QPainter>

#include "ui/style/theme.h"
#include "ui/text/steps.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

using debugger::Activity;

constexpr double widestPitch = 52, numberedPitch = 19;

QRectF circleIn(const QRectF& slot) {
  const double diameter =
      std::min({std::max(0.8 * slot.width(), std::min(19.0, 0.92 * slot.width())),
                0.92 * slot.height(), 32.0});
  return {slot.center() - QPointF(diameter, diameter) / 2, QSizeF(diameter, diameter)};
}

// The activity of a block that was not recorded. Blocks run in the order of their indices, so an
// earlier one has ended, unless the recorded block was replayed alone.
Activity activityOfOtherBlock(const Scene& scene, qint64 block) {
  return block < scene.block() && scene.recording->followsEarlierBlocks ? Activity::Ended
                                                                        : Activity::NotStarted;
}

void paintThreadNumber(QPainter& painter, const QRectF& circle, int thread, const Dim3& block) {
  const Dim3 at = coordinatesOf(thread, block);
  const bool isRow = block.x == block.volume();
  const QString number = isRow ? QString::number(thread) : QString("%1,%2").arg(at.x).arg(at.y);
  const double margin = number.size() > 2 ? -0.5 : 1.5;
  drawFitted(painter, circle.adjusted(margin, 0, -margin, 0), number, 10);
}

}  // namespace

void ThreadPane::layOut(const Scene& scene, const QRectF& area, Arrangement arrangement) {
  const bool isStrip = arrangement == Arrangement::Strip;
  constexpr int foldedAt = 16, fewBlocks = 4;
  launch_ = scene.recording->launch;
  const int threads = scene.recording->threadsInBlock();
  const qint64 blocks = launch_.grid.volume();
  const bool isRow = launch_.block.x == threads;
  columns_ = isRow && !isStrip ? std::min(threads, threads > 256 ? 2 * foldedAt : foldedAt)
                               : launch_.block.x;
  blocksAcross_ = isStrip || launch_.grid.x < blocks
                      ? launch_.grid.x
                      : std::min<qint64>(blocks, columns_ > fewBlocks ? 1 : 2);
  const int rows = blocksToCover(threads, columns_);
  title_ = isStrip ? 0.55 : std::max(0.75, 0.09 * std::max(rows, columns_));
  // A strip has no gaps between blocks, so that its threads line up with the elements of an array.
  gap_ = isStrip ? 0 : 0.3;
  padding_ = gap_ / 2;
  size_ = {columns_ + 2 * padding_, rows + title_ + 0.15};

  const qint64 blocksDown = (blocks + blocksAcross_ - 1) / blocksAcross_;
  camera.screenRect = area;
  camera.bounds = {0, 0, pitch().width() * static_cast<double>(blocksAcross_) - gap_,
                   pitch().height() * static_cast<double>(blocksDown) - gap_};
  const auto scaleFor = [&](QSizeF size) {
    return std::min({widestPitch, area.width() / size.width(),
                     isStrip ? widestPitch : area.height() / size.height()});
  };
  if (!camera.zoomedByUser) {
    const double warpInSight = area.width() / (sim::warpSize + 1);
    const double whole = scaleFor(camera.bounds.size());
    const double side = whole >= (isStrip ? numberedPitch : 14) ? whole
                        : isStrip                               ? std::min(widestPitch, warpInSight)
                                                                : scaleFor(size_);
    camera.scale = {side, side};
  }
  if (isStrip) camera.scale.setHeight(area.height() / size_.height());

  const int first = scene.recording->threadOf(scene.now().warp, 0) % threads;
  camera.reveal(boxOf(scene.block()));
  if (!camera.visible().adjusted(-0.01, -0.01, 0.01, 0.01).contains(boxOf(scene.block())))
    camera.reveal(slotOf(scene.block(), first) |
                  slotOf(scene.block(), std::min(threads, first + sim::warpSize) - 1));
}

QRectF ThreadPane::boxOf(qint64 block) const {
  const qint64 row = block / blocksAcross_;
  return {{static_cast<double>(block % blocksAcross_) * pitch().width(),
           static_cast<double>(row) * pitch().height()},
          size_};
}

QRectF ThreadPane::slotOf(qint64 block, int thread) const {
  const int row = thread / columns_;
  return {boxOf(block).topLeft() + QPointF(padding_ + thread % columns_, title_ + row),
          QSizeF(1, 1)};
}

QRectF ThreadPane::circleOf(const Scene& scene, int thread) const {
  const int threads = scene.recording->threadsInBlock();
  return circleIn(
      camera.toScreen(slotOf(scene.recording->start.block + thread / threads, thread % threads)));
}

std::optional<ThreadPane::Hit> ThreadPane::hitAt(QPointF pixel) const {
  const QPointF at = camera.toDrawing(pixel);
  if (!camera.screenRect.contains(pixel) || !camera.bounds.contains(at)) return {};
  const qint64 block = static_cast<qint64>(at.y() / pitch().height()) * blocksAcross_ +
                       static_cast<qint64>(at.x() / pitch().width());
  if (block >= launch_.grid.volume()) return {};
  const QPointF inside = at - slotOf(block, 0).topLeft();
  const int thread = static_cast<int>(inside.y()) * columns_ + static_cast<int>(inside.x());
  const bool onThread = inside.x() >= 0 && inside.y() >= 0 && inside.x() < columns_ &&
                        thread < launch_.block.volume();
  return Hit{block, onThread ? thread : -1};
}

// Some activities differ in shape or outline as well as in colour, for colour-blind users. The
// painter is left with the pen for the thread's number.
void ThreadPane::paintThread(QPainter& painter, const QRectF& circle, Activity activity,
                             Blame blame) {
  const bool atFault = blame == Blame::AtFault;
  const Theme& theme = Theme::current();
  QPen outline(Qt::NoPen);
  QColor fill = theme.card;
  QColor ink = theme.muted;
  if (atFault || activity == Activity::Running) {
    fill = atFault ? theme.heat : theme.action;
    ink = Qt::white;
  } else if (activity == Activity::AtBarrier) {
    fill = theme.cpu;
    ink = Qt::black;
  } else if (activity == Activity::Ended) {
    fill = blend(theme.line, theme.faint, 0.4);
  } else if (activity == Activity::Ready) {
    fill = blend(theme.card, theme.action, 0.3);
    ink = theme.text;
  } else {
    outline = activity == Activity::Skipping ? QPen(theme.accent, 1.4, Qt::DotLine)
                                             : QPen(theme.faint, 1);
  }
  painter.setPen(outline);
  painter.setBrush(fill);
  if (activity == Activity::AtBarrier) {
    painter.drawRoundedRect(circle, 2, 2);
  } else {
    painter.drawEllipse(circle);
  }
  painter.setPen(ink);
}

void ThreadPane::paintBlock(QPainter& painter, const Scene& scene, qint64 block) const {
  const Theme& theme = Theme::current();
  const debugger::Recording& recording = *scene.recording;
  const bool isCurrent = block == scene.block();
  const QRectF box = camera.toScreen(boxOf(block)).adjusted(1, 1, -1, -1);
  const double radius = std::min(7.0, box.width() / 6);
  painter.setPen(isCurrent ? QPen(theme.accent, 2) : QPen(theme.line, 1));
  painter.setBrush(isCurrent ? theme.accentWash : theme.card);
  painter.drawRoundedRect(box, radius, radius);

  const int threads = recording.threadsInBlock();
  const int first =
      recording.holdsBlock(block) ? static_cast<int>(block - recording.start.block) * threads : -1;
  const auto activityOf = [&](int thread) {
    return first < 0 ? activityOfOtherBlock(scene, block) : scene.activities[first + thread];
  };
  QRectF title = box & camera.screenRect;
  title.setHeight(title_ * camera.scale.height());
  painter.setPen(isCurrent ? theme.accent : theme.muted);
  const QString name = Tr::tr("block %1").arg(text::position(block, launch_.grid));
  if (box.top() >= camera.screenRect.top() - 1 && !drawFitted(painter, title, name, 8.5))
    drawFitted(painter, title, text::position(block, launch_.grid), 8.5);
  if (camera.scale.width() < (isCurrent ? 2.5 : 4)) return;

  for (int thread = 0; thread < threads; ++thread) {
    const QRectF circle = circleIn(camera.toScreen(slotOf(block, thread)));
    if (!circle.intersects(camera.screenRect)) continue;
    paintThread(painter, circle, activityOf(thread),
                first >= 0 && scene.isAtFault(first + thread) ? Blame::AtFault : Blame::None);
    if (circle.width() >= 11) paintThreadNumber(painter, circle, thread, launch_.block);
    if (first < 0 || first + thread != scene.thread) continue;
    painter.setPen(QPen(theme.text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(circle.adjusted(-2, -2, 2, 2));
  }
}

// When too many blocks are visible to draw each, fills the grid and marks only the current block.
void ThreadPane::paintOverview(QPainter& painter, const Scene& scene) const {
  const Theme& theme = Theme::current();
  painter.fillRect(camera.toScreen(camera.bounds) & camera.screenRect, theme.line);
  QRectF current = camera.toScreen(boxOf(scene.block()));
  current.setSize(current.size().expandedTo({3, 3}));
  painter.fillRect(current, theme.action);
}

void ThreadPane::paint(QPainter& painter, const Scene& scene) const {
  constexpr qint64 mostDrawn = 2500;
  painter.save();
  painter.setClipRect(camera.screenRect.adjusted(-1, -1, 1, 1));
  const QRectF seen = camera.visible() & camera.bounds;
  const auto left = static_cast<qint64>(seen.left() / pitch().width());
  const auto right =
      std::min(blocksAcross_ - 1, static_cast<qint64>(seen.right() / pitch().width()));
  const auto top = static_cast<qint64>(seen.top() / pitch().height());
  const auto bottom = static_cast<qint64>(seen.bottom() / pitch().height());
  if ((right - left + 1) * (bottom - top + 1) > mostDrawn) {
    paintOverview(painter, scene);
  } else {
    for (qint64 row = top; row <= bottom; ++row) {
      for (qint64 column = left; column <= right; ++column) {
        if (const qint64 block = row * blocksAcross_ + column; block < launch_.grid.volume())
          paintBlock(painter, scene, block);
      }
    }
  }
  painter.restore();
}

}  // namespace gpulab
