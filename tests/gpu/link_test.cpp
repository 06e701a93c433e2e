#include <QCoreApplication>
#include <QTemporaryDir>
#include <QThread>
#include <csignal>

#include "gpu/clock.h"
#include "gpu/exercises/starters.h"
#include "gpu/link/remotes.h"
#include "gpu/matrix/matrix_text.h"
#include "gpu/required.h"
#include "gpu/results/report_json.h"
#include "gpu/run/relabel.h"
#include "gpu/run/run_sweep.h"
#include "gpu/version.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"
#include "tests/support/waiting.h"

namespace gpulab::test {
namespace {

Problem endingOf(const QString& script) {
  return problemOf([&] { link::Link({"sh", "-c", script}).greeting({}); });
}

TEST(RemoteCommand, IsSplitAsTypedAndNeverExpanded) {
  EXPECT_EQ(
      (link::Remote{R"( ssh -o 'A b' "c 'd"　e\ f '' $HOME;x )", "/my lab/gpulab"}.commandLine()),
      (QStringList{"ssh", "-o", "A b", "c 'd", "e f", "", "$HOME;x", "/my lab/gpulab", "serve"}));
  for (const char* bad : {"", "  ", "ssh 'gpu1", "''"})
    EXPECT_EQ(problemOf([&] { link::Remote{bad}.commandLine(); }).code, Code::BadRemote);
}

TEST(Link, SaysWhyThereIsNoGreeting) {
  EXPECT_EQ(problemOf([] { link::Link({"no-such-command"}).greeting({}); }),
            (Problem{Code::RemoteFailed, {{key::program, "no-such-command"}}}));
  EXPECT_EQ(endingOf(R"(printf '\033[31mPermission denied\033[0m\r\n' >&2; exit 255)"),
            (Problem{Code::RemoteFailed,
                     {{key::status, 255}, {key::remoteOutput, "Permission denied"}}}));
  EXPECT_EQ(
      endingOf(R"(echo '{"gpulab":"99.0","protocol":7}'; cat)"),
      (Problem{Code::RemoteVersion, {{key::found, "99.0"}, {key::neededVersion, version()}}}));
  EXPECT_EQ(endingOf("yes").code, Code::RemoteGarbled);
  EXPECT_EQ(endingOf("cat /dev/zero").code, Code::RemoteGarbled);
}

TEST(Link, TakesAnotherVersionOfTheSameProtocol) {
  link::Link older({"sh", "-c",
                    QString(R"('%1' serve | sed -u 's/"gpulab":"[^"]*"/"gpulab":"0.0.1"/')")
                        .arg(QCoreApplication::applicationFilePath())});
  EXPECT_EQ(older.greeting({}).machine, QSysInfo::machineHostName());
}

class Linked : public testing::Test {
 protected:
  Request remoteRequest(const QStringList& variants, const QString& settings = {}) {
    remote = pretendRemote(pidFile, settings);
    hardware.remotes().connect(remote)->greeting({});
    return requestFor("transpose", sides(300, 400), variants, "cuda:0@" + remote.command);
  }
  Listener whenMeasuring(const QString& variant, const std::function<void()>& act) {
    return {.progressed = [=](const Progress& progress) {
      if (progress.variant == variant) act();
    }};
  }

  QTemporaryDir folder;
  QString pidFile = folder.filePath("pid");
  link::Remote remote;
  NoGpu hardware;
  Runner runner{hardware, quick};
};

TEST_F(Linked, ResultsNameTheMachineAndNeverTheCommand) {
  int reports = 0;
  const Report report = runner.run(remoteRequest({"cpu-loops", "naive"}), {},
                                   {.reported = [&](const Report&) { ++reports; }});
  EXPECT_EQ(reports, 3);
  for (const Result& result : report.results) {
    EXPECT_TRUE(result.timed());
    EXPECT_EQ(result.machine, QSysInfo::machineHostName());
  }
  EXPECT_EQ(report.find("naive")->device, "cuda:0");
  EXPECT_EQ(reportFromJson(toJson(report)), report);
  EXPECT_FALSE(link::asLine(toJson(report)).contains("Welcome"));
}

TEST_F(Linked, ARefusalComesBackAsItself) {
  Request request = remoteRequest({"naive"});
  request.parameters = requestFor("transpose", sides(16384, 16384)).parameters;
  EXPECT_EQ(problemOf([&] { runner.run(request); }).code, Code::DeviceMemory);
}

TEST_F(Linked, ALargeTileEqualsTheOneMadeHere) {
  const FakeHardware here;
  for (const QString variant : {"naive", "one-row-launch"}) {
    const Request request = remoteRequest({variant});
    TileRequest wanted{"transpose", request.parameters,  request.device, variant,
                       "out",       {{1, 999}, {2, 999}}};
    const Tile tile = runner.tile(wanted);
    EXPECT_GT(tile.cells.size(), link::mostTileSamples);
    wanted.device = "cuda:0";
    EXPECT_TRUE(tile == Runner(here).tile(wanted));
  }
}

TEST_F(Linked, TakesAUsersMatrixAndKernel) {
  Request request = remoteRequest({"naive", "own"});
  request.matrix = std::make_shared<UserMatrix>(parseMatrix("1.50 2\n3 4\n5 6"));
  request.parameters =
      withMatrix(experimentNamed("transpose"), request.parameters, *request.matrix);
  request.userKernel = parseKernelFile(firstStarter(experimentNamed("transpose")));
  const Report report = runner.run(request);
  EXPECT_EQ(report.find("naive")->answer, "1.50 3 5\n2 4 6");
  EXPECT_TRUE(report.find("own")->timed());
  EXPECT_EQ(runner.timeKernel(request, {}).machine, QSysInfo::machineHostName());
}

TEST_F(Linked, TheTemperatureIsLiveAndEndsWithTheLink) {
  remoteRequest({"naive"});
  const std::unique_ptr<Sensor> sensor = hardware.sensorOf(hardware.remotes().devices().first());
  EXPECT_EQ(sensor->slowdownCelsius(), 89);
  EXPECT_TRUE(eventually([&] { return sensor->read().celsius == 40; }));
  hardware.remotes().disconnect(remote.command);
  EXPECT_FALSE(sensor->read().celsius);
  EXPECT_FALSE(isRunning(pidIn(pidFile)));
}

TEST_F(Linked, AKilledFarEndKeepsFinishedResultsAndTheNextRunConnectsAgain) {
  Request request = remoteRequest({"naive", "padded-tile", "tuned"}, "HANG_IN=padded_tile");
  const Report report =
      runner.run(request, {}, whenMeasuring("padded-tile", [&] { kill(pidIn(pidFile), SIGKILL); }));
  EXPECT_TRUE(report.find("naive")->timed());
  EXPECT_EQ(required(report.find("padded-tile")->reason).code, Code::RemoteLost);
  EXPECT_EQ(report.find("tuned")->status, Status::Failed);
  request.variants = {"tuned"};
  EXPECT_TRUE(runner.run(request).results.at(0).timed());
}

TEST_F(Linked, StopDoesNotWaitForAKernelThatHangsAndLeavingEndsIt) {
  const QString hanging = pidFile + ".hanging";
  const std::stop_source stop;
  const Report report =
      runner.run(remoteRequest({"naive", "tuned"}, "HANG_IN=tuned TOUCH_ON_HANG=" + hanging),
                 stop.get_token(), whenMeasuring("tuned", [&] {
                   EXPECT_TRUE(eventually([&] { return QFile::exists(hanging); }));
                   stop.request_stop();
                 }));
  EXPECT_TRUE(report.find("naive")->timed());
  EXPECT_EQ(report.find("tuned")->status, Status::Cancelled);
  hardware.remotes().disconnect(remote.command);
  EXPECT_FALSE(isRunning(pidIn(pidFile)));
}

TEST_F(Linked, AFarEndThatFallsSilentIsGivenUpAndEnded) {
  link::Link link(pretendRemote(pidFile).commandLine(), 1);
  link.greeting({});
  kill(pidIn(pidFile), SIGSTOP);
  EXPECT_TRUE(problemOf([&] {
                link.call("run", {{"experiment", "transpose"}}, {});
              }).details.has(key::silentSeconds));
  EXPECT_TRUE(eventually([&] { return !isRunning(pidIn(pidFile)); }));
}

TEST_F(Linked, ASweepKeepsItsPointsWhenTheRemoteIsGone) {
  Sweeper sweeper(remoteRequest({"naive"}), "size", {8, 16, 32});
  sweeper.absorb(runner.run(required(sweeper.next())));
  EXPECT_TRUE(sweeper.skip({Code::RemoteFailed}));
  EXPECT_FALSE(sweeper.next());
  const QList<Result> results = sweeper.sweep().results();
  EXPECT_TRUE(results.at(0).timed());
  EXPECT_EQ(std::pair(results.at(1).status, results.at(1).device),
            std::pair(Status::Failed, QString("cuda:0")));
}

TEST_F(Linked, ADevicesNameNeverStartsACommand) {
  const QString witness = folder.filePath("ran");
  EXPECT_THROW(runner.run(requestFor("transpose", {}, {"naive"}, "cuda:0@touch " + witness)),
               Error);
  EXPECT_FALSE(QFile::exists(witness));
}

TEST_F(Linked, TheFarEndAlsoCarriesOnAfterACudaError) {
  const Report report =
      runner.run(remoteRequest({"naive", "padded-tile", "tuned"}, "FAULT_IN=padded_tile"));
  EXPECT_EQ(required(report.find("padded-tile")->reason).code, Code::CudaError);
  EXPECT_TRUE(report.find("tuned")->timed());
}

TEST(SpoiltCuda, TheWorkGoesOnInAChildAndThisProcessLeavesTheGpuAlone) {
  FakeHardware hardware;
  hardware.afterLaunch = [](const Kernel&, std::byte*) {
    throw Error(Code::CudaError, {{key::error, "CUDA_ERROR_ILLEGAL_ADDRESS"}});
  };
  Runner runner(hardware, quick);
  const Request request = requestFor("transpose", {}, {"cpu-loops", "naive", "tuned"});
  const Report first = runner.run(request);
  EXPECT_EQ(first.find("naive")->status, Status::Failed);
  EXPECT_TRUE(first.find("cpu-loops")->timed() && first.find("tuned")->timed());
  const Report second = runner.run(request);
  EXPECT_TRUE(std::ranges::all_of(second.results, &Result::timed));
  EXPECT_EQ(second.find("naive")->machine, "");
  EXPECT_EQ(
      runner.tile({"transpose", request.parameters, "cuda:0", "naive", "out", {{0, 1}, {1, 1}}})
          .value(0),
      2);
  EXPECT_EQ(hardware.launches, 1);
}

TEST(SpoiltCuda, RunningOutOfMemoryIsNoSuchError) {
  FakeHardware hardware;
  hardware.afterLaunch = [](const Kernel& kernel, std::byte*) {
    if (kernel.source.endsWith("naive.cu"))
      throw Error(Code::CudaError, {{key::error, "CUDA_ERROR_OUT_OF_MEMORY"}});
  };
  const Report report =
      Runner(hardware, quick).run(requestFor("transpose", {}, {"naive", "tuned"}));
  EXPECT_TRUE(required(report.find("naive")->reason).isOutOfGpuMemory());
  EXPECT_TRUE(report.find("tuned")->timed());
  EXPECT_FALSE(hardware.hasStickyCudaError);
}

}  // namespace
}  // namespace gpulab::test
