// A table of strings, the table of a report's results, and their output as TSV, CSV or plain text.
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

// For pasting into a spreadsheet. Cells are escaped, so that none starts a formula or spills into
// the next.
QString tabSeparated(const Table& table);
// Uses decimal points in every language, and starts with a byte order mark, without which Excel
// misreads Japanese and Russian.
QString csvFile(Table table);
QString aligned(const Table& table);

}  // namespace gpulab::text
