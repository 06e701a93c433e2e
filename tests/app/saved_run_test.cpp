#include <QImage>

#include "gpu/exercises/starters.h"
#include "gpu/programs/program_file.h"
#include "tests/app/programs.h"
#include "tests/support/probed_run.h"

namespace gpulab::test {
namespace {

using SavedRuns = Programs;

TEST_F(SavedRuns, ASimulatedOneHasItsWorkAndIsShownAgain) {
  write("streams.cu", exampleProgram("streams").toUtf8());
  ASSERT_EQ(gpulab("exec streams.cu --out run.json"), 0);
  ASSERT_EQ(gpulab("show run.json --json"), 0);
  EXPECT_EQ(printed(), QJsonDocument::fromJson(bytesOf(folder.filePath("run.json"))));
  QStringList work;
  for (const auto& each : printed()["work"].toArray())
    work << each.toObject()["kind"].toString() + QString::number(each.toObject()["stream"].toInt());
  EXPECT_EQ(work.mid(0, 4).join(' '), "copy-to-gpu1 kernel1 copy-to-host1 copy-to-gpu2");

  EXPECT_EQ(gpulab("show run.json --trace trace.json"), 2);
  EXPECT_TRUE(err.contains("has no times"));
  EXPECT_EQ(gpulab("show run.json --out run.json"), 2);
}

TEST_F(SavedRuns, OneFromBeforeThereWereTimelinesStillOpens) {
  write("hello.cu", exampleProgram("hello").toUtf8());
  ASSERT_EQ(exec("hello.cu"), 0);
  QJsonObject older = printed().object();
  for (const char* key : {"work", "main_file"}) older.remove(key);
  write("run.json", QJsonDocument(older).toJson());
  EXPECT_EQ(gpulab("show run.json"), 0);
  EXPECT_TRUE(out.contains("hello"));
  EXPECT_EQ(gpulab("shot run.json --out run.png"), 0);
}

TEST_F(SavedRuns, ATimedOneIsPrintedDrawnAndExported) {
  saveRun(probedLog(), folder.filePath("run.json"), {});
  EXPECT_EQ(gpulab("show run.json --beside run.json --out report.pdf --trace trace.json"), 0);
  EXPECT_TRUE(out.contains("Of 350 µs, 40% is the host's own code") &&
              out.contains("Beside it, run.json"));
  EXPECT_TRUE(lettersOfPdf(folder.filePath("report.pdf")).contains("MeasuredonPretendGPU"));
  EXPECT_GT(QJsonDocument::fromJson(bytesOf(folder.filePath("trace.json")))["traceEvents"]
                .toArray()
                .size(),
            10);

  EXPECT_EQ(gpulab("shot run.json --out alone.png"), 0);
  EXPECT_EQ(gpulab("shot run.json --beside run.json --out both.png"), 0);
  EXPECT_NE(QImage(folder.filePath("alone.png")), QImage(folder.filePath("both.png")));
}

TEST_F(SavedRuns, TheStoredOnesOpenWhole) {
  for (const auto& [name, words] : {std::pair("timed", "Of 85.4 ms, 81% is the host's own code"),
                                    {"pageable", "cudaMemcpyAsync on line 26 uses pageable memory"},
                                    {"simulated", "reads numbers[10]"}}) {
    const QByteArray stored =
        bytesOf(QString(SOURCE_DIR "/tests/stored/program-format-1-%1.json").arg(name));
    write("run.json", stored);
    gpulab("show run.json --out again.json");
    EXPECT_TRUE((out + err).contains(words)) << qPrintable(out + err);
    // A finding's message is worded anew from its cause and details, in the reader's language.
    const QRegularExpression message(R"("message": ".+")");
    EXPECT_EQ(QString(bytesOf(folder.filePath("again.json"))).remove(message),
              QString(stored).remove(message));
  }
}

TEST_F(SavedRuns, AShotOfAProgramCanTakeSteps) {
  write("add.cu", exampleProgram("add").toUtf8());
  EXPECT_EQ(gpulab("shot add.cu --out first.png"), 0);
  EXPECT_EQ(gpulab("shot add.cu --step 2 --out third.png"), 0);
  EXPECT_NE(QImage(folder.filePath("first.png")), QImage(folder.filePath("third.png")));
  EXPECT_EQ(gpulab("shot matmul --step 2 --out no.png"), 2);
}

}  // namespace
}  // namespace gpulab::test
