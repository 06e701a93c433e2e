#include <QComboBox>
#include <QSlider>
#include <QSpinBox>
#include <QTest>

#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/charts/time_chart.h"
#include "ui/diagrams/launch_diagram.h"
#include "ui/pages/threads/source_listing.h"

namespace gpulab::test {
namespace {

class Threads : public testing::Test {
 protected:
  void settle() {
    QCoreApplication::processEvents();
    ASSERT_TRUE(User::waitFor([&] { return !user.lab().simulations.busy(); }));
    user.waitUntilIdle();
  }

  void traceTranspose(const QString& variant, const QString& preset = "medium") {
    user.chooseExperiment(1);
    user.choose("preset", preset);
    user.openPage("threads");
    user.choose("threadsVariant", variant);
    settle();
  }

  void pick(const QString& name, int index) {
    auto& box = user.get<QComboBox>(name);
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
  }

  LaunchDiagram& diagram() const { return user.get<LaunchDiagram>("launchDiagram"); }
  void clickCell(const QString& array, int cell) {
    QTest::mouseClick(&diagram(), Qt::LeftButton, {},
                      diagram().paneOf(array)->rectOf(cell).center().toPoint());
    settle();
  }
  void goToCostliest() const {
    if (!user.visible("costliest")) user.click("memoryCost");
    user.click("costliest");
  }
  QString headline() const { return user.text("threadsHeadline"); }
  int line() const { return user.get<SourceListing>("sourceLines").currentLine(); }

  NoGpu hardware;
  User user{hardware};
};

TEST_F(Threads, OpensAtTheFirstLineAndTheBankConflictIsOneClickAway) {
  traceTranspose("shared-tile");
  EXPECT_EQ(user.get<QSlider>("position").value(), 0);
  EXPECT_FALSE(headline().contains("sector") || user.visible("cost"));

  goToCostliest();
  EXPECT_TRUE(headline().contains(QRegularExpression(
      "^This warp reads 32 elements in one column of “tile”: bank \\d+ must give "
      "32 words, so it takes 32 passes$")))
      << headline().toStdString();
  EXPECT_EQ(line(), 17);
  EXPECT_TRUE(user.text("threadsNote").contains("Padded tile"));
  EXPECT_TRUE(user.visible("term-3")->toolTip().contains("banks"));

  user.choose("threadsVariant", "padded-tile");
  settle();
  goToCostliest();
  EXPECT_TRUE(headline().endsWith("no bank conflict, 1 pass")) << headline().toStdString();
}

TEST_F(Threads, StepsBothWaysAndPlays) {
  traceTranspose("naive");
  const QString first = headline();
  EXPECT_EQ(first, "32 threads of block (0, 0) set x");
  user.click("stepForward");
  EXPECT_EQ(headline(), "32 threads of block (0, 0) set y");
  user.click("stepForward");
  EXPECT_EQ(headline(), "32 threads of block (0, 0) read in and write out");
  user.click("memoryCost");
  EXPECT_EQ(headline(),
            "This warp writes 32 elements in one column of “out”: 32 sectors, where 4 would do");
  EXPECT_TRUE(user.text("requests").startsWith("Reading in: 4 sectors · Writing out: 32 sectors"));
  user.click("stepBack");
  user.click("stepBack");
  EXPECT_EQ(headline(), first);

  user.click("play");
  EXPECT_TRUE(User::waitFor([&] { return user.get<QSlider>("position").value() >= 2; }));
}

TEST_F(Threads, OpensAnyBlockAndFollowsAnyThread) {
  traceTranspose("naive");
  user.click("stepForward");
  user.get<QSpinBox>("block").setValue(2);
  settle();
  EXPECT_EQ(user.text("variablesTitle"), "Variables in block (0, 2), after line 5");
  QTest::mouseClick(&diagram(), Qt::LeftButton, {}, diagram().circleOf(70).center().toPoint());
  user.visible({});
  EXPECT_EQ(diagram().scene().now().warp, 2);
  EXPECT_EQ(line(), 5);
  // Its rows are threadIdx.x and y, and then x and y.
  EXPECT_EQ(user.cell("variables", 2, 70) + " " + user.cell("variables", 3, 70), "6 18");
}

TEST_F(Threads, ACellTellsWhoWroteIt) {
  traceTranspose("naive");
  clickCell("out", 3 * 32 + 21);
  EXPECT_EQ(user.text("threadsNote"),
            "out[3][21] is written by thread (3, 5) of block (0, 2), on line 8.");
  EXPECT_EQ(line(), 8);

  for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return})
    QTest::keyClick(&diagram(), key);
  settle();
  EXPECT_TRUE(
      user.text("threadsNote").startsWith("out[1][0] is written by thread (1, 0) of block (0, 0)"));
}

