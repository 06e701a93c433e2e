// The model of the debugger's variable table: a row for each variable and a column for each thread,
// with the values after the current step.
#pragma once

#include <QAbstractTableModel>

#include "ui/diagrams/scene.h"

namespace gpulab {

class VariableModel : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  // `caller` picks the stack frame: 0 is the innermost function, 1 its caller, and so on.
  void setScene(const Scene& scene, int caller);
  // A pointer's text is long, and usually the same in all threads. In that case this returns it, to
  // be drawn once across the row, and the row's cells are empty.
  QString sharedTextOf(int row) const { return sharedTexts_.value(row); }
  // The first row whose variable this step changed in the current warp, or -1.
  int firstChangedRow() const;

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  struct Row {
    QString name;
    // An index into Recording::variables, or -1 for an axis of threadIdx or blockIdx.
    int variable = -1;
    bool isOfBlock = false;
    int Dim3::* axis = nullptr;

    bool operator==(const Row&) const = default;
  };

  static std::vector<Row> indexRowsOf(const debugger::Recording& recording);
  static std::vector<Row> rowsOf(const Scene& scene, int caller);
  bool hasChanged(const Row& row, int thread) const;
  QString textInAllThreads(const Row& row) const;
  // Returns nullopt for an undefined value, and an empty string if the thread has no value yet.
  std::optional<QString> textOf(const Row& row, int thread) const;

  Scene scene_;
  std::vector<Row> rows_;
  QStringList sharedTexts_;
};

}  // namespace gpulab
