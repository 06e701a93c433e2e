#include "ui/pages/time/result_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace gpulab {

ResultTable::ResultTable() {
  setObjectName("table");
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

void ResultTable::fitRows(int most) {
  verticalHeader()->setMinimumSectionSize(20);
  verticalHeader()->setDefaultSectionSize(20);
  setFixedHeight(horizontalHeader()->sizeHint().height() + 20 * std::min(most, rowCount()) + 2);
}

void ResultTable::setTable(const text::Table& table) {
  forCopying_ = table;
  setRowCount(table.rows.size());
  setColumnCount(table.columns.size());
  for (int column = 0; column < columnCount(); ++column) {
    const auto cell = [&](const QString& text) {
      auto* item = new QTableWidgetItem(text);
      item->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
      return item;
    };
    setHorizontalHeaderItem(column, cell(table.columns[column].title));
    for (int row = 0; row < rowCount(); ++row) setItem(row, column, cell(table.rows[row][column]));
  }
  fitColumns();
}

// Russian needs all of a small window; the other languages share out what is left.
void ResultTable::fitColumns() {
  resizeColumnsToContents();
  const int spare = std::max(0, viewport()->width() - horizontalHeader()->length());
  for (int column = 0; column < columnCount(); ++column)
    setColumnWidth(column, columnWidth(column) + spare / columnCount());
}

void ResultTable::resizeEvent(QResizeEvent* event) {
  QTableWidget::resizeEvent(event);
  fitColumns();
}

void ResultTable::copy() const {
  text::Table table = forCopying_;
  if (selectionModel()->hasSelection()) {
    for (int row = rowCount() - 1; row >= 0; --row) {
      if (!selectionModel()->isRowSelected(row)) table.rows.removeAt(row);
    }
  }
  QGuiApplication::clipboard()->setText(text::tabSeparated(table));
}

void ResultTable::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) {
    copy();
  } else {
    QTableWidget::keyPressEvent(event);
  }
}

}  // namespace gpulab
