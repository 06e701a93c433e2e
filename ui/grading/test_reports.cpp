#include "ui/grading/test_reports.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QXmlStreamWriter>

#include "gpu/programs/program_json.h"
#include "gpu/results/json_names.h"
#include "gpu/results/run_log_json.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/problems.h"

namespace gpulab {
namespace {

struct ReportedTest {
  QString name;
  bool passed, isHidden;
  double score, fullScore;
  QString result, fault;
};

// Outside an exercise, the file as a whole is the one test.
QList<ReportedTest> testsOf(const Check& check) {
  if (check.cases.isEmpty())
    return {{.name = text::nameOf(check.file),
             .passed = !check.problem && check.clean(),
             .isHidden = false,
             .score = check.score(),
             .fullScore = check.fullScore(),
             .result = text::resultOf(check),
             .fault = text::faultOf(check)}};
  QList<ReportedTest> tests;
  for (const CaseResult& each : check.cases)
    tests << ReportedTest{text::nameOf(each),
                          each.outcome == CaseResult::Outcome::Passed,
                          each.isHidden,
                          check.scoreOf(each),
                          each.points,
                          text::resultOf(each),
                          text::faultOf(check, each)};
  return tests;
}

const char* jsonNameOf(CaseResult::Outcome outcome) {
  switch (outcome) {
    case CaseResult::Outcome::Passed:
      return "pass";
    case CaseResult::Outcome::OverLimit:
      return "over-limit";
    case CaseResult::Outcome::Failed:
      return "fail";
    case CaseResult::Outcome::NotRun:
      break;
  }
  return "not-run";
}

QJsonArray casesAsJson(const Check& check) {
  QJsonArray cases;
  for (const CaseResult& each : check.cases) {
    QJsonObject object{{"size", each.size},
                       {"hidden", each.isHidden},
                       {"result", jsonNameOf(each.outcome)},
                       {"score", check.scoreOf(each)},
                       {"max_score", each.points}};
    if (each.finding) {
      object["kind"] = json::nameOf(each.finding->kind());
      object["line"] = each.finding->line();
      object["message"] = text::faultOf(check, each);
    }
    cases << object;
  }
  return cases;
}

// XML has no way to write most control characters.
QString fitForXml(QString text) {
  static const QRegularExpression unfit(R"([\p{Cc}\x{FFFE}\x{FFFF}])");
  return text.replace(unfit, " ");
}

void writeSuite(QXmlStreamWriter& xml, const Grade& grade) {
  const QList<ReportedTest> tests = testsOf(grade.check);
  const QString failed = QString::number(std::ranges::count(tests, false, &ReportedTest::passed));
  const bool isError = grade.check.needsTeacher();
  xml.writeStartElement("testsuite");
  xml.writeAttribute("name", fitForXml(grade.submission.name));
  xml.writeAttribute("tests", QString::number(tests.size()));
  xml.writeAttribute("failures", isError ? "0" : failed);
  xml.writeAttribute("errors", isError ? failed : "0");
  for (const ReportedTest& test : tests) {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", fitForXml(grade.submission.student));
    xml.writeAttribute("name", fitForXml(test.name));
    if (!test.passed) {
      xml.writeStartElement(isError ? "error" : "failure");
      xml.writeAttribute("type", grade.check.result());
      xml.writeAttribute("message", test.result);
      xml.writeCharacters(fitForXml(test.fault));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }
  xml.writeEndElement();
}

}  // namespace

QJsonObject toJson(const Grade& grade) {
  const Check& check = grade.check;
  QJsonObject object = check.problem   ? QJsonObject{{"error", text::describe(*check.problem)}}
                       : check.program ? toJson(*check.program, text::explain)
                                       : toJson(check.log, text::explain);
  object["file"] = check.file.path;
  object["student"] = grade.submission.student;
  object["result"] = check.result();
  object["score"] = check.score();
  object["max_score"] = check.fullScore();
  if (!check.cases.isEmpty()) object["cases"] = casesAsJson(check);
  if (check.problem || check.program) return object;
  if (!check.counted) object["counters"] = QJsonValue();
  if (const QStringList notes = text::notesOn(check); !notes.isEmpty())
    object["notes"] = QJsonArray::fromStringList(notes);
  return object;
}

QByteArray gradescopeResults(const QList<Grade>& grades) {
  const Check& check = std::ranges::max_element(grades, {}, &Grade::rank)->check;
  // Students see this before the deadline, so only a hidden test may mention a hidden size. A case
  // that was not run repeats the fault that ended the check. That is safe: if a visible case was
  // not run, the fault came from a visible case too.
  QJsonArray tests;
  for (const ReportedTest& test : testsOf(check)) {
    tests << QJsonObject{{"name", test.name},
                         {"score", test.score},
                         {"max_score", test.fullScore},
                         {"output", test.passed ? test.result : test.result + ": " + test.fault},
                         {"visibility", test.isHidden ? "after_published" : "visible"}};
  }
  const QStringList lines = QStringList{text::nameOf(check.file)} + text::notesOn(check);
  return QJsonDocument(
             QJsonObject{{"score", check.score()}, {"output", lines.join('\n')}, {"tests", tests}})
      .toJson();
}

QByteArray junitXml(const QList<Grade>& grades) {
  QByteArray bytes;
  QXmlStreamWriter xml(&bytes);
  xml.setAutoFormatting(true);
  xml.writeStartDocument();
  xml.writeStartElement("testsuites");
  for (const Grade& grade : grades) writeSuite(xml, grade);
  xml.writeEndDocument();
  return bytes;
}

}  // namespace gpulab
