#pragma once

#include <QListView>

#include "gpu/run/check.h"
#include "ui/style/table_model.h"

namespace gpulab {

// A run's findings, warnings and notes, or why it could not run.
class FindingList : public QListView {
  Q_OBJECT

 public:
  FindingList();

  // The run may be null.
  void showRun(const Check* check);
  int count() const { return model_->rowCount({}); }

 Q_SIGNALS:
  // The index is among the findings proper, and -1 for a warning or a note.
  void chosen(int index, const gpulab::SourceLine& where);

 private:
  TableModel* model_ = new TableModel(this);
  QList<std::pair<int, SourceLine>> places_;
};

}  // namespace gpulab
