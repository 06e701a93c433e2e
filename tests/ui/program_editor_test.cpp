#include <QtTest/qtestkeyboard.h>

#include <QPlainTextEdit>
#include <QTabBar>

#include "gpu/exercises/starters.h"
#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "tests/support/waiting.h"
#include "ui/lessons/lesson.h"
#include "ui/pages/code/code_editor.h"
#include "ui/text/programs.h"

namespace gpulab::test {
namespace {

class ProgramEditor : public testing::Test {
 protected:
  void SetUp() override {
    qputenv("XDG_CACHE_HOME", user.path("cache").toUtf8());
    user.choose("device", "sim");
    user.click("place-program");
  }
  void TearDown() override { qunsetenv("XDG_CACHE_HOME"); }

  QString headline() const { return user.text("ownHeadline"); }
  QString output() const { return user.get<QPlainTextEdit>("programOutput").toPlainText(); }
  void write(const QString& text) const { user.get<CodeEditor>("editor").setText(text); }
  void openTab(int index) const { user.get<QTabBar>("outcomeTabs").setCurrentIndex(index); }
  void runByKey() {
    user.press(Qt::Key_F5);
    user.waitUntilIdle();
  }

  FakeHardware hardware;
  User user{hardware};
};

TEST_F(ProgramEditor, ACopySizedInElementsIsListedBeforeTheFaultThatItCauses) {
  write(R"(__global__ void twice(int* a) { a[threadIdx.x] *= 2; }
int main() {
  int h[8] = {1, 2, 3, 4, 5, 6, 7, 8}, *d;
  cudaMalloc(&d, sizeof h);
  cudaMemcpy(d, h, 8, cudaMemcpyHostToDevice);
  twice<<<1, 8>>>(d);
  cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);
  cudaFree(d);
  return h[7] == 16 ? 0 : 1;
})");
  runByKey();
  EXPECT_TRUE(user.cell("ownFindings", 0, 0).startsWith("Warning, line 5"));
  EXPECT_TRUE(user.cell("ownFindings", 1, 0).startsWith("Undefined value"));
}

TEST_F(ProgramEditor, F5RunsItAndMarksAFaultOnItsLine) {
  write(exampleProgram("square"));
  EXPECT_FALSE(user.visible("launchBlock"));
  runByKey();
  EXPECT_EQ(headline(), "The program ran to its end, and the simulator found no fault");
  EXPECT_EQ(output(), "1 4 9 16 25 36 49 64 81 100 ");
  openTab(3);
  EXPECT_EQ(user.cell("ownCounts", 0, 0), "square");

  write(exampleProgram("square").replace("if (i < n) ", ""));
  runByKey();
  EXPECT_EQ(headline(), "Out of bounds, line 5");
  EXPECT_NE(user.get<CodeEditor>("editor").markersAtLine(4), 0);
  EXPECT_TRUE(user.cell("ownFindings", 0).contains("numbers[10]"));
}

TEST_F(ProgramEditor, ItStartsWithHelloWorldAndEveryExampleIsClean) {
  EXPECT_TRUE(user.get<CodeEditor>("editor").text().contains("Hello from thread"));
  QStringList endings;
  for (const auto& [id, title] : text::examples()) {
    user.pick("startFrom", "start-" + id);
    runByKey();
    const programs::ProgramLog& log = *user.lab().document.latestProgram();
    EXPECT_TRUE(log.clean() && log.warnings.isEmpty()) << id.toStdString();
    EXPECT_TRUE(user.visible("variables")) << id.toStdString();
    endings << output().simplified().section(' ', -1);
  }
  // The pixel is 128 + 127 cos(16 √2), and the stream's value 1.001¹⁰⁰ + 1000 (1.001¹⁰⁰ − 1).
  EXPECT_EQ(endings.join(' '), "7 100 143 35 25 1140 106.2");
}

TEST_F(ProgramEditor, AFolderIsBuiltWholeAndItsOtherFilesAreSteppedThrough) {
  QDir(user.path("")).mkpath("course");
  saveFile("__device__ int twice(int x) {\n  int y = 2 * x;\n  return y;\n}\n",
           user.path("course/twice.cu"));
  saveFile("__device__ int twice(int x);\n", user.path("course/twice.cuh"));
  saveFile("int main() { return 7; }\n", user.path("course/week2.cu"));
  saveFile(R"(#include <cstdio>
#include "twice.cuh"
__global__ void show() {
  printf("%d", twice(21));
}
int main() { show<<<1, 1>>>(); cudaDeviceSynchronize(); }
)",
           user.path("course/week1.cu"));
  user.window().openFile(user.path("course"));
  user.waitUntilIdle();
  EXPECT_EQ(output(), "42");
  user.click("debugStep");
  EXPECT_TRUE(user.get<CodeEditor>("otherFile").text().startsWith("__device__ int twice"));
  EXPECT_EQ(user.text("threadsHeadline"), "Thread 0 of block 0 sets y");

  user.choose("sourceFiles", "twice.cu");
  write(user.get<CodeEditor>("editor").text().replace("2 * x", "3 * x"));
  runByKey();
  EXPECT_EQ(output(), "63");
  EXPECT_TRUE(bytesOf(user.path("course/twice.cu")).contains("3 * x"));
  user.choose("sourceFiles", "week2.cu");
  runByKey();
  EXPECT_EQ(headline(), "The program ended with exit status 7");
}

TEST_F(ProgramEditor, AFolderWithoutAProgramSaysSoAndKeepsTheEditor) {
  QDir(user.path("")).mkpath("empty");
  user.window().openFile(user.path("empty"));
  EXPECT_TRUE(user.text("problem").contains("has a main()"));
  EXPECT_TRUE(user.get<CodeEditor>("editor").text().contains("Hello from thread"));
}

TEST_F(ProgramEditor, ItGetsArgumentsAndInputAndKeepsItsOutputWhenStopped) {
  write(R"(#include <cstdio>
int main(int, char** argv) {
  int n = 0;
  if (scanf("%d", &n) == 1) printf("<b>%s %d\n", argv[1], 2 * n);
  for (volatile int turns = 0;; turns = 1) continue;
})");
  openTab(2);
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

TEST_F(ProgramEditor, AnExperimentEndsARunningProgramAndItsVerdict) {
  write("int main() { for (volatile int turns = 0;; turns = 1) continue; }");
  user.press(Qt::Key_F5);
  ASSERT_TRUE(User::waitFor([&] { return headline() == "Running on the simulator…"; }));
  Request request = user.lab().runs.request();
  request.parameters = user.lab().selection.experiment().valuesOf("tiny");
  user.lab().runs.run(request);
  EXPECT_FALSE(user.lab().document.console().isRunning());
  user.waitUntilIdle();
  drainEvents();
  EXPECT_NE(headline(), "Running on the simulator…");
}

TEST_F(ProgramEditor, OpeningAFileOrShowingALessonRunsItConfined) {
  const QString source = QString(
                             "#include <cstdio>\nint main() { puts(fopen(\"%1\", \"w\") ? "
                             "\"wrote\" : \"refused\"); }\n")
                             .arg(user.path("made"));
  const Lesson lesson = parseLesson("# A slide\n```kernel\n" + source + "```\n");
  const Check shown = Runner::run(CheckRequest{*lesson.slides.first().kernel()});
  ASSERT_TRUE(shown.program);
  EXPECT_EQ(required(shown.program).output, "refused\n");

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
