#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

#include "gpu/results/json_names.h"
#include "gpu/results/report_file.h"
#include "gpu/run/check_kernel.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/charts/time_chart.h"
#include "ui/pages/code/code_editor.h"
#include "ui/text/mistakes.h"
#include "ui/text/table.h"
#include "ui/window/pages.h"

namespace gpulab::test {
namespace {

class Editor : public testing::Test {
 protected:
  void SetUp() override {
    user.chooseExperiment(1);
    user.choose("preset", "small");
    user.openPage("editor");
  }

  CodeEditor& editor() const { return user.get<CodeEditor>("editor"); }
  QString headline() const { return user.text("ownHeadline"); }

  void typeOver(const QString& old, const QString& typed) const {
    ASSERT_TRUE(editor().findFirst(old, false, true, false, true, true, 0, 0)) << old.toStdString();
    QTest::keyClicks(&editor(), typed);
  }
  void runByKey() {
    user.press(Qt::Key_F5);
    user.waitUntilIdle();
  }

  FakeHardware hardware;
  User user{hardware};
};

TEST_F(Editor, AFaultIsMarkedOnItsLineAndShownOnTheOtherPages) {
  typeOver("out[x * height + y]", "out[x * height + y + 1]");
  runByKey();
  EXPECT_EQ(headline(), "Out of bounds, line 9");
  EXPECT_NE(editor().markersAtLine(8), 0);
  EXPECT_EQ(editor().markersAtLine(7), 0);
  EXPECT_EQ(user.text("threadsHeadline"),
            "Thread (31, 7) of block (0, 3) writes past the end of out");
  EXPECT_FALSE(user.lab().history.report().find("own"));
  user.click("ownData");
  EXPECT_TRUE(user.text("verdict").startsWith("✗"));
  EXPECT_TRUE(user.visible("matrix-in")->accessibleName().endsWith("32 × 32"));
  user.openPage("threads");
  user.waitUntilIdle();
  EXPECT_TRUE(user.text("threadsNote").contains("writes out[1024]"));
}

TEST_F(Editor, WithoutAGpuItIsComparedByItsCounts) {
  user.choose("device", "recorded:h100");
  user.pick("startFrom", "start-padded-tile");
  runByKey();
  EXPECT_EQ(headline(), "The answer is right, and the simulator found no fault");
  EXPECT_EQ(user.cell("ownCounts", 0, 4) + " " + user.cell("ownCounts", 1, 4), "128 1,024");
}

TEST_F(Editor, OnAGpuItJoinsTheChartAndIsKept) {
  runByKey();
  EXPECT_TRUE(headline().startsWith("Your kernel takes"));
  user.click("ownChart");
  EXPECT_EQ(user.get<TimeChart>("timeChart").rows().last().name, "Your kernel");
  user.restart();
  EXPECT_TRUE(user.lab().history.report().find("own")->timed());

  user.openPage("editor");
  typeOver("extern", "__device__ int pretendToFault; extern");
  runByKey();
  EXPECT_TRUE(user.text("onGpu").contains("CUDA_ERROR_ILLEGAL_ADDRESS"));
  EXPECT_TRUE(user.lab().history.report().find("naive")->timed());
}

TEST_F(Editor, TheLaunchFieldsWriteTheFirstLine) {
  user.type("launchBlock", "16 x 4");
  user.type("launchSize", "width=40 height=9");
  user.choose("gridKind", "grid");
  user.type("launchGrid", "3,3");
  EXPECT_EQ(editor().text(0), "// experiment=transpose width=40 height=9 grid=3,3 block=16,4\n");
  editor().undo();
  EXPECT_TRUE(user.lab().document.draft().text().contains("grid=3 block"));
}

TEST_F(Editor, UnsavedTextIsOnDiskSoonAndInTheNextWindow) {
  typeOver("extern", "/* mine */ extern");
  ASSERT_TRUE(User::waitFor([&] { return QFile::exists(user.path("draft-1.cu")); }));
  {
    Settings settings(user.path(""));
    EXPECT_EQ(Draft(settings).text(), "") << "a second window must not share the draft";
  }
  typeOver("mine", "mine too");
  user.restart();
  user.openPage("editor");
  EXPECT_TRUE(editor().text().contains("/* mine too */"));
  EXPECT_EQ(user.text("draftName"), "(not saved)");
}

TEST_F(Editor, ChangedTextIsReplacedOnlyAfterAQuestion) {
  typeOver("extern", "/* mine */ extern");
  user.pick("startFrom", "start-empty");
  user.click("cancel");
  user.window().findChild<QAction*>("save")->trigger();
  user.answerFileDialog("mine.cu");
  EXPECT_EQ(user.text("draftName"), "mine.cu");
  EXPECT_TRUE(readKernelText(user.path("mine.cu")).contains("/* mine */"));
  user.pick("startFrom", "start-empty");
  EXPECT_FALSE(editor().text().contains("mine"));
}

TEST_F(Editor, AFileWithoutAFirstLineOpensWithTheRightOne) {
  saveFile((experimentNamed("matmul").signature + " {}").toUtf8(), user.path("bare.cu"));
  user.window().openFile(user.path("bare.cu"));
  EXPECT_TRUE(user.cell("ownFindings", 0).contains("// experiment=matmul m=32"));
}

TEST_F(Editor, ShowsAndExportsTheWholeProgram) {
  user.click("ownProgram");
  EXPECT_TRUE(
      user.get<CodeView>("program").text().contains("grid((width + 31) / 32, (height + 7) / 8);"));
  user.pick("kernelFile", "exportOwnProgram");
  user.answerFileDialog("whole.cu");
  EXPECT_EQ(readKernelText(user.path("whole.cu")).trimmed(), user.get<CodeView>("program").text());
}

TEST_F(Editor, AnExerciseIsStartedSolvedAndTicked) {
  user.openPage("exercises");
  user.click("begin-vector-add");
  EXPECT_TRUE(user.text("task").startsWith("Vector add: "));
  typeOver("= threadIdx.x", "= blockIdx.x * 256 + threadIdx.x");
  typeOver("c[i] = a[i]", "if (i < n) c[i] = a[i] + b[i]");
  runByKey();
  EXPECT_TRUE(headline().startsWith("Solved"));
  user.click("ownData");
  EXPECT_EQ(user.visible("exercise-c")->accessibleName(), "c[1000]");
  user.openPage("exercises");
  EXPECT_EQ(user.text("exercisesHeadline"), "Solved: 1 of 13");
}

TEST_F(Editor, OnlyABraceIndentsTheNextLine) {
  editor().selectAll();
  for (const char* line : {"void f() {", "if (a) b();", "c();"}) {
    QTest::keyClicks(&editor(), line);
    QTest::keyClick(&editor(), Qt::Key_Return);
  }
  EXPECT_EQ(editor().text(2), "  c();\n");
}

TEST_F(Editor, ATeacherExportsTheStudentsCopy) {
  user.openPage("exercises");
  user.click("writeExercise");
  runByKey();
  user.pick("kernelFile", "exportHandout");
  user.answerFileDialog("student.cu");
  const KernelFile copy = openKernelFile(user.path("student.cu"));
  EXPECT_FALSE(copy.exercise->hasReference || copy.text.contains("blockIdx"));
}

TEST_F(Editor, AClassicMistakeAsksThenShowsItsMomentAndItsFix) {
  user.openPage("mistakes");
  EXPECT_FALSE(user.visible("showFix"));
  user.click("answer-0");
  EXPECT_TRUE(user.text("question").startsWith("Not that"));
  user.click("answer-1");
  ASSERT_TRUE(User::waitFor([&] { return user.visible("mistakeExplanation") != nullptr; }));
  user.click("showFix");
  EXPECT_TRUE(user.get<CodeView>("mistakeCode").text().contains("block=25\n// experiment"));
  user.click("showMoment");
  user.waitUntilIdle();
  EXPECT_TRUE(user.text("threadsNote").contains("20 of 25"));
}

TEST(Gallery, EachMistakeHasItsFaultAndEachFixIsClean) {
  QStringList kinds;
  for (const text::Mistake& mistake : text::mistakes()) {
    kinds << json::nameOf(checkKernel(openKernelFile(mistake.source())).log.findings.at(0).kind());
    EXPECT_TRUE(checkKernel(openKernelFile(mistake.fixedSource())).clean())
        << mistake.id.toStdString();
    for (const QString& decoy : mistake.decoys)
      EXPECT_EQ(std::ranges::count(text::mistakes(), decoy, &text::Mistake::id),
                decoy != mistake.id);
  }
  EXPECT_EQ(
      kinds.join(' '),
      "unwritten-output invalid-launch unwritten-output wrong-result uninitialized-read step-limit "
      "compile-error out-of-bounds race race race uninitialized-read barrier-divergence "
      "misaligned");
}

TEST(Gradebook, TextStaysTextInASpreadsheet) {
  EXPECT_EQ(
      text::csvFile({{{"file"}, {"message"}}, {{"=1+1.cu", "a \"b\",\n-c;=d"}, {"\t@x", "+"}}}),
      "\uFEFF\"file\",\"message\"\r\n\"'=1+1.cu\",\"a \"\"b\"\", -c;'=d\"\r\n\"'@x\",\"'+\"\r\n");
}

}  // namespace
}  // namespace gpulab::test
