#include <QAction>
#include <QComboBox>
#include <QLineEdit>

#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/charts/scaling_chart.h"

namespace gpulab::test {
namespace {

class Scaling : public testing::Test {
 protected:
  void SetUp() override {
    user.chooseExperiment(1);
    user.openPage("scaling");
  }

  void sweep(const QString& values) {
    user.type("sweepValues", values);
    user.click("runSweep");
    user.waitUntilIdle();
  }

  const ScalingChart::Content& chart() const {
    return user.get<ScalingChart>("scalingChart").content();
  }

  NoGpu hardware;
  User user{hardware};
};

TEST_F(Scaling, ShowsTheRecordingBeforeAnyRun) {
  EXPECT_TRUE(user.text("scalingProvenance").startsWith("Recorded on"));
  EXPECT_EQ(chart().curves.size(), 8);
  EXPECT_EQ(chart().xs.last(), 8192);
  EXPECT_FALSE(chart().marks.isEmpty());
  user.click("variant-cublas");
  user.waitUntilIdle();
  EXPECT_EQ(chart().curves.size(), 7);
}

TEST_F(Scaling, MeasuresTheCpuBesideRecordedPointsAndInventsNone) {
  sweep("16, 20, 32");
  EXPECT_EQ(chart().curves.first().points.size(), 3);
  EXPECT_EQ(chart().curves.first().style, Qt::SolidLine);
  EXPECT_EQ(chart().curves.last().points.size(), 2);
  EXPECT_EQ(chart().curves.last().style, Qt::DashLine);
  EXPECT_TRUE(user.text("scalingFootnote").contains("not recorded"));

  const double milliseconds = chart().curves.last().points.first().y;
  user.click("throughput");
  user.waitUntilIdle();
  EXPECT_DOUBLE_EQ(chart().curves.last().points.first().y, 16 * 16 * 8 / milliseconds / 1e6);
}

TEST_F(Scaling, ASweepIsSavedKeptAndLaidOverAnother) {
  sweep("16");
  user.window().saveFile(user.path("s.json"));
  sweep("32");
  user.restart();
  EXPECT_EQ(chart().xs, QList<double>{32});
  user.window().openFile(user.path("s.json"));
  user.waitUntilIdle();
  EXPECT_EQ(chart().xs, QList<double>{16});
  auto& overlay = user.get<QComboBox>("overlay");
  overlay.setCurrentIndex(1);
  Q_EMIT overlay.activated(1);
  user.waitUntilIdle();
  EXPECT_EQ(chart().xs, (QList<double>{16, 32}));
}

TEST_F(Scaling, StopKeepsThePointsThatHadArrived) {
  user.type("sweepValues", "16, 4000, 5000, 6000, 7000");
  user.click("runSweep");
  ASSERT_TRUE(User::waitFor([&] { return !user.lab().history.sweep().points.isEmpty(); }));
  user.click("run");
  user.waitUntilIdle();
  EXPECT_LT(user.lab().history.sweep().points.size(), 5);
  EXPECT_EQ(chart().xs.first(), 16);
}

TEST_F(Scaling, SaveIsOfferedOnlyWhereThePageHasResults) {
  user.type("parameter-width", "77\r");
  user.waitUntilIdle();
  const auto* save = user.window().findChild<QAction*>("save");
  EXPECT_TRUE(save->isEnabled());
  user.openPage("time");
  user.waitUntilIdle();
  EXPECT_FALSE(save->isEnabled());
}

TEST_F(Scaling, ABadValueIsNamedAndKept) {
  sweep("16, 99999");
  EXPECT_TRUE(
      user.text("sweepMessage").startsWith("“Size” must be a whole number from 1 to 32,768"));
  EXPECT_EQ(user.get<QLineEdit>("sweepValues").text(), "16, 99999");
}

TEST(ScalingPage, F5RunsTheSweepThereAndOnlyThere) {
  const FakeHardware hardware;
  User user(hardware);
  user.choose("preset", "tiny");
  user.openPage("scaling");
  user.type("sweepValues", "4,8");
  user.press(Qt::Key_F5);
  user.waitUntilIdle();
  EXPECT_EQ(user.lab().history.sweep().points.size(), 2);
  EXPECT_TRUE(user.lab().history.showsRecording());
  user.openPage("time");
  user.run();
  EXPECT_FALSE(user.lab().history.showsRecording());
}

}  // namespace
}  // namespace gpulab::test
