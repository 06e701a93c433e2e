#include "ui/grading/moodle_worksheet.h"

#include <QDir>
#include <QRegularExpression>

#include "gpu/results/report_file.h"
#include "gpu/text_file.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Moodle writes commas, but a spreadsheet may have saved it with another separator since.
QList<QStringList> rowsOfCsv(const QString& text) {
  const QString separator = QRegularExpression("[,;\t]").match(text).captured();
  const QRegularExpression cell(
      QString(R"re((?:"((?:[^"]++|"")*+)"|([^%1\r\n]*+))(%1|\r\n?|\n|\z))re")
          .arg(separator.isEmpty() ? "," : separator));
  QList<QStringList> rows;
  QStringList row;
  for (const auto& match : cell.globalMatch(text)) {
    row << match.captured(1).replace("\"\"", "\"") + match.captured(2);
    if (!separator.isEmpty() && match.captured(3) == separator) continue;
    if (!row.join("").trimmed().isEmpty()) rows << row;
    row.clear();
  }
  return rows;
}

// Moodle names the columns in its user's language.
qsizetype columnAmong(const QStringList& titles, const QStringList& names) {
  const auto found = std::ranges::find_if(titles, [&](const QString& title) {
    return names.contains(title.trimmed(), Qt::CaseInsensitive);
  });
  return found == titles.end() ? -1 : found - titles.begin();
}

double maximumIn(QString cell) { return cell.replace(',', '.').toDouble(); }

// Adds our feedback to a comment cell, which is HTML. The teacher's own text is kept, and our
// paragraph from an earlier grading is replaced.
QString withComment(QString earlier, const Check& check) {
  static const QRegularExpression ours(R"(<p class="gpulab">[^<]*</p>)");
  const QString comment =
      check.log.findings.isEmpty()
          ? check.problem ? text::faultOf(check) : text::passed(check)
          : text::titleOf(check.log.findings.first()) + ": " + text::faultOf(check);
  return earlier.remove(ours) + "<p class=\"gpulab\">" + comment.toHtmlEscaped() + "</p>";
}

}  // namespace

MoodleWorksheet::MoodleWorksheet(const QString& path) : path_(path) {
  constexpr qint64 largest = 16 << 20;
  namingFile(path, [&] {
    const QString text = readText(path, largest, Code::BadWorksheet);
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null))
      throw Error(Code::NotUnicode);
    rows_ = rowsOfCsv(text);
    const QStringList titles = rows_.value(0);
    gradeColumn_ = columnAmong(titles, {"Grade", "評点", "評定", "Оценка"});
    commentColumn_ = columnAmong(
        titles, {"Feedback comments", "フィードバックコメント", "Отзыв в виде комментария"});
    if (gradeColumn_ < 1) throw Error(Code::BadWorksheet);
    for (qsizetype row = 1; row < rows_.size(); ++row) {
      if (rows_[row].size() != titles.size())
        throw Error(Code::BadWorksheet, {{key::row, row + 1}});
      if (const double maximum = maximumIn(rows_[row].value(gradeColumn_ + 1));
          !std::isnormal(maximum) || maximum < 0)
        throw Error(Code::BadWorksheet, {{key::row, row + 1}, {key::scale, true}});
    }
  });
}

QStringList MoodleWorksheet::fill(const QList<Grade>& grades) {
  // The identifier is "Participant 42", with that word translated.
  QHash<QString, qsizetype> rowOf;
  for (qsizetype row = 1; row < rows_.size(); ++row) {
    static const QRegularExpression number(R"((\d+)\s*$)");
    if (const auto match = number.match(rows_[row].first()); match.hasMatch())
      rowOf[match.captured(1)] = row;
  }

  QStringList left;
  for (const auto& [submission, check] : bestOfEachStudent(grades)) {
    const qsizetype index = rowOf.value(submission.participant());
    if (index == 0 || check.needsTeacher() || check.fullScore() == 0) {
      left << submission.student;
      continue;
    }
    QStringList& row = rows_[index];
    row[gradeColumn_] = QString::number(
        maximumIn(row[gradeColumn_ + 1]) * check.score() / check.fullScore(), 'f', 2);
    if (commentColumn_ >= 0) row[commentColumn_] = withComment(row[commentColumn_], check);
  }
  return left;
}

QByteArray MoodleWorksheet::asCsv() const {
  // A cell that a spreadsheet would run as a formula gets a leading apostrophe, since students
  // control names and texts. The grade and the comment, which Moodle reads back, are exempt.
  static const QRegularExpression formula(R"(^\s*[=+\-@＝＋－＠].)",
                                          QRegularExpression::DotMatchesEverythingOption);
  QString csv(QChar::ByteOrderMark);
  for (QStringList row : rows_) {
    for (qsizetype column = 0; column < row.size(); ++column) {
      const bool isRisky =
          column != gradeColumn_ && column != commentColumn_ && row[column].contains(formula);
      row[column] = (isRisky ? "\"'" : "\"") + row[column].replace('"', "\"\"") + '"';
    }
    csv += row.join(',') + "\r\n";
  }
  return csv.toUtf8();
}

QString MoodleWorksheet::gradedPath() const {
  const QFileInfo original(path_);
  return original.dir().filePath(original.completeBaseName() + ".graded.csv");
}

QString MoodleWorksheet::fillAndSave(const QList<Grade>& grades) {
  const QStringList left = fill(grades);
  saveFile(asCsv(), gradedPath());
  return sentences(
      {Tr::tr("Upload %1 to Moodle.").arg(gradedPath()),
       left.isEmpty() ? QString() : Tr::tr("Left for you to grade: %1.").arg(left.join(", "))});
}

}  // namespace gpulab
