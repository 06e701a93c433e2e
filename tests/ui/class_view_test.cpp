#include <QTableView>
#include <QTest>

#include "gpu/results/report_file.h"
#include "tests/support/class_files.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/charts/scaling_chart.h"
#include "ui/charts/time_chart.h"
#include "ui/pages/code/code_editor.h"

namespace gpulab::test {
namespace {

class ClassTable : public testing::Test {
 protected:
  void SetUp() override {
    writeZip(user.path("all.zip"), moodleDownload());
    user.openPage("exercises");
    user.click("gradeClass");
    user.click("classZip");
    user.answerFileDialog("all.zip");
    ASSERT_TRUE(User::waitFor([&] { return user.text("classHeadline").startsWith("Students"); }));
  }

  FakeHardware hardware;
  User user{hardware};
};

TEST_F(ClassTable, SaysWhenMostFilesAnswerAnotherExercise) {
  const QByteArray answer =
      "// exercise=hw-scan grid=1 block=32\n__global__ void scan(int* out) {}\n";
  writeZip(user.path("scan.zip"), {{"a.cu", answer}, {"b.cu", answer}, {"c.cu", rightSum}});
  user.click("classZip");
  user.answerFileDialog("scan.zip");
  EXPECT_TRUE(
      User::waitFor([&] { return user.text("classSummary").contains("the exercise “hw-scan”"); }));
}

TEST_F(ClassTable, ShowsWhoFailedOnWhatAndOpensACopyAtItsFault) {
  EXPECT_EQ(user.text("classHeadline"), "Students who passed: 1 of 3");
  EXPECT_EQ(user.text("classSummary"), "Not checked: 1 · Out of bounds: 1");
  QStringList row;
  for (int column = 0; column < 6; ++column) row << user.cell("classTable", 3, column);
  EXPECT_EQ(row, (QStringList{"学生 B", "add.cu", "Out of bounds, line 3", "1", "✗", "✓"}));

  user.get<QTableView>("classTable").selectRow(3);
  ASSERT_TRUE(User::waitFor([&] { return user.text("classFault").contains("a[1000]"); }));
  user.click("openAnswer");
  user.waitUntilIdle();
  EXPECT_EQ(user.text("ownHeadline"), "Out of bounds, line 3");
  EXPECT_EQ(user.get<CodeEditor>("editor").caretLine(), 3);
  EXPECT_EQ(user.text("draftName"), "学生 B");
  EXPECT_TRUE(user.lab().document.draft().path().isEmpty());

  user.lab().document.draft().edit(rightSum);
  user.click("runOwn");
  user.waitUntilIdle();
  EXPECT_TRUE(user.text("ownHeadline").startsWith("Solved"));
  EXPECT_FALSE(user.lab().document.isSolved("vector-add"));
}

TEST_F(ClassTable, GradesAgainForAnotherExerciseAndFillsInTheWorksheet) {
  saveFile(moodleWorksheet, user.path("sheet.csv"));
  user.pick("classExport", "exportWorksheet");
  user.answerFileDialog("sheet.csv");
  EXPECT_TRUE(bytesOf(user.path("sheet.graded.csv")).contains(R"("4.00","20.00")"));
  user.choose("classExercise", "sum");
  EXPECT_TRUE(
      User::waitFor([&] { return user.text("classHeadline") == "Students who passed: 0 of 3"; }));
}

TEST(ExerciseTimesPages, StandInForTimeAndScalingUntilTheUserLeaves) {
  const FakeHardware hardware;
  User user(hardware);
  user.waitUntilIdle();
  const auto time = [](double median) { return Timing{median, median, median, 3}; };
  user.lab().exerciseTimer.show(std::make_shared<Exercise>(openExercise("convolution")),
                                {"Pretend",
                                 {},
                                 {"n=1", "n=9"},
                                 {2, 18},
                                 {{"slow", {time(1), time(8)}},
                                  {"quick", {time(1), time(2)}},
                                  {{}, {std::nullopt, time(4)}}}});
  user.openPage("scaling");
  EXPECT_EQ(user.get<ScalingChart>("exerciseLines").content().curves.at(2).points.size(), 1);
  user.openPage("time");
  EXPECT_EQ(user.text("exerciseTimesHeadline"), "Your answer takes 4 ms, and “quick” takes 2 ms");
  EXPECT_EQ(user.get<TimeChart>("exerciseBars").rows().size(), 3);
  user.click("leaveExerciseTimes");
  EXPECT_TRUE(user.visible("timeChart"));
}

}  // namespace
}  // namespace gpulab::test
