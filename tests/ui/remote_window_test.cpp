#include <QtTest/qtest_widgets.h>

#include <QComboBox>
#include <QLineEdit>
#include <csignal>

#include "gpu/results/report_file.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"

namespace gpulab::test {
namespace {

class RemoteInWindow : public testing::Test {
 protected:
  void add(const link::Remote& remote) {
    user.choose("device", "add-remote");
    user.get<QLineEdit>("remoteCommand").setText(remote.command);
    user.get<QLineEdit>("remoteProgram").setText(remote.program);
    user.click("connectRemote");
    user.window().activateWindow();
  }
  bool arrives() {
    return User::waitFor([this] { return user.lab().devices.current()->name == "Pretend GPU"; });
  }

  NoGpu hardware;
  User user{hardware};
  QString pidFile = user.path("pid");
  QString host = '[' + QSysInfo::machineHostName() + ']';
};

TEST_F(RemoteInWindow, ItsGpuIsListedAndEveryPageWorksWithIt) {
  add(pretendRemote(pidFile));
  ASSERT_TRUE(arrives());
  EXPECT_EQ(user.get<QComboBox>("device").currentText(), "CUDA · Pretend GPU " + host);
  EXPECT_TRUE(User::waitFor(
      [this] { return user.lab().devices.monitor().timeline().readings.size() > 2; }));
  EXPECT_TRUE(User::waitFor([this] { return user.text("degrees").contains("40"); }));
  user.chooseExperiment(1);
  user.choose("preset", "small");
  user.run();
  EXPECT_TRUE(user.text("provenance").contains("Pretend GPU " + host));
  std::optional<Tile> tile;
  QObject::connect(&user.lab().matrices, &Matrices::tileFetched,
                   [&](const Tile& each) { tile = each; });
  user.lab().matrices.fetchTile("out", "tuned", {{1, 2}, {1, 2}});
  EXPECT_TRUE(User::waitFor([&] { return tile.has_value(); }));
  user.openPage("editor");
  user.click("runOwn");
  user.waitUntilIdle();
  ASSERT_TRUE(user.lab().userKernel.onGpu());
  EXPECT_EQ(user.lab().userKernel.onGpu()->machine, QSysInfo::machineHostName());
  user.closeWindow();
}

TEST_F(RemoteInWindow, ADropIsToldAndKeepsTheResultsAndRunConnectsAgain) {
  add(pretendRemote(pidFile));
  ASSERT_TRUE(arrives());
  user.choose("preset", "tiny");
  user.run();
  kill(pidIn(pidFile), SIGKILL);
  ASSERT_TRUE(User::waitFor([this] { return user.visible("problem") != nullptr; }));
  EXPECT_TRUE(user.text("problem").contains("was lost"));
  EXPECT_TRUE(user.lab().history.report().find("naive")->timed());
  EXPECT_FALSE(user.lab().history.isLive("naive"));
  user.run();
  EXPECT_TRUE(user.lab().history.isLive("naive"));
}

TEST_F(RemoteInWindow, AQueueIsShownAndCancelLeavesNoProcess) {
  add({QString(R"(sh -c 'echo $$ >"$0"; echo "<b>job 7</b> queued" >&2; exec sleep 600' )") +
       pidFile});
  EXPECT_TRUE(
      User::waitFor([this] { return user.text("waitingText").endsWith("<b>job 7</b> queued"); }));
  user.choose("preset", "tiny");
  user.run();
  user.click("stopWaiting");
  EXPECT_FALSE(user.visible("waiting"));
  EXPECT_FALSE(isRunning(pidIn(pidFile)));
}

TEST_F(RemoteInWindow, ACommandIsRememberedButRunsOnlyWhenChosen) {
  const link::Remote remote = pretendRemote(pidFile);
  add(remote);
  ASSERT_TRUE(arrives());
  user.choose("preset", "tiny");
  user.run();
  Report saved = user.lab().history.report();
  saved.results.last().device = "cuda:0@touch " + pidFile;
  saveReport(saved, user.path("r.json"));
  user.choose("device", "add-remote");
  user.click("disconnectRemote");
  EXPECT_EQ(user.lab().devices.current()->id, "recorded:h100");
  EXPECT_FALSE(isRunning(pidIn(pidFile)));

  QFile::remove(pidFile);
  user.restart();
  user.window().openFile(user.path("r.json"));
  user.openPage("data");
  user.waitUntilIdle();
  EXPECT_FALSE(QFile::exists(pidFile));
  user.choose("device", "connect:" + remote.command);
  EXPECT_TRUE(arrives());
}

TEST_F(RemoteInWindow, OneThatAnswersInMidRunIsChosenAfterItAndNotComparedWithThisMachine) {
  user.lab().selection.chooseParameters(requestFor("matmul", {{"size", "4096"}}).parameters);
  user.lab().runs.runAlso({"cpu-loops"});
  user.lab().devices.connectTo(pretendRemote(pidFile));
  ASSERT_TRUE(
      User::waitFor([this] { return !user.lab().devices.connections().all().first().waiting; }));
  EXPECT_EQ(user.lab().devices.current()->id, "recorded:h100");
  user.lab().stop();
  ASSERT_TRUE(arrives());

  user.lab().devices.choose("cpu");
  user.choose("preset", "tiny");
  user.run();
  user.lab().devices.choose("cuda:0");
  user.lab().runs.runAlso({"naive"});
  user.waitUntilIdle();
  EXPECT_EQ(user.lab().history.report().results.size(), 1);
}

TEST_F(RemoteInWindow, ABadCommandIsToldEachTime) {
  add({"ssh 'gpu1"});
  EXPECT_TRUE(user.text("remoteComplaint").contains("quotation mark"));
  user.click("cancelRemote");
  for (int attempt = 0; attempt < 2; ++attempt) {
    add({"no-such-command"});
    ASSERT_TRUE(User::waitFor([this] { return user.visible("problem") != nullptr; }));
    EXPECT_TRUE(user.text("problem").contains("“no-such-command” could not be started"));
  }
}

}  // namespace
}  // namespace gpulab::test
