#include "ui/diagrams/launch_diagram.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/text/steps.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Where the line from a box's centre towards `other` leaves it.
QPointF edgeOf(const QRectF& box, QPointF other) {
  const QPointF way = other - box.center();
  return box.center() + way / std::max({1.0, std::abs(2 * way.x() / box.width()),
                                        std::abs(2 * way.y() / box.height())});
}

// The two ends of an arrow in the strip layout. An upward arrow is shifted sideways, so that it
// misses the indices written under the cells.
std::pair<QPointF, QPointF> arrowEndsInStrips(const QRectF& circle, const QRectF& cell) {
  if (cell.top() > circle.top())
    return {{circle.center().x(), circle.bottom()}, {cell.center().x(), cell.top() + 1}};
  const double aside = 0.4 * std::min(circle.width(), cell.width());
  return {{circle.center().x() + aside, circle.top() + 0.2 * circle.height()},
          {cell.center().x() + aside, cell.bottom() - 1}};
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width) {
  const QLineF line(to, from);
  if (line.length() < 4) return;
  const QPointF back = (from - to) / line.length() * (3 + 2.5 * width);
  const QPointF side(-back.y() / 2, back.x() / 2);
  painter.setPen(QPen(colour, width));
  painter.drawLine(from, to + back);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawPolygon(QPolygonF({to, to + back + side, to + back - side}));
}

// In an array of several rows, a whole warp's arrows would hide the cells. So an access by more
// than a few lanes gets one arrow: the followed thread's, or else the first faulty or active
// lane's.
sim::Mask lanesWithArrows(const debugger::Touch& touch, sim::Mask followed) {
  constexpr int fewLanes = 4;
  if (std::popcount(touch.lanes) <= fewLanes) return touch.lanes;
  if (followed != 0) return touch.lanes & followed;
  return sim::maskOf(sim::firstLane(touch.faulty != 0 ? touch.faulty : touch.lanes));
}

}  // namespace

LaunchDiagram::LaunchDiagram() {
  setObjectName("launchDiagram");
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(200, 110);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LaunchDiagram::setScene(Scene scene) {
  const auto launchOf = [](const Scene& each) {
    return each.recording ? std::pair(each.recording->kernel, each.recording->launch)
                          : std::pair(QString(), Launch{});
  };
  const bool isOtherLaunch = launchOf(scene) != launchOf(scene_);
  scene_ = std::move(scene);
  if (scene_.recording) scene_.activities = scene_.recording->activitiesAt(scene_.step);
  isOtherLaunch ? resetZoom() : layOut();
}

QStringList LaunchDiagram::arrayNames() const {
  QStringList names;
  for (const ArrayPane* pane : drawn_) names << scene_.recording->arrays[pane->index()].name();
  return names;
}

const ArrayPane* LaunchDiagram::paneOf(const QString& array) const {
  const qsizetype at = arrayNames().indexOf(array);
  return at < 0 ? nullptr : drawn_[at];
}

void LaunchDiagram::setView(const QString& array, const ArrayView& view) {
  views_[array] = view;
  resetZoom();
}

void LaunchDiagram::resetZoom() {
  panes_.clear();
  threads_ = {};
  layOut();
}

void LaunchDiagram::resizeEvent(QResizeEvent* /*event*/) { resetZoom(); }

void LaunchDiagram::paintCaptions(QPainter& painter) const {
  const Theme& theme = Theme::current();
  for (const auto& [box, name, detail] : captions_) {
    const int alignment = inStrips_ && !detail.isEmpty() ? Qt::AlignTop : Qt::AlignVCenter;
    painter.setFont(
        diagramFont(detail.isEmpty() ? 9 : 10, detail.isEmpty() ? QFont::DemiBold : QFont::Bold));
    painter.setPen(detail.isEmpty() ? theme.muted : theme.text);
    const QString shown =
        painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(box.width()));
    painter.drawText(box, alignment, shown);
    const QRectF rest =
        inStrips_ ? box.adjusted(0, 16, 4, 0)
                  : box.adjusted(painter.fontMetrics().horizontalAdvance(shown) + 8, 0, 0, 0);
    painter.setFont(diagramFont(7.5, QFont::Normal));
    painter.setPen(theme.muted);
    const bool fits = painter.fontMetrics().horizontalAdvance(detail) <= rest.width();
    painter.drawText(rest, alignment, fits ? detail : detail.section(" · ", 0, 0));
  }
}

