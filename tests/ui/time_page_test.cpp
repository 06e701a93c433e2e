#include <QClipboard>
#include <QGuiApplication>
#include <QTableView>

#include "gpu/clock.h"
#include "gpu/required.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/charts/temperature_chart.h"
#include "ui/charts/time_chart.h"

namespace gpulab::test {
namespace {

TimeRow rowOf(const User& user, const QString& name) {
  for (const TimeRow& row : user.get<TimeChart>("timeChart").rows()) {
    if (row.name == name) return row;
  }
  ADD_FAILURE() << "no row " << name.toStdString();
  return {};
}

// Leaves the three loops running on a size that takes them minutes.
void startLongCpuLoop(User& user) {
  user.lab().selection.chooseVariants({"cpu-loops", "cpu-blas"});
  user.type("parameter-size", "2560");
  user.run();
  user.click("runSlow");
  ASSERT_TRUE(User::waitFor([&] { return user.lab().runs.progress().variant == "cpu-loops"; }));
  const double start = steadySeconds();
  User::waitFor([&] { return steadySeconds() > start + 0.3; });
}

TEST(TimePage, OpensOnALabelledRecording) {
  const NoGpu hardware;
  const User user(hardware);
  EXPECT_TRUE(user.text("provenance").startsWith("Recorded on"));
  EXPECT_TRUE(rowOf(user, "cuBLAS").recorded);
  EXPECT_TRUE(rowOf(user, "CPU, OpenBLAS").recorded);
  EXPECT_TRUE(user.text("heatNote").contains("Recorded on NVIDIA H100"));
}

TEST(TimePage, WithoutAGpuMeasuresTheCpuBesideTheRecording) {
  const NoGpu hardware;
  User user(hardware);
  user.choose("preset", "small");
  user.run();
  EXPECT_FALSE(rowOf(user, "CPU, OpenBLAS").recorded);
  EXPECT_TRUE(rowOf(user, "cuBLAS").recorded);
  EXPECT_EQ(user.text("verified"), "✓ 9 results verified");
  EXPECT_TRUE(user.text("footnote").contains("two machines"));
}

TEST(TimePage, AnUnrecordedSizeOffersTheNearestRecordedOne) {
  const NoGpu hardware;
  User user(hardware);
  user.type("parameter-size", "200");
  user.press(Qt::Key_F5);
  user.waitUntilIdle();
  EXPECT_TRUE(rowOf(user, "CPU, OpenBLAS").kernel);
  EXPECT_EQ(rowOf(user, "cuBLAS").note, "not recorded");
  user.click("nearest");
  EXPECT_EQ(user.text("parameter-size"), "256");
  EXPECT_TRUE(rowOf(user, "cuBLAS").kernel);
}

TEST(TimePage, BarsAppearAsVariantsFinish) {
  FakeHardware hardware;
  std::atomic<bool> held = true;
  hardware.afterLaunch = [&](const Kernel& kernel, std::byte*) {
    if (kernel.source.endsWith("tiled.cu")) held.wait(true);
  };
  User user(hardware);
  user.choose("preset", "tiny");
  user.click("run");
  EXPECT_TRUE(User::waitFor([&] { return user.lab().runs.progress().variant == "tiled"; }));
  EXPECT_TRUE(rowOf(user, "One thread per element").kernel);
  EXPECT_EQ(rowOf(user, "Shared-memory tiles").note, "running…");
  EXPECT_EQ(rowOf(user, "cuBLAS").note, "waiting");
  EXPECT_EQ(user.get<QWidget>("progress").property("value"), 44);
  held = false;
  held.notify_all();
  user.waitUntilIdle();
  EXPECT_TRUE(rowOf(user, "cuBLAS").kernel);
}

TEST(TimePage, TheTableShowsAndCopiesEveryResult) {
  const NoGpu hardware;
  User user(hardware);
  user.click("showTable");
  EXPECT_EQ(user.get<QTableView>("table").model()->rowCount(), 9);
  user.click("copyTable");
  const QStringList lines = QGuiApplication::clipboard()->text().trimmed().split('\n');
  ASSERT_EQ(lines.size(), 10);
  EXPECT_NEAR(lines.last().section('\t', 1, 1).toDouble(),
              required(user.lab().history.report().find("cublas")->kernel).median, 1e-6);
}

TEST(TimePage, StopEndsACpuLoopWithinASecondAndKeepsTheRest) {
  const NoGpu hardware;
  User user(hardware);
  startLongCpuLoop(user);
  const double start = steadySeconds();
  user.press(Qt::Key_Escape);
  user.waitUntilIdle();
  EXPECT_LT(steadySeconds() - start, 1);
  EXPECT_EQ(rowOf(user, "CPU, three loops").note, "stopped");
  EXPECT_TRUE(rowOf(user, "CPU, OpenBLAS").kernel);
}

TEST(TimePage, ClosingEndsACpuLoopWithinASecondAndKeepsTheRest) {
  const NoGpu hardware;
  User user(hardware);
  startLongCpuLoop(user);
  const double start = steadySeconds();
  user.closeWindow();
  EXPECT_LT(steadySeconds() - start, 1);
  user.restart();
  EXPECT_TRUE(rowOf(user, "CPU, OpenBLAS").kernel);
}

TEST(TimePage, ARunStoppedAtOnceReplacesNoEarlierResult) {
  const NoGpu hardware;
  User user(hardware);
  user.choose("preset", "large");
  user.click("run");
  user.press(Qt::Key_Escape);
  user.waitUntilIdle();
  EXPECT_EQ(rowOf(user, "CPU, OpenBLAS").note, "stopped");
  user.restart();
  EXPECT_TRUE(rowOf(user, "CPU, OpenBLAS").kernel);
}

TEST(TimePage, ACudaErrorSaysWhatToDo) {
  FakeHardware hardware;
  hardware.afterLaunch = [](const Kernel&, std::byte*) {
    throw Error(Code::CudaError,
                {{key::call, "cuLaunchKernel"}, {key::error, "CUDA_ERROR_ILLEGAL_ADDRESS"}});
  };
  User user(hardware);
  user.choose("preset", "tiny");
  user.run();
  EXPECT_TRUE(user.text("failure").contains("carries on in a new process"));
  EXPECT_TRUE(rowOf(user, "CPU, OpenBLAS").kernel);
}

TEST(TimePage, ShowsTheLiveTemperatureAndShadesAHeatTest) {
  FakeHardware hardware;
  hardware.celsius = [](int launches) { return launches < 5000 ? 40.0 : 85.0; };
  User user(hardware);
  user.choose("preset", "tiny");
  ASSERT_TRUE(User::waitFor([&] { return user.text("degrees") == "40 °C"; }));
  EXPECT_EQ(user.text("power"), "120 W · — MHz");
  user.click("heatTest");
  user.choose("heatVariant", "tiled");
  user.click("startHeat");
  user.waitUntilIdle();
  EXPECT_TRUE(user.text("heatNote").contains("stopped itself"));
  EXPECT_EQ(user.lab().devices.monitor().timeline().spans.last().variant, "matmul/tiled");
  user.chooseExperiment(1);
  EXPECT_EQ(user.get<TemperatureChart>("temperatureChart").timeline().spans.last().variant,
            "Shared-memory tiles");
  EXPECT_TRUE(User::waitFor([&] { return user.text("degrees") == "85 °C"; }));
}

}  // namespace
}  // namespace gpulab::test
