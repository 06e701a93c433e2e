#include "gpu/results/report_file.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

#include "gpu/results/report_json.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

class ReportFile : public testing::Test {
 protected:
  ReportFile() {
    const FakeHardware hardware;
    Request request =
        requestFor("transpose", sides(70, 90), {"cpu-loops", "one-row-launch", "tuned", "cublas"});
    request.heat = HeatPlan{0.01};
    report = Runner(hardware, quick).run(request);
    text = QJsonDocument(toJson(report)).toJson();
  }

  Report open(const QByteArray& bytes) {
    saveFile(bytes, path);
    return openReport(path);
  }

  Problem problemAfter(const QString& from, const QString& to) {
    EXPECT_TRUE(text.contains(from)) << from.toStdString();
    return problemOf([&] { open(QString(text).replace(from, to).toUtf8()); });
  }

  QTemporaryDir folder;
  QString path = folder.filePath("結果 и.json");
  Report report;
  QString text;
};

TEST_F(ReportFile, ReopensWhole) {
  saveReport(report, path);
  EXPECT_EQ(openReport(path), report);
}

TEST_F(ReportFile, ReopensAsWindowsSavesIt) {
  text.replace("\n", "\r\n");
  for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
    EXPECT_EQ(open(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text)), report);
  }
}

TEST_F(ReportFile, NeedsOnlyTheDocumentedKeys) {
  const Report bare =
      open(R"({"format": 1, "experiment": "matmul", "parameters": {"size": "64"}, "results": [
      {"variant": "tiled", "device": "cuda:0", "source": "measured", "status": "ok", "answer": "1",
       "kernel_ms": {"median": 2}, "total_ms": {"median": 3}}]})");
  EXPECT_EQ(bare.parameters["k"], "64");
  EXPECT_TRUE(bare.results.at(0).timed());
}

TEST_F(ReportFile, DamageIsNamed) {
  EXPECT_EQ(problemAfter("\"format\": 1", "\"format\": 2").code, Code::FileTooNew);
  EXPECT_EQ(problemAfter("\"tuned\"", "\"magic\"").code, Code::UnknownVariant);
  EXPECT_EQ(problemAfter("\"width\": \"70\"", "\"width\": \"0\"").code, Code::BadNumber);
  EXPECT_EQ(problemAfter("\"median\": ", "\"median\": -").details.get(key::key),
            "results[0].kernel_ms.median");
  EXPECT_EQ(problemAfter("\"cells\": \"", "\"cells\": \"AAAA").details.get(key::key),
            "inputs[0].cells");
  EXPECT_EQ(problemAfter("\"rows\": 90", "\"rows\": 9").details.get(key::key),
            "inputs[0].sampled_rows");
  EXPECT_EQ(problemAfter("\"marks\": \"", "\"marks\": \"0").details.get(key::key),
            "results[1].output.marks");
  EXPECT_EQ(problemAfter("\"variant\": \"cublas\"", "\"variant\": \"tuned\"").details.get(key::key),
            "results[3].variant");
}

// A file can be cut anywhere. The step is a prime, so the cuts fall at every kind of place.
TEST_F(ReportFile, EveryTruncatedCopyIsRefused) {
  const QByteArray whole = text.trimmed().toUtf8();
  for (qsizetype size = whole.size() - 1; size >= 0; size -= size < 300 ? 1 : 211)
    EXPECT_EQ(problemOf([&] { open(whole.left(size)); }).code, Code::FileNotJson) << size;
}

TEST_F(ReportFile, OtherFilesAreRefused) {
  EXPECT_EQ(problemOf([&] { open("[]"); }).details.get(key::key), "format");
  EXPECT_EQ(problemOf([&] { open(QByteArray(largestReportBytes + 1, ' ')); }).code,
            Code::FileTooLarge);
  EXPECT_EQ(problemOf([&] { openReport(folder.path()); }).code, Code::FileUnreadable);
  EXPECT_EQ(problemOf([&] { saveReport(report, folder.filePath("no/such/folder.json")); }).code,
            Code::FileUnwritable);
}

}  // namespace
}  // namespace gpulab::test
