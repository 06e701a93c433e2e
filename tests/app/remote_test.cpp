#include <QThread>
#include <csignal>

#include "gpu/clock.h"
#include "gpu/results/report_file.h"
#include "tests/app/command_line.h"
#include "tests/app/sshd.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"
#include "tests/support/waiting.h"

namespace gpulab::test {
namespace {

class OverSsh : public CommandLine {
 protected:
  QString via(const QString& program = PROGRAM) const {
    return QString(R"( --via "%1" --remote-program "%2")").arg(ssh, program);
  }
  // The far shell reads this. It notes the server's process id, and that of its own sshd.
  QString viaPretendGpu(const QString& settings = {}) const {
    return via(QString("echo $$ >%1; echo $PPID >%2; exec env GPULAB_TESTS_PRETEND=1 %3 " PRETENDER)
                   .arg(serverPid, sessionPid, settings));
  }
  void waitForHang() const {
    ASSERT_TRUE(eventually([&] { return QFile::exists(hanging); }));
  }
  bool serverHasGone() const {
    return pidIn(serverPid) > 0 && eventually([&] { return !isRunning(pidIn(serverPid)); });
  }
  void startAndHang() {
    start("run transpose --json --out r.json --variant naive --variant tuned" +
          viaPretendGpu("HANG_IN=tuned TOUCH_ON_HANG=" + hanging));
    waitForHang();
  }

  Sshd sshd;
  QString ssh = sshd.command();
  QString serverPid = folder.filePath("server"), sessionPid = folder.filePath("session"),
          hanging = folder.filePath("hanging");
};

TEST_F(OverSsh, ListsTheFarDevicesAndRunsARealKernelThere) {
  ASSERT_EQ(gpulab("devices --json" + via()), 0) << err.toStdString();
  EXPECT_EQ(printed()["devices"][0]["machine"], QSysInfo::machineHostName());
  ASSERT_EQ(gpulab("run transpose --json --variant padded-tile --device opencl:0" + via()), 0)
      << err.toStdString();
  EXPECT_EQ(printed()["results"][0]["answer"], puzzleSolved);
  EXPECT_EQ(printed()["results"][0]["device"], "opencl:0");
  EXPECT_EQ(printed()["results"][0]["machine"], QSysInfo::machineHostName());
  EXPECT_EQ(gpulab("run transpose --device cuda:0" + via()), 3);
}

TEST_F(OverSsh, AHeatTestAndAnEditedKernelRunThere) {
  ASSERT_EQ(gpulab("run transpose --json --variant naive --heat 1" + viaPretendGpu()), 0)
      << err.toStdString();
  EXPECT_EQ(printed()["heat"]["readings"][0]["celsius"], 40);
  EXPECT_TRUE(serverHasGone());
  ASSERT_EQ(gpulab("program transpose --variant naive --out k.cu"), 0);
  ASSERT_EQ(gpulab("check k.cu --json --device cuda:0" + viaPretendGpu()), 0) << err.toStdString();
  EXPECT_EQ(printed()["measured"]["results"][0]["hardware"], "Pretend GPU");
}

TEST_F(OverSsh, AMissingProgramOrARefusedKeyIsNamed) {
  EXPECT_EQ(gpulab("run transpose" + via("/nowhere/gpulab")), 3);
  EXPECT_TRUE(err.contains("not found at the far end") && err.contains("/nowhere/gpulab"))
      << err.toStdString();
  EXPECT_EQ(gpulab(QString(R"(devices --via "%1")").arg(sshd.command("host"))), 3);
  EXPECT_TRUE(err.contains("Permission denied")) << err.toStdString();
}

TEST_F(OverSsh, ADroppedConnectionKeepsFinishedResultsAndLeavesNoProcess) {
  // A result that is still on its way would be lost with the connection, so watch it arrive.
  const QString received = folder.filePath("received"), script = folder.filePath("copying-ssh");
  saveFile(QString(R"(%1 "$@" | tee %2)").arg(ssh, received).toUtf8(), script);
  ssh = "sh " + script;
  startAndHang();
  ASSERT_TRUE(eventually([&] { return bytesOf(received).contains(R"("status":"ok")"); }));
  kill(pidIn(sessionPid), SIGKILL);
  EXPECT_EQ(finish(), 3);
  EXPECT_EQ(printed()["results"][0]["status"], "ok");
  EXPECT_EQ(printed()["results"][1]["reason"], "remote-lost");
  EXPECT_TRUE(serverHasGone());
  EXPECT_EQ(gpulab("show r.json"), 3);
  EXPECT_TRUE(out.contains('[' + QSysInfo::machineHostName() + ']'));
}

TEST_F(OverSsh, CtrlCKeepsFinishedResultsAndLeavesNoProcess) {
  startAndHang();
  kill(static_cast<pid_t>(process.processId()), SIGINT);
  EXPECT_EQ(finish(), 130);
  EXPECT_EQ(printed()["results"][0]["status"], "ok");
  EXPECT_EQ(printed()["results"][1]["status"], "cancelled");
  EXPECT_TRUE(serverHasGone());
}

TEST_F(OverSsh, KillingThisEndLeavesNoProcessThere) {
  startAndHang();
  process.kill();
  process.waitForFinished();
  EXPECT_TRUE(serverHasGone());
}

TEST_F(CommandLine, AWaitInAQueueIsToldAndCanBeGivenUp) {
  start(R"(run transpose --via "sh -c 'echo $$ >pid; echo job 7 queued >&2; exec sleep 600'")");
  process.setReadChannel(QProcess::StandardError);
  ASSERT_TRUE(process.waitForReadyRead());
  kill(static_cast<pid_t>(process.processId()), SIGINT);
  EXPECT_EQ(finish(), 130);
  EXPECT_TRUE(err.trimmed().endsWith("job 7 queued")) << err.toStdString();
  EXPECT_FALSE(isRunning(pidIn(folder.filePath("pid"))));
}

// The file holds a greeting, a reply, and then the request that it answered.
TEST_F(CommandLine, ServeAnswersARequestOfProtocolOneAsBefore) {
  const QByteArrayList stored =
      bytesOf(SOURCE_DIR "/tests/stored/link-protocol-1.txt").trimmed().split('\n');
  start("serve");
  process.write(stored.at(2));
  process.closeWriteChannel();
  ASSERT_EQ(finish(), 0);
  EXPECT_EQ(out.trimmed().section('\n', -1), stored.at(1));
}

TEST_F(CommandLine, ServeAnswersEachLineAndOutlivesBadOnes) {
  start("serve");
  process.write("nonsense\n" + QByteArray(3 << 20, 'x') + "\r\n\n" +
                R"({"id":1,"op":"run","experiment":"sort"})"
                "\r\n"
                R"({"id":2,"op":"run","experiment":"transpose","variants":["cpu-loops"]})");
  process.closeWriteChannel();
  ASSERT_EQ(finish(), 0);
  QList<QJsonDocument> lines;
  for (const QString& line : out.split('\n', Qt::SkipEmptyParts))
    lines << QJsonDocument::fromJson(line.toUtf8());
  ASSERT_GE(lines.size(), 5);
  EXPECT_EQ(std::as_const(lines)[0]["protocol"], 1);
  EXPECT_EQ(std::as_const(lines)[2]["error"]["reason_details"]["key"], "op");
  EXPECT_EQ(std::as_const(lines)[3]["error"]["reason"], "unknown-experiment");
  EXPECT_EQ(lines.constLast()["id"], 2);
  EXPECT_EQ(lines.constLast()["done"]["results"][0]["answer"], puzzleSolved);
}

}  // namespace
}  // namespace gpulab::test
