#include <QPlainTextEdit>
#include <QTest>

#include "gpu/exercises/starters.h"
#include "gpu/programs/program_file.h"
#include "gpu/results/report_file.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/probed_run.h"
#include "tests/support/user.h"
#include "ui/diagrams/timeline_diagram.h"
#include "ui/pages/code/code_editor.h"

namespace gpulab::test {
namespace {

class TimedRun : public testing::Test {
 protected:
  void SetUp() override {
    qputenv("XDG_CACHE_HOME", user.path("cache").toUtf8());
    saveRun(probedLog(), user.path("run.json"), {});
  }
  void TearDown() override { qunsetenv("XDG_CACHE_HOME"); }

  void choose(const QString& action, const QString& file) {
    user.pick("runMenu", action);
    user.answerFileDialog(file);
    user.waitUntilIdle();
  }

  FakeHardware hardware;
  User user{hardware};
};

TEST_F(TimedRun, ASavedOneOpensWithoutRunningAndSaysWhereTheTimeWent) {
  user.window().openFile(user.path("run.json"));
  EXPECT_FALSE(user.lab().busy());
  EXPECT_EQ(user.text("profileHeadline"), "Of 350 µs, 40% is the host's own code");
  EXPECT_TRUE(
      user.text("profileDetail")
          .endsWith(
              "Streams overlap for 30 µs. Starting CUDA took another 300 µs, in cudaMalloc."));
  EXPECT_EQ(user.get<CodeEditor>("editor").text(), "int main() {}\n");
  EXPECT_EQ(user.get<QPlainTextEdit>("programOutput").toPlainText(), "<b>42");
  EXPECT_EQ(user.cell("profileTable", 1, 5), "1 GB/s");

  auto& timeline = user.get<TimelineDiagram>("timeline");
  EXPECT_NEAR(timeline.rectOf(1, 0).width() / timeline.rectOf(2, 0).width(), 100.0 / 75, 0.01);
  EXPECT_EQ(timeline.rows().rows.last().temperatures.last().y(), 43);
  QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.rectOf(1, 0).center().toPoint());
  EXPECT_EQ(user.text("timelineCaption"),
            "add<float> · 64 × 16×16 threads · 100 µs · 32 registers · occupancy 63%");
}

TEST_F(TimedRun, OpeningAProgramDoesNotSimulateItUnderAGpusName) {
  saveFile("int main() {}\n", user.path("main.cu"));
  user.window().openFile(user.path("main.cu"));
  EXPECT_TRUE(user.lab().document.isProgram());
  EXPECT_FALSE(user.lab().busy());
}

TEST_F(TimedRun, ItLiesBesideAnotherAndIsExported) {
  user.window().openFile(user.path("run.json"));
  choose("saveRun", "again.json");
  EXPECT_EQ(bytesOf(user.path("again.json")), bytesOf(user.path("run.json")));

  choose("besideSaved", "again.json");
  EXPECT_TRUE(user.text("profileComparison").startsWith("Beside it, again.json takes 350 µs"));
  EXPECT_EQ(user.get<TimelineDiagram>("timeline").rows().rows.last().name, "Other: Stream 1");
  user.click("onlyGpu");
  EXPECT_EQ(user.get<TimelineDiagram>("timeline").rows().rows.size(), 4);
  EXPECT_EQ(user.get<TimelineDiagram>("timeline").rows().length, 145);

  choose("runReport", "report.pdf");
  for (const char* words :
       {"40%isthehost'sowncode", "again.json", "intmain(){}", "<b>42", "Stream1"})
    EXPECT_TRUE(lettersOfPdf(user.path("report.pdf")).contains(words)) << words;
  choose("saveTrace", "trace.json");
  EXPECT_TRUE(
      bytesOf(user.path("trace.json")).contains(R"("dur":100,"name":"add<float>","ph":"X")"));
}

TEST_F(TimedRun, WithoutCuptiAndAfterACrashOrAHangTheNextRunWorks) {
  qputenv("GPULAB_CUPTI", "/nonexistent");
  const auto tidy = qScopeGuard([] { qunsetenv("GPULAB_CUPTI"); });
  user.click("place-program");
  const auto run = [&](const QString& body) {
    user.get<CodeEditor>("editor").setText("#include <cstdio>\nint main() { " + body + " }");
    user.press(Qt::Key_F5);
  };
  run("for (volatile int turns = 0;; turns = 1) continue;");
  ASSERT_TRUE(User::waitFor([&] { return user.text("ownHeadline") == "Running on the GPU…"; }));
  user.press(Qt::Key_Escape);
  user.waitUntilIdle();
  EXPECT_EQ(user.text("ownHeadline"), "The program was stopped before its end");

  run("*static_cast<volatile int*>(nullptr) = 1;");
  user.waitUntilIdle();
  EXPECT_TRUE(user.cell("ownFindings", 0).contains("SIGSEGV"));

  run("puts(\"fine\");");
  user.waitUntilIdle();
  EXPECT_EQ(user.get<QPlainTextEdit>("programOutput").toPlainText(), "fine");
  EXPECT_TRUE(user.text("threadsNote").contains("CUPTI was not found"));

  user.get<CodeEditor>("editor").setText(exampleProgram("hello"));
  user.click("simulateOwn");
  user.waitUntilIdle();
  EXPECT_TRUE(user.visible("variables"));
}

TEST_F(TimedRun, OneFromAnotherMachineHasItsHeadersAndKeepsNoCommand) {
  const link::Remote remote = pretendRemote(user.path("pid"), "GPULAB_CUPTI=/nonexistent");
  user.lab().devices.connectTo(remote);
  ASSERT_TRUE(User::waitFor([&] { return !user.lab().devices.current()->via.isEmpty(); }));
  saveFile("#define WORD \"far\"\n", user.path("word.h"));
  saveFile(
      "#include <cstdio>\n#include \"word.h\"\nint main(int, char** argv) { printf(WORD \" %s "
      "%c\", argv[1], getchar()); }\n",
      user.path("far.cu"));
  user.lab().document.open(user.path("far.cu"));
  user.lab().document.console().setArguments("away");
  user.lab().document.console().setInput("!");
  user.click("place-program");
  user.press(Qt::Key_F5);
  user.waitUntilIdle();
  EXPECT_EQ(user.get<QPlainTextEdit>("programOutput").toPlainText(), "far away !");

  choose("saveRun", "far.json");
  EXPECT_EQ(programs::openRun(user.path("far.json")).sources.keys(),
            (QStringList{"far.cu", "word.h"}));
  EXPECT_FALSE(bytesOf(user.path("far.json")).contains("/nonexistent"));
  EXPECT_EQ(programs::openRun(user.path("far.json")).device, "cuda:0");
  user.closeWindow();
}

}  // namespace
}  // namespace gpulab::test
