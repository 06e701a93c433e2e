#pragma once

#include "gpu/results/report.h"

namespace gpulab::text {

struct Column {
  QString title;
  bool numeric = false;
  QString term{};  // The glossary's entry that explains it, if any.
};

struct Table {
  QList<Column> columns;
  QList<QStringList> rows{};
};

// For people, each time carries its own unit. For spreadsheets, all are bare milliseconds.
enum class Reader { Person, Spreadsheet };

Table resultTable(const Report& report, Reader reader);

// Text stays text: no cell can start a formula or spill into the next.
QString tabSeparated(const Table& table);
// With decimal points in any language, and the mark without which Excel reads no Japanese or
// Russian.
QString csvFile(Table table);
QString aligned(const Table& table);

}  // namespace gpulab::text
