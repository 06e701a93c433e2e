// The model of the class table: a row for each submitted file, with its result, its points, and a
// column for each test case.
#pragma once

#include <QAbstractTableModel>

#include "ui/state/class_grades.h"

namespace gpulab {

class ClassModel : public QAbstractTableModel {
 public:
  // In the order shown. The test cases take all the columns from FirstCase on.
  enum Column : std::uint8_t { Student, File, Result, Points, FirstCase };
  static constexpr int sortRole = Qt::UserRole;

  explicit ClassModel(QObject* parent) : QAbstractTableModel(parent) {}

  // New grades of the same grading are appended without a model reset, so a view keeps its
  // selection.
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