void LaunchDiagram::paintArrows(QPainter& painter) const {
  const Theme& theme = Theme::current();
  const debugger::Recording& recording = *scene_.recording;
  const bool follows = scene_.followedLane() >= 0;
  const sim::Mask followed = follows ? sim::maskOf(scene_.followedLane()) : 0;
  for (const debugger::Touch& touch :
       scene_.touches().first(std::min<std::size_t>(scene_.touches().size(), 16))) {
    const auto pane = std::ranges::find(drawn_, touch.array, &ArrayPane::index);
    if (pane == drawn_.end()) continue;
    const sim::Mask lanes = (*pane)->isOneRow() ? touch.lanes : lanesWithArrows(touch, followed);
    sim::forEachLane(lanes, [&](int lane) {
      const QRectF circle = circleOf(recording.threadOf(scene_.now().warp, lane));
      const QRectF cell =
          (*pane)->rectOf(recording.arrays[touch.array].elementAt(touch.offsets[lane]));
      if (!threads_.camera.screenRect.contains(circle.center()) ||
          !(*pane)->camera.screenRect.contains(cell.center()))
        return;
      const auto [from, to] =
          inStrips_ ? arrowEndsInStrips(circle, cell)
                    : std::pair(edgeOf(circle, cell.center()), edgeOf(cell, circle.center()));
      drawArrow(painter, from, to, sim::has(touch.faulty, lane) ? theme.heat : theme.accent,
                std::popcount(lanes) <= 8 || sim::has(followed, lane) ? 2 : 1);
    });
  }
}

void LaunchDiagram::paintLegend(QPainter& painter) const {
  using enum debugger::Activity;
  double left = 2;
  for (const debugger::Activity activity :
       {Running, Skipping, AtBarrier, Ready, Ended, NotStarted}) {
    if (std::ranges::count(scene_.activities, activity) == 0) continue;
    ThreadPane::paintThread(painter, QRectF(left, height() - 13, 10, 10), activity,
                            ThreadPane::Blame::None);
    painter.setFont(diagramFont(8, QFont::Normal));
    painter.setPen(Theme::current().muted);
    const QString name = text::nameOf(activity);
    painter.drawText(QRectF(left + 14, height() - 16, width(), 16), Qt::AlignVCenter, name);
    left += painter.fontMetrics().horizontalAdvance(name) + 26;
  }
}

void LaunchDiagram::paintEvent(QPaintEvent* /*event*/) {
  if (captions_.empty()) return;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  threads_.paint(painter, scene_);
  // In strips the arrows are painted first, so that one to a distant array passes behind a nearer
  // array.
  if (inStrips_) paintArrows(painter);
  for (const ArrayPane* pane : drawn_) {
    pane->paint(painter, scene_);
    if (!hasFocus() || !cursor_ ||
        scene_.recording->arrays[pane->index()].address != cursor_->arrayAddress)
      continue;
    painter.setPen(QPen(Theme::current().text, 1.5, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(pane->rectOf(cursor_->element) & pane->camera.screenRect);
  }
  if (!inStrips_) paintArrows(painter);
  paintCaptions(painter);
  paintLegend(painter);
}

QString LaunchDiagram::tipAt(QPointF pixel) const {
  if (captions_.empty()) return {};
  const debugger::Recording& recording = *scene_.recording;
  for (const ArrayPane* pane : drawn_) {
    if (const auto element = pane->elementAt(pixel)) {
      return recording.arrays[pane->index()].nameOf(*element) + ": " +
             pane->textOf(scene_, *element) + '\n' +
             Tr::tr("Click to go to its writer. Scroll to zoom.");
    }
  }
  const std::optional<ThreadPane::Hit> hit = threads_.hitAt(pixel);
  if (!hit) return {};
  const QString block = text::position(hit->block, recording.launch.grid);
  if (hit->thread < 0 || !recording.holdsBlock(hit->block))
    return Tr::tr("Click to open block %1").arg(block);
  const auto thread =
      (hit->block - recording.start.block) * recording.threadsInBlock() + hit->thread;
  return Tr::tr("Thread %1 of block %2")
             .arg(text::position(hit->thread, recording.launch.block), block) +
         ": " + text::nameOf(scene_.activities[thread]);
}

bool LaunchDiagram::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  QToolTip::showText(help->globalPos(), asToolTip(tipAt(help->pos())), this);
  return true;
}

}  // namespace gpulab
