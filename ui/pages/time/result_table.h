#pragma once

#include <QTableWidget>

#include "gpu/run/report.h"

namespace gpulab {

class ResultTable : public QTableWidget {
 public:
  ResultTable();

  void setReport(const Report& report);
  // The selected rows, or all of them, in a form that spreadsheets paste as numbers.
  void copy() const;

 protected:
  void keyPressEvent(QKeyEvent* event) override;

  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitColumns();

  Report report_;
};

}  // namespace gpulab
