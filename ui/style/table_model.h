// A read-only Qt item model of a text::Table.
#pragma once

#include <QAbstractTableModel>

#include "ui/text/table.h"

namespace gpulab {

class TableModel : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  // A view keeps its selection and its scrolling unless the table's shape changes.
  void setTable(const text::Table& table);

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  text::Table table_;
};

}  // namespace gpulab
