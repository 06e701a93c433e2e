#include <QFile>
#include <QJsonDocument>

#include "gpu/run/json_file.h"
#include "gpu/run/report_json.h"
#include "gpu/run/sweep_file.h"
#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

// Saved by the program on an H100. Never remake it: users hold files like it.
TEST(StoredFiles, AResultOfFormatOneOpensWhole) {
  QFile file(SOURCE_DIR "/tests/app/result-format-1.json");
  ASSERT_TRUE(file.open(QIODevice::ReadOnly));
  const Report report = openReport(file.fileName());
  EXPECT_EQ(report.find("one-row-launch")->reason->details["unwritten"], 6230);
  EXPECT_EQ(toJson(report), QJsonDocument::fromJson(file.readAll()).object());
}

// The same for one from the simulator. A finding's message is made anew in the reader's language.
TEST(StoredFiles, ASimulatedResultOfFormatOneOpensWhole) {
  QFile file(SOURCE_DIR "/tests/app/result-format-1-simulated.json");
  ASSERT_TRUE(file.open(QIODevice::ReadOnly));
  const QJsonDocument saved = QJsonDocument::fromJson(file.readAll());
  const auto sameMessage = [&](const Finding&) {
    return saved["results"][0]["findings"][0]["message"].toString();
  };
  EXPECT_EQ(toJson(openReport(file.fileName()), sameMessage), saved.object());
}

TEST(StoredFiles, ASweepOfFormatOneOpensWhole) {
  const QString path = SOURCE_DIR "/tests/app/result-format-1-sweep.json";
  const Sweep sweep = std::get<Sweep>(openResults(path));
  EXPECT_EQ(sweep.points.size(), 3);
  EXPECT_EQ(toJson(sweep), readJson(path));
}

}  // namespace
}  // namespace gpulab::test
