#include "ui/style/table_model.h"

#include "ui/style/controls.h"
#include "ui/text/glossary.h"

namespace gpulab {
namespace {

QVariant alignmentOfColumn(const text::Column& column) {
  return (Qt::AlignVCenter | (column.numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

}  // namespace

void TableModel::setTable(const text::Table& table) {
  if (table.rows.size() != table_.rows.size() || table.columns.size() != table_.columns.size()) {
    beginResetModel();
    table_ = table;
    return endResetModel();
  }
  table_ = table;
  if (table.columns.isEmpty()) return;
  Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
  if (!table.rows.isEmpty())
    Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

int TableModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
  if (role == Qt::DisplayRole) return table_.rows[index.row()][index.column()];
  return role == Qt::TextAlignmentRole ? alignmentOfColumn(table_.columns.value(index.column()))
                                       : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::DisplayRole) return table_.columns.value(section).title;
  if (const QString id = table_.columns.value(section).term;
      role == Qt::ToolTipRole && !id.isEmpty())
    return asToolTip(text::term(id).meaning);
  return role == Qt::TextAlignmentRole ? alignmentOfColumn(table_.columns.value(section))
                                       : QVariant();
}

}  // namespace gpulab
