#include "ui/pages/time/result_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTimer>

namespace gpulab {

ResultTable::ResultTable() {
  setObjectName("table");
  setModel(model_);
  setEditTriggers(NoEditTriggers);
  setSelectionBehavior(SelectRows);
  setTabKeyNavigation(false);
  setShowGrid(false);
  setWordWrap(false);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  verticalHeader()->setDefaultSectionSize(26);

  horizontalHeader()->setHighlightSections(false);
}

void ResultTable::setReport(const Report& report) {
  setTable(text::resultTable(report, text::Reader::Person));
  forCopying_ = text::resultTable(report, text::Reader::Spreadsheet);
}

void ResultTable::setCompact() {
  verticalHeader()->setMinimumSectionSize(20);
  verticalHeader()->setDefaultSectionSize(20);
}

void ResultTable::fitRows(int most) {
  setCompact();
  setFixedHeight(horizontalHeader()->sizeHint().height() +
                 20 * std::min(most, model()->rowCount()) + 2);
}

void ResultTable::reveal(int row) {
  QTimer::singleShot(0, this, [this, row] {
    doItemsLayout();
    scrollTo(model()->index(row, 0));
  });
}

void ResultTable::setTable(const text::Table& table) {
  forCopying_ = table;
  model_->setTable(table);
  fitColumns();
}

// Sizes the columns to their contents, then shares out any spare width evenly. There is no fixed
// padding, since the Russian table needs the whole width of a small window.
void ResultTable::fitColumns() {
  resizeColumnsToContents();
  const int spare = std::max(0, viewport()->width() - horizontalHeader()->length());
  for (int column = 0; column < model()->columnCount(); ++column)
    setColumnWidth(column, columnWidth(column) + spare / model()->columnCount());
}

void ResultTable::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  fitColumns();
}

void ResultTable::copy() const {
  text::Table table = forCopying_;
  if (selectionModel()->hasSelection()) {
    for (int row = model()->rowCount() - 1; row >= 0; --row) {
      if (!selectionModel()->isRowSelected(row)) table.rows.removeAt(row);
    }
  }
  QGuiApplication::clipboard()->setText(text::tabSeparated(table));
}

void ResultTable::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) {
    copy();
  } else {
    QTableView::keyPressEvent(event);
  }
}

}  // namespace gpulab
