#include <QFile>
#include <QJsonDocument>
#include <QTemporaryDir>

#include "gpu/required.h"
#include "gpu/results/json_file.h"
#include "gpu/results/report_json.h"
#include "gpu/results/sweep_file.h"
#include "gpu/run/check_kernel.h"
#include "tests/support/helpers.h"
#include "ui/lessons/lesson.h"
#include "ui/state/settings.h"

namespace gpulab::test {
namespace {

// Saved by the program on an H100. Never remake it: users hold files like it.
TEST(StoredFiles, AResultOfFormatOneOpensWhole) {
  QFile file(SOURCE_DIR "/tests/stored/result-format-1.json");
  ASSERT_TRUE(file.open(QIODevice::ReadOnly));
  const Report report = openReport(file.fileName());
  EXPECT_EQ(required(report.find("one-row-launch")->reason).details.get(key::unwritten), 6230);
  EXPECT_EQ(toJson(report), QJsonDocument::fromJson(file.readAll()).object());
}

// The same for one from the simulator. A finding's message is made anew in the reader's language.
TEST(StoredFiles, ASimulatedResultOfFormatOneOpensWhole) {
  QFile file(SOURCE_DIR "/tests/stored/result-format-1-simulated.json");
  ASSERT_TRUE(file.open(QIODevice::ReadOnly));
  const QJsonDocument saved = QJsonDocument::fromJson(file.readAll());
  const auto sameMessage = [&](const Finding&) {
    return saved["results"][0]["findings"][0]["message"].toString();
  };
  EXPECT_EQ(toJson(openReport(file.fileName()), sameMessage), saved.object());
}

TEST(StoredFiles, ASweepOfFormatOneOpensWhole) {
  const QString path = SOURCE_DIR "/tests/stored/result-format-1-sweep.json";
  const Sweep sweep = std::get<Sweep>(openResults(path));
  EXPECT_EQ(sweep.points.size(), 3);
  EXPECT_EQ(toJson(sweep), readJson(path));
}

TEST(StoredFiles, AResultWithAUsersMatrixFromAnotherMachineOpensWhole) {
  const QString path = SOURCE_DIR "/tests/stored/result-format-1-own-matrix.json";
  EXPECT_EQ(openReport(path).inputs.at(0).texts.at(0), "1.50");
  EXPECT_EQ(toJson(openReport(path)), readJson(path));
}

TEST(StoredFiles, ALessonOfFormatOneOpensWhole) {
  const Lesson lesson = openLesson(SOURCE_DIR "/tests/stored/lesson-format-1.md");
  ASSERT_EQ(lesson.slides.size(), 4);
  EXPECT_EQ(lesson.slides[0].notes, "A note.");
  const LiveBlock& live = required(lesson.slides[1].live);
  EXPECT_EQ(
      std::tuple(live.parameters["m"], live.variants, live.question, live.expectations.at(0).bound),
      std::tuple(QString("4096"), QStringList{"naive", "tiled"}, QString("By how much?"), 1.2));
  EXPECT_EQ(required(required(lesson.slides[2].live).kernel).exercise->id, "vector-add");
  EXPECT_TRUE(required(lesson.slides[3].live).isExercise);
}

TEST(StoredFiles, KernelsAndExercisesOfFormatOneAreCheckedAsBefore) {
  const auto checked = [](const QString& name) {
    return checkKernel(openKernelFile(SOURCE_DIR "/tests/stored/" + name + "-format-1.cu"));
  };
  EXPECT_TRUE(checked("kernel").clean());
  EXPECT_TRUE(checked("exercise").clean());
  EXPECT_EQ(checked("handout").log.findings.at(0).cause, Cause::WrongCells);
}

TEST(StoredFiles, ALessonWithADiagramATimelineAndAListingOpensWhole) {
  const Lesson lesson = openLesson(SOURCE_DIR "/tests/stored/lesson-format-1-diagrams.md");
  ASSERT_EQ(lesson.slides.size(), 4);
  EXPECT_EQ(required(lesson.slides[1].live).moments.size(), 4);
  EXPECT_EQ(required(lesson.slides[2].live).timeline->work.size(), 9);
  EXPECT_EQ(required(lesson.slides[3].live).lines, std::pair(2, 5));
}

TEST(StoredFiles, ExercisesWithHostCodeAndPointsPassTheirOwnChecks) {
  const auto opened = [](const QString& name) {
    return openKernelFile(SOURCE_DIR "/tests/stored/exercise-format-1-" + name + ".cu");
  };
  for (const char* name : {"checker", "generator", "host-code", "points"})
    EXPECT_TRUE(checkKernel(opened(name)).clean()) << name;
  const KernelFile graded = opened("points");
  EXPECT_EQ(graded.exercise->points, (QList<double>{4, 2, 1, 3}));
  EXPECT_EQ(graded.exercise->overLimitShare, 0.25);
}

TEST(StoredFiles, AHandoutWithAKeyKeepsItsAnswersAndLimits) {
  const QString text = bytesOf(SOURCE_DIR "/tests/stored/handout-format-1-with-key.cu");
  const auto causeWith = [&](const QString& statement) {
    const QString answer = QString(text).replace("total[0] += in[i]", statement);
    return checkKernel(parseKernelFile(answer)).log.findings.value(0, {Cause::Aborted}).cause;
  };
  EXPECT_EQ(causeWith("atomicAdd(total, in[i] + 1)"), Cause::WrongCells);
  EXPECT_EQ(causeWith("atomicAdd(total, in[i])"), Cause::OverLimit);
}

TEST(StoredFiles, SettingsOfFormatOneOpenWhole) {
  const QTemporaryDir folder;
  QFile::copy(SOURCE_DIR "/tests/stored/settings-format-1.ini", folder.filePath("settings.ini"));
  const Settings settings(folder.path());
  EXPECT_EQ((QStringList{settings.device(), settings.display(), settings.experiment().id,
                         settings.language(), settings.page(), settings.draftPath("draft-1")}),
            (QStringList{"sim", "HDMI-1", "transpose", "ru", "data", "/home/student/tile.cu"}));
  EXPECT_TRUE(!settings.logAxis() && settings.shade() == Shade::Dark && settings.wasWelcomed() &&
              settings.isSolved("sum"));
  EXPECT_EQ(settings.remotes(), (QList{link::Remote{"ssh login srun --gres=gpu:1", "bin/gpulab"}}));
  const ExperimentChoices selection = settings.choices(settings.experiment());
  EXPECT_EQ(selection.parameters["width"], "100");
  EXPECT_TRUE(selection.variants.contains("one-row-launch") &&
              !selection.variants.contains("naive"));
}

}  // namespace
}  // namespace gpulab::test
