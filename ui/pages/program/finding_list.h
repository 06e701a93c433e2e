// The list of a run's findings, warnings and notes, or of the problem that kept it from running.
#pragma once

#include <QListView>

#include "gpu/run/check.h"
#include "ui/style/table_model.h"

namespace gpulab {

class FindingList : public QListView {
  Q_OBJECT

 public:
  FindingList();

  // `check` is null when there is no run to show.
  void showRun(const Check* check);
  int count() const { return model_->rowCount({}); }

 Q_SIGNALS:
  // `index` is the row's index in the log's findings, or -1 for a warning, a note or a problem.
  void chosen(int index, const gpulab::SourceLine& where);

 private:
  TableModel* model_ = new TableModel(this);
  QList<std::pair<int, SourceLine>> places_;
};

}  // namespace gpulab
