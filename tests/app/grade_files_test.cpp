#include <QDir>
#include <QJsonArray>
#include <QXmlStreamReader>

#include "gpu/results/report_file.h"
#include "tests/app/command_line.h"
#include "tests/support/class_files.h"

namespace gpulab::test {
namespace {

class GradeCommand : public CommandLine {
 protected:
  void SetUp() override {
    writeZip(folder.filePath("all.zip"), moodleDownload());
    saveFile(moodleWorksheet, folder.filePath("sheet.csv"));
    saveFile(unguardedSum(), folder.filePath("one.cu"));
  }
  int gradeClass(const QString& options) {
    return gpulab("check all.zip --exercise vector-add " + options);
  }
  QString written(const QString& name) const { return bytesOf(folder.filePath(name)); }
};

TEST_F(GradeCommand, FillsInMoodlesWorksheetAndLeavesWhatNeedsTheTeacher) {
  gradeClass("--worksheet sheet.csv");
  EXPECT_TRUE(err.contains("Left for you to grade: Студент C."));
  const QString graded = written("sheet.graded.csv");
  const QStringList rows = graded.split("\r\n");
  EXPECT_TRUE(rows.at(1).contains(R"("20.00","20.00","Yes","-","Good,)"
                                  "\n"
                                  R"(and ""early""<p class=""gpulab"">Right answer)"));
  EXPECT_TRUE(rows.at(2).contains(
      R"("4.00","20.00","Yes","-","<p class=""gpulab"">Out of bounds, line 3: )"));
  EXPECT_TRUE(rows.at(3).endsWith(R"("","20.00","Yes","-","")"));
  EXPECT_TRUE(rows.at(4).startsWith(R"x("Participant 14","'=D()","No submission","",)x"));
  EXPECT_EQ(bytesOf(folder.filePath("sheet.csv")), moodleWorksheet);

  gradeClass("--worksheet sheet.graded.csv");
  EXPECT_EQ(written("sheet.graded.graded.csv"), graded);
}

TEST_F(GradeCommand, ReadsAWorksheetThatARussianSpreadsheetSaved) {
  saveFile("Идентификатор;Оценка;Максимальная оценка\r\nУчастник12;;7,50\r\n;;\r\n",
           folder.filePath("ru.csv"));
  gradeClass("--worksheet ru.csv");
  EXPECT_TRUE(written("ru.graded.csv").endsWith("\"Участник12\",\"1.50\",\"7,50\"\r\n"));
}

TEST_F(GradeCommand, RefusesABadWorksheetBeforeItGradesAnyone) {
  for (const auto& [contents, cause] :
       {std::pair("a,b\n1,2\n", "no column for the grade"),
        {"Identifier,Grade,Scale\nParticipant 1,,Pass\n", "not on a scale"},
        {"Identifier,Maximum,Grade\nParticipant 1,20,\n", "order of columns"},
        {"Week 3\nIdentifier,Grade,Maximum\n", "first row"},
        {"Identifier,Grade,Maximum\nParticipant 1\n", "Row 2"},
        {"\xC8\xE4,Grade,Maximum\n", "not UTF-8"}}) {
    saveFile(contents, folder.filePath("bad.csv"));
    EXPECT_EQ(gradeClass("--worksheet bad.csv"), 2);
    EXPECT_TRUE(out.isEmpty() && err.contains(cause)) << err.toStdString();
  }
  EXPECT_EQ(gpulab("check all.zip --worksheet sheet.csv"), 2);
  EXPECT_TRUE(err.contains("--exercise"));
}

TEST_F(GradeCommand, WritesAPageForEachStudentInEveryLanguage) {
  gradeClass("--feedback pages --lang ru --csv");
  EXPECT_EQ(QDir(folder.filePath("pages")).entryList(QDir::Files).size(), 3);
  const QString page = written("pages/学生 B_12_assignsubmission_file_feedback.html");
  for (const char* part : {"Points: 1 of 5", "Out of bounds, line 3", "ベクトルの加算",
                           "Сложение векторов", "&lt;script&gt;"})
    EXPECT_TRUE(page.contains(part)) << part;
  EXPECT_LT(page.indexOf("lang=\"ru\""), page.indexOf("lang=\"en\""));
  EXPECT_TRUE(out.contains(R"("message","student","score","max_score")"));
  EXPECT_TRUE(out.contains(R"("学生 B","1","5")"));
}

TEST_F(GradeCommand, ShowsGradescopeNothingOfAHiddenCaseUntilGradesArePublished) {
  EXPECT_EQ(gpulab("check one.cu --exercise vector-add --gradescope results.json"), 1);
  QJsonObject results = QJsonDocument::fromJson(written("results.json").toUtf8()).object();
  EXPECT_EQ(results["score"], 1);
  QJsonArray tests = results.take("tests").toArray();
  ASSERT_EQ(tests.size(), 5);
  EXPECT_EQ(tests.at(1)["score"], tests.at(1)["max_score"]);
  EXPECT_EQ(tests.takeAt(4)["visibility"], "after_published");
  EXPECT_FALSE((QJsonDocument(tests).toJson() + QJsonDocument(results).toJson()).contains("4099"));
}

TEST_F(GradeCommand, WritesJunitWithATestForEachCase) {
  gradeClass("--junit all.xml");
  QXmlStreamReader xml(written("all.xml"));
  QMap<QString, int> counts;
  while (!xml.atEnd()) {
    if (xml.readNext() == QXmlStreamReader::StartElement) ++counts[xml.name().toString()];
  }
  EXPECT_FALSE(xml.hasError());
  EXPECT_EQ(
      counts,
      (QMap<QString, int>{
          {"testsuites", 1}, {"testsuite", 4}, {"testcase", 20}, {"failure", 9}, {"error", 5}}));
}

TEST_F(GradeCommand, JsonHasTheResultAndTheScoreAndASeedChangesTheInputs) {
  saveFile(QByteArray(rightSum).replace("+ b[i]", ""), folder.filePath("one.cu"));
  QSet<QString> messages;
  for (const QString seed : {"", "--seed 1", "--seed 2"}) {
    EXPECT_EQ(gpulab("check one.cu --exercise vector-add --json " + seed), 1);
    EXPECT_EQ(printed()["result"], "fail");
    EXPECT_EQ(printed()["score"], 0);
    EXPECT_EQ(printed()["max_score"], 5);
    messages << printed()["cases"][0]["message"].toString();
  }
  EXPECT_EQ(messages.size(), 2);
}

}  // namespace
}  // namespace gpulab::test
