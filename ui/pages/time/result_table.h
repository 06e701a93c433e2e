// A read-only view of a text::Table or of a report's results, which can be copied to a spreadsheet.
#pragma once

#include <QTableView>

#include "ui/style/table_model.h"

namespace gpulab {

class ResultTable : public QTableView {
 public:
  ResultTable();

  void setReport(const Report& report);
  void setTable(const text::Table& table);
  void setCompact();
  // Fixes the height to fit all the rows, or `most` of them if there are more.
  void fitRows(int most);
  // Scrolls as little as shows this row, once the layout has settled.
  void reveal(int row);
  // Copies the selected rows, or all if none is selected, in a form that spreadsheets paste as
  // numbers.
  void copy() const;

 protected:
  void keyPressEvent(QKeyEvent* event) override;

  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitColumns();

  TableModel* model_ = new TableModel(this);
  text::Table forCopying_;
};

}  // namespace gpulab
