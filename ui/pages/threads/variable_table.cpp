#include "ui/pages/threads/variable_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>

#include "ui/style/theme.h"
#include "ui/text/tr.h"

namespace gpulab {

VariableTable::VariableTable() {
  setObjectName("variables");
  setModel(model_);
  setEditTriggers(NoEditTriggers);
  setSelectionMode(NoSelection);
  setTabKeyNavigation(false);
  setShowGrid(false);
  setWordWrap(false);
  setHorizontalScrollMode(ScrollPerPixel);
  setMinimumHeight(56);
  horizontalHeader()->hide();
  horizontalHeader()->setMinimumSectionSize(10);
  verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  verticalHeader()->setMinimumSectionSize(20);
  verticalHeader()->setDefaultSectionSize(21);
  verticalHeader()->setMaximumWidth(170);
  // The text that paintEvent() draws across a row does not scroll with the columns, so repaint the
  // whole viewport on scrolling.
  connect(horizontalScrollBar(), &QScrollBar::valueChanged, viewport(),
          qOverload<>(&QWidget::update));
}

void VariableTable::setScene(const Scene& scene, int caller) {
  constexpr int mostRowsMeasured = 16;
  constexpr qsizetype mostLetters = 11;
  model_->setScene(scene, caller);
  if (std::exchange(measured_, scene.recording.get()) != scene.recording.get()) columnChars_ = 1;
  showsUndefined_ = false;
  if (!scene.recording) return;

  const debugger::Step& now = scene.now();
  firstThread_ = scene.recording->threadOf(now.warp, sim::firstLane(now.lanes));
  lastThread_ =
      scene.recording->threadOf(now.warp, sim::warpSize - 1 - std::countl_zero(now.lanes));
  for (int row = 0; row < std::min(model_->rowCount({}), mostRowsMeasured); ++row) {
    for (int thread = firstThread_; thread <= lastThread_; ++thread) {
      const QString text = model_->index(row, thread).data().toString();
      showsUndefined_ |= text == "?";
      columnChars_ = std::max(columnChars_, std::min(text.size(), mostLetters));
    }
  }
  if (scene.thread >= 0) firstThread_ = lastThread_ = scene.thread;
  changedRow_ = model_->firstChangedRow();
  fit();
}

void VariableTable::fit() {
  constexpr int letterWidth = 8, padding = 10, widest = 130;
  const int threads = model_->columnCount({});
  if (threads == 0) return;
  horizontalHeader()->setDefaultSectionSize(
      std::max(static_cast<int>(columnChars_) * letterWidth + padding,
               std::min(widest, viewport()->width() / threads)));
  const int row = changedRow_ >= 0 ? changedRow_ : std::max(0, rowAt(0));
  scrollTo(model_->index(row, lastThread_));
  scrollTo(model_->index(row, firstThread_));
}

void VariableTable::paintEvent(QPaintEvent* event) {
  QTableView::paintEvent(event);
  QPainter painter(viewport());
  for (int row = 0; row < model_->rowCount({}); ++row) {
    const QString text = model_->sharedTextOf(row);
    if (text.isEmpty()) continue;
    painter.setFont(model_->index(row, firstThread_).data(Qt::FontRole).value<QFont>());
    painter.setPen(Theme::current().text);
    painter.drawText(QRect(12, rowViewportPosition(row), viewport()->width(), rowHeight(row)),
                     Qt::AlignVCenter, Tr::tr("%1 in every thread").arg(text));
  }
}

void VariableTable::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  if (event->size().width() != event->oldSize().width()) fit();
}

}  // namespace gpulab
