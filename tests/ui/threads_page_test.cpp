#include <QComboBox>
#include <QSlider>
#include <QTest>

#include "gpu/results/report_file.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/charts/time_chart.h"
#include "ui/pages/threads/array_view.h"
#include "ui/pages/threads/source_lines.h"

namespace gpulab::test {
namespace {

class Threads : public testing::Test {
 protected:
  void settle() {
    QCoreApplication::processEvents();
    ASSERT_TRUE(User::waitFor([&] { return !user.lab().simulations.busy(); }));
    QCoreApplication::processEvents();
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

  void clickCell(const QString& array, int cell) {
    auto& view = user.get<ArrayView>("array-" + array);
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.centreOf(cell));
  }

  QString headline() const { return user.text("threadsHeadline"); }
  int line() const { return user.get<SourceLines>("sourceLines").currentLine(); }

  NoGpu hardware;
  User user{hardware};
};

TEST_F(Threads, OpensAtTheBankConflictAndNamesItsCure) {
  traceTranspose("shared-tile");
  EXPECT_EQ(headline(),
            "This warp reads 32 cells in one column of “tile”: bank 4 must give 32 words, so it "
            "takes 32 passes");
  const QList<int> lit = user.get<ArrayView>("array-tile").touched();
  ASSERT_EQ(lit.size(), 32);
  EXPECT_EQ(lit[1], 32 + 4);
  EXPECT_EQ(line(), 17);
  EXPECT_TRUE(user.text("threadsNote").contains("Padded tile"));

  user.choose("threadsVariant", "padded-tile");
  settle();
  EXPECT_TRUE(headline().endsWith("no bank conflict, 1 pass")) << headline().toStdString();
}

TEST_F(Threads, StepsBothWaysAndPlays) {
  traceTranspose("naive");
  user.click("firstStep");
  const QString first = headline();
  EXPECT_EQ(first, "This warp reads 32 cells in one row of “in”: 4 sectors, the fewest possible");
  user.click("stepForward");
  EXPECT_EQ(headline(),
            "This warp writes 32 cells in one column of “out”: 32 sectors, where 4 would do");
  user.click("stepBack");
  EXPECT_EQ(headline(), first);
  user.click("play");
  EXPECT_TRUE(User::waitFor([&] { return user.get<QSlider>("position").value() >= 2; }));
}

TEST_F(Threads, FollowsOneBlockWarpOrThread) {
  traceTranspose("naive");
  const auto steps = [&] { return user.get<QSlider>("position").maximum() + 1; };
  EXPECT_EQ(steps(), 64);
  pick("block", 3);
  EXPECT_EQ(steps(), 16);
  pick("thread", 1 + 70);
  EXPECT_EQ(steps(), 2);
  EXPECT_TRUE(user.text("whereabouts").startsWith("Block (0, 2) · Warp 2"));
}

TEST_F(Threads, ACellTellsWhoWroteIt) {
  traceTranspose("naive");
  clickCell("out", 3 * 32 + 21);
  EXPECT_EQ(user.text("threadsNote"),
            "out[3][21] is written by thread (3, 5) of block (0, 2), on line 8.");
  EXPECT_TRUE(user.get<ArrayView>("array-out").touched().contains(3 * 32 + 21));
  QTest::keyClick(user.visible("array-out"), Qt::Key_Down);
  EXPECT_TRUE(user.text("threadsNote").startsWith("out[4][21] is written by thread (4, 5)"));
}

TEST_F(Threads, ShowsIdleLanesAndUnwrittenCellsOfThePuzzle) {
  traceTranspose("one-row-launch", "classic");
  EXPECT_TRUE(user.text("threadsNote").contains("20 of 25"));
  clickCell("out", 1);
  EXPECT_EQ(user.text("threadsNote"), "No thread reads or writes out[0][1].");
  EXPECT_EQ(user.visible("lanes")->accessibleName(), "Lanes: 5 busy, 27 idle");
}

TEST_F(Threads, AFindingJumpsToItsMoment) {
  user.window().openFile(SOURCE_DIR "/tests/cases/faults/unguarded-tile-load.cu");
  user.waitUntilIdle();
  user.click("ownThreads");
  settle();
  user.click("firstStep");
  EXPECT_TRUE(user.text("whereabouts").startsWith("Block (0, 0) · Warp 0"));
  pick("findings", 0);
  EXPECT_TRUE(user.text("whereabouts").startsWith("Block (0, 1) · Warp 2"));
  EXPECT_TRUE(user.text("threadsNote").startsWith("Thread (0, 5) of block (0, 1) reads in[777]"));
  EXPECT_EQ(line(), 12);
  EXPECT_EQ(user.get<ArrayView>("array-patch").title(), "patch (shared)");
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
  EXPECT_FALSE(user.visible("play")->isEnabled());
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
  EXPECT_EQ(user.lab().history.report().find("tiled")->log->coverage.checkedBlocks, 1024);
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
