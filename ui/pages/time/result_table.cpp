#include "ui/pages/time/result_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include "ui/words/table.h"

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
  horizontalHeader()->setStretchLastSection(true);
  horizontalHeader()->setHighlightSections(false);
}

void ResultTable::setReport(const Report& report) {
  report_ = report;
  const words::Table table = words::resultTable(report, words::Reader::Person);
  setRowCount(table.rows.size());
  setColumnCount(table.columns.size());
  for (int column = 0; column < columnCount(); ++column) {
    const auto cell = [&](const QString& text) {
      auto* item = new QTableWidgetItem(text);
      item->setTextAlignment(Qt::AlignVCenter |
                             (table.columns[column].numeric ? Qt::AlignRight : Qt::AlignLeft));
      return item;
    };
    setHorizontalHeaderItem(column, cell(table.columns[column].title));
    for (int row = 0; row < rowCount(); ++row) setItem(row, column, cell(table.rows[row][column]));
  }
  resizeColumnsToContents();
}

void ResultTable::copy() const {
  words::Table table = words::resultTable(report_, words::Reader::Spreadsheet);
  if (selectionModel()->hasSelection()) {
    for (int row = rowCount() - 1; row >= 0; --row) {
      if (!selectionModel()->isRowSelected(row)) table.rows.removeAt(row);
    }
  }
  QGuiApplication::clipboard()->setText(words::tabSeparated(table));
}

void ResultTable::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) {
    copy();
  } else {
    QTableWidget::keyPressEvent(event);
  }
}

}  // namespace gpulab
