// The debugger's variable table: a view of a VariableModel that scrolls to keep the running threads
// and the changed variable visible.
#pragma once

#include <QTableView>

#include "ui/pages/threads/variable_model.h"

namespace gpulab {

class VariableTable : public QTableView {
 public:
  VariableTable();

  void setScene(const Scene& scene, int caller);
  // Whether a running thread shows "?" for an undefined value, so that a legend is needed.
  bool showsUndefined() const { return showsUndefined_; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fit();

  VariableModel* model_ = new VariableModel(this);
  const debugger::Recording* measured_ = nullptr;
  // The column width in characters. It only grows within a recording, so that the columns do not
  // jump from step to step.
  qsizetype columnChars_ = 1;
  int firstThread_ = 0, lastThread_ = 0, changedRow_ = -1;
  bool showsUndefined_ = false;
};

}  // namespace gpulab
