#include <QDir>
#include <QTemporaryDir>

#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "gpu/results/report_json.h"
#include "gpu/sensors/hwmon.h"
#include "tests/support/known_answers.h"

namespace gpulab::test {
namespace {

// On the first OpenCL device: a GPU if there is one, or else PoCL.
class OpenCl : public testing::Test {
 protected:
  void SetUp() override {
    const auto& all = runner.devices().devices;
    ASSERT_GT(std::ranges::count(all, "opencl:0", &DeviceInfo::id), 0)
        << "No OpenCL device. ./run test installs PoCL.";
    device = runner.devices().get("opencl:0");
  }

  LocalHardware hardware;
  Runner runner{hardware, quick};
  DeviceInfo device;
};

TEST_F(OpenCl, GivesTheKnownAnswers) { EXPECT_GE(expectKnownAnswers(runner, device), 55); }

TEST_F(OpenCl, IsRightAtTheEdges) {
  std::vector<Request> requests = awkwardRequests();
  for (const auto& [m, n, k] : {std::array{1, 1, 1}, {67, 131, 19}})
    requests.push_back(requestFor("matmul", sides(m, n, k)));
  requests.push_back(requestFor("matmul", {{"size", "21"}, {"tile", "8"}}));
  for (const auto& [width, height] : {std::array{1, 1}, {67, 131}})
    requests.push_back(requestFor("transpose", sides(width, height)));
  for (const Request& request : requests) {
    const Report report = runner.run(onlyOn(device, request));
    EXPECT_GE(report.results.size(), 2);
    expectAllVerified(report);
  }
}

TEST_F(OpenCl, ALongJobIsSplitIntoLaunchesOnPartsOfItsBuffers) {
  expectAllVerified(
      runner.run(requestFor("random", {{"count", "600000"}}, {"one-thread"}, device.id)));
  expectAllVerified(
      runner.run(requestFor("workgroup", {{"items", "16777259"}}, {"largest-divisor"}, device.id)));
}

TEST_F(OpenCl, ShowsTheMistakes) {
  EXPECT_EQ(
      runner.run(requestFor("transpose", {}, {"one-row-launch"}, device.id)).results[0].answer,
      puzzleFirstRow);
  const Report report =
      runner.run(requestFor("random", {}, {"stuck-index", "same-seed"}, device.id));
  EXPECT_EQ(report.results[0].answer, stuckDraws);
  EXPECT_EQ(report.results[1].status, Status::Wrong);
}

TEST_F(OpenCl, TheDriverGivesALargePrimeGroupsOfOneAndTheKernelSaysSo) {
  const Report report =
      runner.run(requestFor("workgroup", {{"items", "65521"}}, {"driver-choice"}, device.id));
  const Result& result = report.results[0];
  EXPECT_EQ(required(result.execution.launch).block.x, 1);
  EXPECT_EQ(required(result.execution.launch).grid.x, 65521);
  EXPECT_EQ(result.execution.printed, "count = 65521, get_local_size(0) = 1\n");
  EXPECT_EQ(result.kernelOnCpu, device.isCpu);
  EXPECT_EQ(reportFromJson(toJson(report)), report);
}

TEST_F(OpenCl, IsTheDefaultOnlyIfItIsAGpu) {
  EXPECT_EQ(runner.devices().get({}).kind == DeviceKind::Recorded,
            device.isCpu && runner.devices().whyNoCuda);
}

TEST_F(OpenCl, WhatExistsOnlyInCudaIsSkipped) {
  for (const Result& result :
       runner.run(requestFor("transpose", {}, {"tuned", "cublas"}, device.id)).results)
    EXPECT_EQ(required(result.reason).code, Code::NeedsCuda);
}

TEST_F(OpenCl, ALaunchHasThreeDimensions) {
  const QTemporaryDir folder;
  saveFile("kernel void depth(global int* out) { out[get_global_id(2)] = get_local_size(2); }",
           folder.filePath("depth.cl"));
  const auto opened = hardware.openDevice(device);
  std::array<int, 6> cells{};
  const auto out = opened->allocate(sizeof cells);
  out->fill({});
  opened->launch({folder.filePath("depth.cl"), "depth"}, {{1, 1, 3}, {1, 1, 2}},
                 {Pointer{out.get()}});
  out->read(0, std::as_writable_bytes(std::span(cells)));
  EXPECT_EQ(cells, (std::array{2, 2, 2, 2, 2, 2}));
}

TEST_F(OpenCl, AFailedBuildGivesItsLog) {
  const QTemporaryDir folder;
  saveFile("kernel void broken() { undeclaredName = 1; }", folder.filePath("broken.cl"));
  const auto opened = hardware.openDevice(device);
  const Problem problem =
      problemOf([&] { opened->launch({folder.filePath("broken.cl"), "broken"}, {}, {}); });
  EXPECT_EQ(problem.code, Code::BuildFailed);
  EXPECT_TRUE(problem.details.get(key::log).contains("undeclaredName"));
}

TEST(Hwmon, ReadsWhatTheCardHasInItsUnits) {
  const QTemporaryDir card;
  EXPECT_FALSE(openHwmonSensor(card.path()));
  QDir(card.path()).mkpath("hwmon/hwmon3");
  const auto write = [&](const QString& name, const QByteArray& text) {
    saveFile(text, card.filePath("hwmon/hwmon3/" + name));
  };
  write("power1_average", "35500000\n");
  EXPECT_FALSE(openHwmonSensor(card.path()));

  write("temp1_input", "54000\n");
  write("temp1_crit", "100000\n");
  write("temp2_input", "71000\n");
  const auto sensor = openHwmonSensor(card.path());
  ASSERT_TRUE(sensor);
  EXPECT_EQ(sensor->read().celsius, 54);
  EXPECT_EQ(sensor->read().watts, 35.5);
  EXPECT_EQ(sensor->read().megahertz, std::nullopt);
  EXPECT_EQ(sensor->slowdownCelsius(), 100);
  write("temp1_input", "");
  EXPECT_EQ(sensor->read().celsius, std::nullopt);
}

}  // namespace
}  // namespace gpulab::test
