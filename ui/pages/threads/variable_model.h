#pragma once

#include <QAbstractTableModel>

#include "ui/diagrams/scene.h"

namespace gpulab {

// A row for each variable and a column for each thread, as one step leaves them.
class VariableModel : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  // `caller` is how many calls lie between the step and the function to show.
  void setScene(const Scene& scene, int caller);
  // A pointer is long, and mostly the same in all threads. Then its row has it once, in no cell.
  QString sharedTextOf(int row) const { return sharedTexts_.value(row); }
  // In the warp that has the turn. -1 if there is none.
  int firstChangedRow() const;

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  struct Row {
    QString name;
    int variable = -1;  // Or else an axis of threadIdx or blockIdx.
    bool isOfBlock = false;
    int Dim3::* axis = nullptr;

    bool operator==(const Row&) const = default;
  };

  static std::vector<Row> rowsOf(const Scene& scene, int caller);
  bool hasChanged(const Row& row, int thread) const;
  QString textInAllThreads(const Row& row) const;
  // Nothing if it is undefined.
  std::optional<QString> textOf(const Row& row, int thread) const;

  Scene scene_;
  std::vector<Row> rows_;
  QStringList sharedTexts_;
};

}  // namespace gpulab
