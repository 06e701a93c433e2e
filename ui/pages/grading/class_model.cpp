#include "ui/pages/grading/class_model.h"

#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

struct OutcomeLook {
  QString sign;
  QColor colour;
  int sortKey;
};

OutcomeLook lookOf(CaseResult::Outcome outcome) {
  const Theme& theme = Theme::current();
  switch (outcome) {
    case CaseResult::Outcome::Passed:
      return {"✓", theme.good, 0};
    case CaseResult::Outcome::OverLimit:
      return {"△", theme.text, 1};
    case CaseResult::Outcome::Failed:
      return {"✗", theme.bad, 2};
    case CaseResult::Outcome::NotRun:
      break;
  }
  return {text::noValue, theme.muted, 3};
}

QVariant cellOfCase(const Check& check, const CaseResult& each, int role) {
  const OutcomeLook look = lookOf(each.outcome);
  switch (role) {
    case Qt::DisplayRole:
      return look.sign;
    case Qt::ForegroundRole:
      return look.colour;
    case Qt::TextAlignmentRole:
      return Qt::AlignCenter;
    case Qt::AccessibleTextRole:
      return text::resultOf(each);
    case Qt::ToolTipRole:
      return asToolTip(
          (text::nameOf(each) + ": " + text::resultOf(each) + '\n' + text::faultOf(check, each))
              .trimmed());
    case ClassModel::sortRole:
      return look.sortKey;
    default:
      return {};
  }
}

QString cellOfGrade(const Grade& grade, int column) {
  const Check& check = grade.check;
  if (column == ClassModel::Student) return grade.submission.student;
  if (column == ClassModel::File)
    return check.problem && check.problem->code == Code::NoKernelFiles
               ? text::noValue
               : grade.submission.name.section('/', -1).remove(grade.submission.moodlePrefix);
  if (column == ClassModel::Points) return check.needsTeacher() ? "?" : text::points(check.score());
  return check.log.findings.isEmpty() ? text::resultOf(check)
                                      : text::titleOf(check.log.findings.first());
}

}  // namespace

void ClassModel::setGrades(const QList<Grade>& grades) {
  // Each grading has its own scratch folder, so a different folder means a new grading.
  if (grades.isEmpty() || grades_.isEmpty() ||
      grades.first().submission.scratch != grades_.first().submission.scratch) {
    beginResetModel();
    grades_ = grades;
    return endResetModel();
  }
  if (grades.size() == grades_.size()) return Q_EMIT headerDataChanged(Qt::Horizontal, 0, Points);
  beginInsertRows({}, static_cast<int>(grades_.size()), static_cast<int>(grades.size()) - 1);
  grades_ << grades.mid(grades_.size());
  endInsertRows();
}

int ClassModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(grades_.size());
}

int ClassModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() || grades_.isEmpty()
             ? 0
             : FirstCase + static_cast<int>(grades_.first().check.cases.size());
}

QVariant ClassModel::data(const QModelIndex& index, int role) const {
  const Grade& grade = grades_[index.row()];
  const Check& check = grade.check;
  const int column = index.column();
  if (column >= FirstCase) return cellOfCase(check, check.cases.value(column - FirstCase), role);
  if (role == sortRole && column == Points) return check.needsTeacher() ? -1 : check.score();
  if (role == sortRole || role == Qt::DisplayRole) return cellOfGrade(grade, column);
  if (role == Qt::TextAlignmentRole && column == Points) return Qt::AlignCenter;
  if (role == Qt::ToolTipRole && (column == Student || column == File))
    return asToolTip(grade.submission.name);
  if (role == Qt::ForegroundRole && column == Result)
    return check.problem || !check.clean() ? Theme::current().bad : Theme::current().good;
  return {};
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || grades_.isEmpty()) return {};
  if (role == Qt::TextAlignmentRole && (section == Student || section == File || section == Result))
    return (Qt::AlignLeft | Qt::AlignVCenter).toInt();
  if (role != Qt::DisplayRole) return {};
  const Check& first = grades_.first().check;
  switch (section) {
    case Student:
      return Tr::tr("Student");
    case File:
      return Tr::tr("File");
    case Result:
      return Tr::tr("Result");
    case Points:
      return QString(Tr::tr("Points") + "\n/ " + text::points(first.fullScore()));
    default:
      return text::nameOf(first.cases.value(section - FirstCase)).replace(' ', '\n');
  }
}

}  // namespace gpulab
