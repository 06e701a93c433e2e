#include "ui/grading/feedback_pages.h"

#include <QDir>
#include <QRegularExpression>
#include <QResource>

#include "gpu/results/report_file.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

QString element(const char* tag, const QString& plain, const char* look = "plain") {
  if (plain.isEmpty()) return {};
  return QString("<%1 class=\"%2\">%3</%1>\n").arg(tag, look, plain.toHtmlEscaped());
}

QString excerptAround(const QString& source, int line) {
  constexpr int context = 3, longestLine = 300;
  const QStringList lines = source.split('\n');
  QString excerpt;
  for (int each = std::max(1, line - context); each <= line + context && each <= lines.size();
       ++each)
    excerpt += element("div", QString("%1  ").arg(each, 4) + lines[each - 1].left(longestLine),
                       each == line ? "fault" : "plain")
                   .trimmed();
  return "<pre>" + excerpt + "</pre>\n";
}

QString casesOnPage(const Check& check) {
  const text::Table table = text::caseTable(check);
  QString rows = "<tr>";
  for (const text::Column& column : table.columns) rows += element("th", column.title);
  for (qsizetype row = 0; row < table.rows.size(); ++row) {
    rows += "<tr>";
    for (const QString& cell : table.rows[row])
      rows += element("td", cell,
                      check.cases[row].outcome == CaseResult::Outcome::Passed ? "plain" : "bad");
  }
  return table.rows.isEmpty() ? QString() : "<table>" + rows + "</table>\n";
}

QString feedbackOn(const Grade& grade) {
  constexpr int mostFindings = 5;
  const Check& check = grade.check;
  QString html =
      element("h1", check.file.exercise ? text::titleOf(*check.file.exercise) : QString()) +
      element("p", grade.submission.student + " · " + text::nameOf(check.file), "muted");
  html += check.needsTeacher()
              ? element("h2", Tr::tr("This could not be graded automatically"), "bad")
              : element("h2", Tr::tr("Points: %1").arg(text::scoreOf(check)),
                        check.clean() ? "good" : "bad");
  if (check.log.findings.isEmpty())
    html += element("p", check.problem ? text::faultOf(check) : text::passed(check));
  for (const Finding& finding : check.log.findings.mid(0, mostFindings)) {
    html += element("h3", text::titleOf(finding)) + element("p", text::explain(finding));
    if (finding.line() > 0 && (finding.file().isEmpty() || finding.file() == check.file.path))
      html += excerptAround(check.file.text, finding.line());
    // Once threads have diverged at one barrier, later findings blame barriers that are correct.
    if (finding.kind() == FindingKind::BarrierDivergence) break;
  }
  if (check.problem) return html;
  html += casesOnPage(check);
  if (check.isOverLimit() && check.file.exercise->overLimitShare == 0)
    html += element("p", Tr::tr("Since the answer is over a limit, no case earns points."));
  else if (check.isOverLimit())
    html += element(
        "p",
        Tr::tr("Since the answer is over a limit, the points of each case are multiplied by %1.")
            .arg(text::points(check.file.exercise->overLimitShare)));
  if (check.clean() || check.isOverLimit()) html += element("p", text::costsOf(check), "muted");
  for (const QString& note : text::notesOn(check)) html += element("p", note, "muted");
  return html;
}

// A unique file name for the student's page. Two students' names may differ only in case, or in
// characters that a file name cannot hold, so a repeated name gets a number.
QString pageNameOf(const Submission& submission, QSet<QString>& taken) {
  constexpr int longestName = 70;
  static const QRegularExpression unfit(R"([\\/:*?"<>|\p{Cc}]|^\.)");
  const QString stem = (submission.moodlePrefix.isEmpty() ? submission.student
                                                          : submission.moodlePrefix + "feedback")
                           .right(longestName)
                           .replace(unfit, "-");
  QString name = stem;
  for (int number = 2; taken.contains(name.toLower()); ++number)
    name = QString("%1 (%2)").arg(stem, QString::number(number));
  taken << name.toLower();
  return name + ".html";
}

}  // namespace

void writeFeedbackPages(const QList<Grade>& grades, const QString& folder, Language& language) {
  const QList<Grade> best = bestOfEachStudent(grades);
  const QString teacherLanguage = language.code();
  QStringList codes = Language::codes();
  codes.move(codes.indexOf(teacherLanguage), 0);

  QStringList sections(best.size());
  for (const QString& code : std::as_const(codes)) {
    language.set(code);
    for (qsizetype index = 0; index < best.size(); ++index)
      sections[index] += QString("<section lang=\"%1\" data-name=\"%2\">\n%3</section>\n")
                             .arg(code, Language::nativeName(code), feedbackOn(best[index]));
  }
  language.set(teacherLanguage);

  const QString page = QResource(":/feedback.html").uncompressedData();
  QDir().mkpath(folder);
  QSet<QString> taken;
  for (qsizetype index = 0; index < best.size(); ++index) {
    const Submission& submission = best[index].submission;
    saveFile(page.arg(submission.student.toHtmlEscaped(), sections[index]).toUtf8(),
             QDir(folder).filePath(pageNameOf(submission, taken)));
  }
}

}  // namespace gpulab
