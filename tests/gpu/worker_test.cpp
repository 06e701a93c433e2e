#include <QtCore/qtestsupport_core.h>

#include "gpu/run/runner_thread.h"
#include "gpu/sensors/monitor.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

TEST(Worker, EveryRunEndsOnceWhereverItIsStoppedWhileTheSensorIsRead) {
  const FakeHardware hardware;
  Monitor monitor;
  RunnerThread worker(hardware);
  int finished = 0;
  QObject::connect(&worker, &RunnerThread::finished, [&](const Report& report) {
    EXPECT_EQ(report.results.size(), 2);
    ++finished;
  });
  int progress = 0;
  QObject::connect(&worker, &RunnerThread::progressed, [&] { ++progress; });
  const Request request = requestFor("transpose", sides(200, 200), {"cpu-loops", "naive"});
  for (int round = 1; round <= 20; ++round) {
    monitor.startPolling([&] { return hardware.sensorOf(hardware.gpu); });
    worker.fetchTile({"transpose", request.parameters, "cuda:0", "naive", "out", {{0, 9}, {0, 9}}});
    progress = 0;
    worker.run(request);
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return progress >= round % 5 || finished == round; }, 60'000));
    worker.stop();
    ASSERT_TRUE(QTest::qWaitFor([&] { return finished == round; }, 60'000));
  }
  EXPECT_TRUE(QTest::qWaitFor([&] { return !monitor.timeline().readings.isEmpty(); }));
}

}  // namespace
}  // namespace gpulab::test
