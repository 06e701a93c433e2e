#include <QtTest/qtestkeyboard.h>

#include <QListWidget>
#include <QPlainTextEdit>

#include "gpu/exercises/starters.h"
#include "gpu/results/report_file.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/lessons/lesson.h"
#include "ui/pages/code/code_editor.h"

namespace gpulab::test {
namespace {

class ProgramEditor : public testing::Test {
 protected:
  void SetUp() override {
    qputenv("XDG_CACHE_HOME", user.path("cache").toUtf8());
    user.openPage("editor");
  }
  void TearDown() override { qunsetenv("XDG_CACHE_HOME"); }

  QString headline() const { return user.text("ownHeadline"); }
  QString output() const { return user.get<QPlainTextEdit>("programOutput").toPlainText(); }
  void write(const QString& text) {
    user.get<CodeEditor>("editor").setText(text);
    ASSERT_TRUE(User::waitFor([&] { return user.visible("programOutput") != nullptr; }));
  }
  void runByKey() {
    user.press(Qt::Key_F5);
    user.waitUntilIdle();
  }

  FakeHardware hardware;
  User user{hardware};
};

TEST_F(ProgramEditor, F5RunsItAndMarksAFaultOnItsLine) {
  write(firstProgram());
  EXPECT_FALSE(user.visible("launchBlock"));
  runByKey();
  EXPECT_EQ(headline(), "The program ran to its end, and the simulator found no fault");
  EXPECT_EQ(output(), "1 4 9 16 25 36 49 64 81 100 ");
  EXPECT_EQ(user.cell("ownCounts", 0, 0), "square");

  write(firstProgram().replace("if (i < n) ", ""));
  runByKey();
  EXPECT_EQ(headline(), "Out of bounds, line 5");
  EXPECT_NE(user.get<CodeEditor>("editor").markersAtLine(4), 0);
  EXPECT_TRUE(user.get<QListWidget>("ownFindings").item(0)->text().contains("numbers[10]"));
}

TEST_F(ProgramEditor, ItGetsArgumentsAndInputAndKeepsItsOutputWhenStopped) {
  write(R"(#include <cstdio>
int main(int, char** argv) {
  int n = 0;
  if (scanf("%d", &n) == 1) printf("<b>%s %d\n", argv[1], 2 * n);
  for (volatile int turns = 0;; turns = 1) continue;
})");
  user.type("programArguments", "\"two words\"");
  user.get<QPlainTextEdit>("programInput").setPlainText("21");
  user.press(Qt::Key_F5);
  ASSERT_TRUE(User::waitFor([&] { return output() == "<b>two words 42"; }));
  EXPECT_EQ(headline(), "Running on the simulator…");
  user.click("runOwn");
  user.waitUntilIdle();
  EXPECT_EQ(headline(), "The program was stopped before its end");
  EXPECT_EQ(output(), "<b>two words 42");
}

TEST_F(ProgramEditor, OpeningAFileOrShowingALessonRunsItConfined) {
  const QString source = QString(
                             "#include <cstdio>\nint main() { puts(fopen(\"%1\", \"w\") ? "
                             "\"wrote\" : \"refused\"); }\n")
                             .arg(user.path("made"));
  const Lesson lesson = parseLesson("# A slide\n```kernel\n" + source + "```\n");
  const Check shown = Runner::run(CheckRequest{*lesson.slides.first().live->kernel});
  ASSERT_TRUE(shown.program);
  EXPECT_EQ(shown.program->output, "refused\n");

  saveFile(source.toUtf8(), user.path("theirs.cu"));
  user.window().openFile(user.path("theirs.cu"));
  user.waitUntilIdle();
  EXPECT_EQ(output(), "refused");
  EXPECT_FALSE(QFile::exists(user.path("made")));
  runByKey();
  EXPECT_EQ(output(), "wrote");
}

}  // namespace
}  // namespace gpulab::test
