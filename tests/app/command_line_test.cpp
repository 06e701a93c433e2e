#include "tests/app/command_line.h"

#include <QDir>
#include <QImage>
#include <QThread>
#include <csignal>

#include "tests/support/waiting.h"

namespace gpulab::test {
namespace {

TEST_F(CommandLine, RunPrintsTheDocumentedJson) {
  ASSERT_EQ(gpulab("run transpose --json --variant cpu-loops --variant naive"), 0)
      << err.toStdString();
  EXPECT_EQ(printed()["format"], 1);
  EXPECT_EQ(printed()["experiment"], "transpose");
  EXPECT_EQ(printed()["parameters"]["width"], "5");
  const QJsonValue cpu = printed()["results"][0];
  EXPECT_EQ(cpu["device"], "cpu");
  EXPECT_EQ(cpu["source"], "measured");
  EXPECT_EQ(cpu["status"], "ok");
  EXPECT_EQ(cpu["answer"], puzzleSolved);
  const QJsonValue gpu = printed()["results"][1];
  EXPECT_EQ(gpu["device"], "recorded:h100");
  EXPECT_EQ(gpu["source"], "recorded");
  EXPECT_EQ(gpu["launch"]["block"], (QJsonArray{32, 8, 1}));
  EXPECT_GT(gpu["total_ms"]["median"].toDouble(), gpu["kernel_ms"]["median"].toDouble());
}

TEST_F(CommandLine, AWrongResultExitsWithOneAndASkippedOneWithZero) {
  EXPECT_EQ(gpulab("run transpose --json --variant one-row-launch"), 1);
  EXPECT_EQ(printed()["results"][0]["answer"], puzzleFirstRow);
  EXPECT_EQ(gpulab("run matmul --json --set size=9 --variant tiled"), 0);
  EXPECT_EQ(printed()["results"][0]["reason"], "not-recorded");
  EXPECT_TRUE(printed()["results"][0]["kernel_ms"].isUndefined());
}

TEST_F(CommandLine, BadUsageExitsWithTwoAndNamesTheCause) {
  const QMap<QString, QString> cases{
      {"run", "EXPERIMENT"},
      {"run sort", "matmul, transpose"},
      {"run matmul extra", "extra"},
      {"run matmul --preset x", "classic"},
      {"run matmul --variant x", "cpu-loops"},
      {"run matmul --device x", "recorded:h100"},
      {"run matmul --set size", "KEY=VALUE"},
      {"run matmul --set k=0", "“k” must be a whole number from 1 to 16,384"},
      {"run matmul --fast", "fast"},
      {"run matmul --page time", "--out"},
      {"run matmul --page data --out a.json", ".png, .svg, .pdf"},
      {"run matmul --via \"ssh 'gpu1\"", "quotation mark"},
      {"run matmul --remote-program x", "--via"},
      {"run sort --via no-such-command", "matmul, transpose"},
      {"run matmul --sweep size=8 --page time --out a.png", "Scaling"},
      {"doctor nothing", "vector-add"},
      {"list --lang fr", "en, ja, ru"},
      {"shot matmul", "--out"},
      {"shot matmul --out a.png --size 5x5", "800"},
      {"shot none.json --out a.png", "none.json"},
      {"run matmul --device sim --set size=4096", "m=2048 n=2048 k=2048"},
      {"run matmul --device sim --check some", "--check"},
      {"check", "FILE.cu"},
      {"check none.cu", "none.cu"},
      {"rnu", "rnu"},
      {"", "no display"}};
  for (const auto& [line, cause] : cases.asKeyValueRange()) {
    EXPECT_EQ(gpulab(line), 2) << line.toStdString();
    EXPECT_TRUE(err.contains(cause)) << line.toStdString() << ": " << err.toStdString();
    EXPECT_EQ(out, "");
  }
}

TEST_F(CommandLine, AnAbsentDeviceExitsWithThreeInTheUsersLanguage) {
  EXPECT_EQ(gpulab("bench --device cuda:0"), 3);
  EXPECT_EQ(gpulab("record --out here"), 3);
  EXPECT_EQ(gpulab("run matmul --heat 1"), 3);
  EXPECT_EQ(gpulab("run matmul --device cuda:0 --lang ja"), 3);
  EXPECT_TRUE(err.contains("ドライバ"));
}

TEST_F(CommandLine, TheSimulatorGivesCountsAndFindingsButNoTime) {
  ASSERT_EQ(gpulab("run transpose --device sim --json --out r.json"), 0);
  const QJsonValue first = printed()["results"][0];
  EXPECT_EQ(first["variant"], "naive");
  EXPECT_EQ(first["source"], "simulated");
  EXPECT_EQ(first["answer"], puzzleSolved);
  EXPECT_EQ(first["counters"]["global_store_requests"], 5);
  EXPECT_EQ(first["findings"], QJsonArray());
  EXPECT_FALSE(out.contains("_ms"));
  EXPECT_EQ(gpulab("run transpose --device sim --json --variant one-row-launch"), 1);
  EXPECT_EQ(printed()["results"][0]["findings"][0]["kind"], "unwritten-output");
  EXPECT_EQ(gpulab("shot matmul --device sim --page threads --out t.png"), 0);
}

TEST_F(CommandLine, CheckPrintsALineForEachFileAndGoesOnAfterABadOne) {
  const QString race = SOURCE_DIR "/tests/cases/faults/sum-without-atomic";
  EXPECT_EQ(gpulab(QString(R"(check --json --lang ru "%1.cu" none.cu "%1.fixed.cu")").arg(race)),
            2);
  const QStringList lines = out.trimmed().split('\n');
  ASSERT_EQ(lines.size(), 3);
  const auto line = [&](int at) { return QJsonDocument::fromJson(lines[at].toUtf8()); };
  EXPECT_EQ(line(0)["findings"][0]["kind"], "race");
  EXPECT_EQ(line(0)["findings"][0]["line"], 16);
  EXPECT_TRUE(line(0)["findings"][0]["message"].toString().startsWith("Поток "));
  EXPECT_TRUE(line(1)["error"].isString());
  EXPECT_EQ(line(2)["findings"], QJsonArray());
  EXPECT_EQ(gpulab(QString(R"(check "%1.cu")").arg(race)), 1);
  EXPECT_TRUE(out.startsWith(race + ".cu:16: Race: "));
}

TEST_F(CommandLine, EachResultOfASweepHasItsOwnParameters) {
  ASSERT_EQ(
      gpulab(
          "run matmul --sweep size=32,16 --variant cpu-blas --variant tiled --json --out s.json"),
      0);
  const QJsonDocument first = printed();
  ASSERT_EQ(first["results"].toArray().size(), 4);
  EXPECT_EQ(first["results"][3]["parameters"]["k"], "32");
  EXPECT_EQ(first["results"][3]["source"], "recorded");
  ASSERT_EQ(gpulab("show s.json --json"), 0);
  EXPECT_EQ(printed(), first);
  EXPECT_EQ(gpulab("shot s.json --out s.png"), 0);
  EXPECT_EQ(gpulab("run matmul --sweep size=8,4096 --device sim"), 0);
  EXPECT_TRUE(out.contains("too large"));
  EXPECT_EQ(gpulab("run transpose --sweep block_width=32,256"), 2);
}

TEST_F(CommandLine, ListsExperimentsAndDevices) {
  ASSERT_EQ(gpulab("list --json"), 0);
  EXPECT_EQ(printed()["experiments"][1]["id"], "transpose");
  EXPECT_EQ(printed()["experiments"][1]["presets"][0], "classic");
  EXPECT_TRUE(printed()["experiments"][1]["variants"].toArray().contains("one-row-launch"));
  ASSERT_EQ(gpulab("devices --json"), 0);
  EXPECT_EQ(printed()["devices"][0]["id"], "recorded:h100");
  EXPECT_EQ(printed()["devices"][1]["id"], "cpu");
  ASSERT_EQ(gpulab("--help"), 0);
  EXPECT_TRUE(out.contains("--set tile=8|16|32"));
}

TEST_F(CommandLine, HavingNoOpenClPlatformIsNormal) {
  ASSERT_EQ(gpulab("devices --json"), 0);
  EXPECT_EQ(printed()["devices"].toArray().size(), 3);
  EXPECT_FALSE(err.contains("OpenCL"));
  EXPECT_EQ(gpulab("run workgroup --device opencl:0"), 3);
  EXPECT_TRUE(err.contains("opencl:0"));
}

TEST_F(CommandLine, AKernelsPrintfStaysInsideTheJson) {
  withOpenCl = true;
  ASSERT_EQ(
      gpulab("run workgroup --preset small --variant largest-divisor --device opencl:0 --json"), 0)
      << err.toStdString();
  EXPECT_EQ(printed()["results"][0]["printed"], "count = 1000, get_local_size(0) = 250\n");
  EXPECT_EQ(printed()["results"][0]["launch"]["grid"], (QJsonArray{4, 1, 1}));
}

TEST_F(CommandLine, ASavedResultIsShownAndPicturedAgain) {
  ASSERT_EQ(gpulab("run matmul --preset tiny --json --lang ru --out r.json"), 0);
  const QJsonDocument first = printed();
  ASSERT_EQ(gpulab("show r.json --json"), 0);
  EXPECT_EQ(printed(), first);
  ASSERT_EQ(gpulab("shot r.json --page data --size 1100x700 --theme dark --out r.png"), 0)
      << err.toStdString();
  const QImage picture(folder.filePath("r.png"));
  EXPECT_EQ(picture.size(), QSize(1100, 700));
  EXPECT_LT(picture.pixelColor(5, 5).lightness(), 64);
  EXPECT_FALSE(QDir(folder.filePath(".config/gpulab")).exists());
}

TEST_F(CommandLine, AResultThatCannotBeSavedIsStillPrinted) {
  EXPECT_EQ(gpulab("run transpose --json --out no/folder/r.json"), 2);
  EXPECT_EQ(printed()["results"][0]["status"], "ok");
  EXPECT_TRUE(err.contains("no/folder/r.json"));
}

TEST_F(CommandLine, CtrlCKeepsWhatHadFinished) {
  start("run matmul --preset large --variant cpu-loops --variant tiled --json");
  ASSERT_TRUE(computesFor(process.processId(), 3));
  kill(static_cast<pid_t>(process.processId()), SIGINT);
  EXPECT_EQ(finish(), 130);
  EXPECT_EQ(printed()["results"][0]["status"], "cancelled");
  EXPECT_EQ(printed()["results"][1]["status"], "ok");
}

TEST_F(CommandLine, ATeacherHandsOutAnExerciseAndGradesAFolder) {
  QDir(folder.path()).mkdir("class");
  ASSERT_EQ(gpulab("handout sum --out class/=ivan.cu"), 0);
  QFile::copy(SOURCE_DIR "/resources/exercises/sum.cu", folder.filePath("class/花子.cu"));
  EXPECT_EQ(gpulab("check class none.cu --exercise sum --csv --out grades.csv"), 2);
  const QStringList rows = out.split("\r\n", Qt::SkipEmptyParts);
  ASSERT_EQ(rows.size(), 4);
  EXPECT_TRUE(rows[1].startsWith(R"("class/=ivan.cu","fail","2","race",)"))
      << rows[1].toStdString();
  EXPECT_TRUE(rows[2].startsWith(R"("class/花子.cu","pass","0")"));
  EXPECT_TRUE(rows[3].startsWith(R"("none.cu","error")"));
  QFile saved(folder.filePath("grades.csv"));
  ASSERT_TRUE(saved.open(QIODevice::ReadOnly));
  EXPECT_TRUE(saved.readAll().startsWith("\xEF\xBB\xBF\"file\""));

  EXPECT_EQ(gpulab("handout class/花子.cu --out class/花子.cu"), 2);
  EXPECT_EQ(gpulab("check class --exercise nothing"), 2);
}

TEST_F(CommandLine, AWholeProgramIsWrittenAndCheckedWithANote) {
  ASSERT_EQ(gpulab("program matmul --variant tiled --set size=20 --out whole.cu"), 0);
  EXPECT_EQ(gpulab("check whole.cu --json"), 0);
  EXPECT_TRUE(printed()["notes"][0].toString().startsWith("Host code"));
}

}  // namespace
}  // namespace gpulab::test