TEST_F(Threads, ShowsIdleLanesAndUnwrittenCellsOfThePuzzle) {
  traceTranspose("one-row-launch", "classic");
  EXPECT_TRUE(user.text("threadsNote").contains("20 of 25"));
  clickCell("out", 1);
  EXPECT_EQ(user.text("threadsNote"), "No thread writes out[0][1] up to the end of this launch.");
  goToCostliest();
  EXPECT_EQ(user.visible("lanes")->accessibleName(), "Lanes: 5 busy, 27 idle");
}

TEST_F(Threads, AUsersMatrixShowsItsOwnNumbers) {
  saveFile("1.50 -7 3\n40 5e9 6\n", user.path("mine.txt"));
  user.window().openFile(user.path("mine.txt"));
  user.waitUntilIdle();
  user.openPage("threads");
  settle();
  EXPECT_EQ(diagram().paneOf("in")->textOf(diagram().scene(), 4), "5e9");
}

TEST_F(Threads, AFindingJumpsToItsMoment) {
  user.window().openFile(SOURCE_DIR "/tests/cases/faults/unguarded-tile-load.cu");
  user.waitUntilIdle();
  user.openPage("threads");
  settle();
  user.click("firstStep");
  EXPECT_NE(line(), 12);

  pick("findings", 0);
  settle();
  EXPECT_EQ(diagram().scene().now().warp, 2);
  EXPECT_TRUE(user.text("threadsNote").startsWith("Thread (0, 5) of block (0, 1) reads in[777]"));
  EXPECT_EQ(line(), 12);
  EXPECT_EQ(diagram().arrayNames(), (QStringList{"in", "patch", "out"}));
}

TEST_F(Threads, ARunDoesNotWaitForAnEndlessKernel) {
  saveFile(
      "// experiment=matmul size=128 grid=1 block=32\n__global__ void matmul(const float*, const "
      "float*, volatile float* c, int, int, int) { for (;;) c[threadIdx.x] = 1; }",
      user.path("loop.cu"));
  user.choose("preset", "tiny");
  user.window().openFile(user.path("loop.cu"));
  ASSERT_TRUE(user.lab().document.busy());
  user.openPage("time");
  user.press(Qt::Key_F5);
  user.waitUntilIdle();
  EXPECT_FALSE(user.lab().history.showsRecording());
  EXPECT_FALSE(user.lab().document.latest());
}

TEST_F(Threads, ACompileErrorShowsOnItsLine) {
  user.window().openFile(SOURCE_DIR "/tests/cases/faults/runtime-shared-size.cu");
  user.waitUntilIdle();
  user.openPage("threads");
  settle();
  EXPECT_EQ(line(), 5);
  EXPECT_EQ(headline(), "Compile error, line 5");
  EXPECT_FALSE(user.visible("play"));
}

TEST_F(Threads, TheTimePageSetsEachCauseBesideItsGain) {
  user.chooseExperiment(1);
  user.choose("preset", "large");
  settle();
  QStringList notes;
  for (const TimeRow& row : user.get<TimeChart>("timeChart").rows())
    notes << row.note.section("× · ", 1);
  notes.removeAll({});
  EXPECT_EQ(notes.join('|'),
            "4 sectors a write, down from 32|1 pass a shared read, down from 32|8 loads a warp, up "
            "from 4");
}

TEST_F(Threads, ASampledResultSaysSoAndOffersEveryCheck) {
  user.choose("device", "sim");
  user.type("parameter-size", "512\r");
  user.lab().runs.runAlso({"tiled"});
  user.waitUntilIdle();
  EXPECT_TRUE(user.text("simulatorNotes").contains("out of 1,024: 0–3"));
  user.click("checkAll");
  user.waitUntilIdle();
  EXPECT_FALSE(user.visible("checkAll"));
  EXPECT_EQ(required(user.lab().history.report().find("tiled")->log).coverage.checkedBlocks, 1024);
}

TEST_F(Threads, TheSimulatorAsDeviceOffersASizeThatFits) {
  user.choose("device", "sim");
  user.choose("preset", "large");
  user.run();
  EXPECT_TRUE(user.lab().history.showsRecording());
  user.click("shrink");
  EXPECT_EQ(user.lab().selection.parameters()["k"], "2048");
  user.choose("preset", "tiny");
  user.run();
  EXPECT_EQ(user.lab().history.report().find("tiled")->source, Source::Simulated);
  EXPECT_FALSE(user.visible("timeChart"));
  EXPECT_TRUE(user.text("simulatorNotes").contains("Shared-memory tiles"));
}

}  // namespace
}  // namespace gpulab::test
