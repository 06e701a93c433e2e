#pragma once

#include <QAbstractTableModel>

#include "ui/state/class_grades.h"

namespace gpulab {

// A row for each file of a class, and after its result a column for each case.
class ClassModel : public QAbstractTableModel {
 public:
  enum Column : std::uint8_t { Student, File, Result, Points, FirstCase };
  static constexpr int sortRole = Qt::UserRole;

  explicit ClassModel(QObject* parent) : QAbstractTableModel(parent) {}

  // While grades only come in, a view keeps its selection.
  void setGrades(const QList<Grade>& grades);
  const Grade& gradeAt(int row) const { return grades_[row]; }

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  QList<Grade> grades_;
};

}  // namespace gpulab
