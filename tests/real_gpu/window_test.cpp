#include "gpu/required.h"
#include "tests/real_gpu/real_gpu.h"
#include "tests/support/user.h"

namespace gpulab::test {
namespace {

using GpuWindow = RealGpu;

TEST_F(GpuWindow, RunsEveryExperimentVerifiedUnderALiveTemperature) {
  User user(hardware);
  for (int experiment = 0; experiment < std::ssize(experiments()); ++experiment) {
    user.chooseExperiment(experiment);
    user.run();
    EXPECT_EQ(user.lab().history.report().results.size(), user.lab().selection.variants().size());
    for (const Result& result : user.lab().history.report().results) {
      EXPECT_EQ(result.source, Source::Measured);
      EXPECT_TRUE(result.timed() || result.status == Status::Skipped)
          << result.variant.toStdString();
    }
  }
  const Timeline& timeline = user.lab().devices.monitor().timeline();
  ASSERT_FALSE(timeline.readings.isEmpty());
  EXPECT_GT(timeline.readings.last().celsius, 5);
  EXPECT_GE(timeline.spans.size(), 10);

  user.chooseExperiment(1);
  user.openPage("data");
  user.click("puzzle");
  user.waitUntilIdle();
  EXPECT_EQ(user.lab().history.report().find("one-row-launch")->answer, puzzleFirstRow);
}

TEST_F(GpuWindow, StopsAHeatTest) {
  User user(hardware);
  ASSERT_TRUE(
      User::waitFor([&] { return !user.lab().devices.monitor().timeline().readings.isEmpty(); }));
  user.click("heatTest");
  user.click("startHeat");
  ASSERT_TRUE(User::waitFor([&] { return user.lab().runs.progress().phase == Phase::Heating; }));
  user.click("run");
  user.waitUntilIdle();
  EXPECT_EQ(required(user.lab().history.report().heat).ending, HeatEnding::Stopped);
  EXPECT_TRUE(user.text("heatNote").startsWith("Stopped early."));
}

}  // namespace
}  // namespace gpulab::test
