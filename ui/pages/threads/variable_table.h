#pragma once

#include <QTableView>

#include "ui/pages/threads/variable_model.h"

namespace gpulab {

// Shows a VariableModel, and keeps in sight the threads that run and the variable that changed.
class VariableTable : public QTableView {
 public:
  VariableTable();

  void setScene(const Scene& scene, int caller);
  // Among the threads that run.
  bool showsUndefined() const { return showsUndefined_; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fit();

  VariableModel* model_ = new VariableModel(this);
  const debugger::Recording* measured_ = nullptr;
  qsizetype letters_ = 1;  // It only grows within a recording, so that the columns stand still.
  int firstThread_ = 0, lastThread_ = 0, changedRow_ = -1;
  bool showsUndefined_ = false;
};

}  // namespace gpulab
