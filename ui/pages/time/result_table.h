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
  // Makes it just tall enough for its rows, or for this many.
  void fitRows(int most);
  // The selected rows, or all of them, in a form that spreadsheets paste as numbers.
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
