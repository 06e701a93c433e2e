#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <filesystem>

#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"
#include "tests/support/user.h"
#include "ui/lessons/course.h"
#include "ui/pages/code/code_editor.h"
#include "ui/pages/learn/puzzle_picture.h"
#include "ui/style/controls.h"
#include "ui/text/comments.h"
#include "ui/window/places.h"

namespace gpulab::test {
namespace {

class Learn : public testing::Test {
 protected:
  void openPuzzle(const QString& id) {
    user.window().places().showPage("learn");
    user.click("puzzle-" + id);
    waitForPuzzle();
  }

  // On one line, so that the editor adds no indentation of its own.
  void typeCode(const QString& code) {
    auto& editor = user.get<CodeEditor>("puzzleEditor");
    QTest::keyClick(&editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&editor, QString(code).remove(QRegularExpression("//.*")).simplified());
  }

  QString verdictOfRun() {
    user.press(Qt::Key_F5);
    waitForPuzzle();
    return user.text("puzzleVerdict");
  }

  void waitForPuzzle() {
    EXPECT_TRUE(User::waitFor([this] { return !user.lab().puzzle.busy(); }));
  }

  NoGpu hardware;
  User user{hardware};
};

TEST_F(Learn, AFirstStartOffersThreePlacesAndLaterOnesReopenTheLast) {
  user.window().welcome();
  EXPECT_TRUE(user.visible("choose-experiments") && user.visible("choose-program"));
  EXPECT_LE(user.window().minimumHeight(), 680);  // What a screen of 720 lines leaves.
  EXPECT_FALSE(user.visible("run"));
  user.click("choose-learn");
  user.restart();
  user.window().welcome();
  EXPECT_FALSE(user.visible("welcome"));
  EXPECT_TRUE(user.visible("goOn"));
}

TEST_F(Learn, EveryPuzzleStartsUnsolvedAndIsSolvedByTyping) {
  QStringList onThePath;
  for (const Chapter& chapter : course()) onThePath += chapter.puzzles;
  ASSERT_EQ(onThePath, builtInPuzzles());
  for (const QString& id : builtInPuzzles()) {
    SCOPED_TRACE(id.toStdString());
    openPuzzle(id);
    EXPECT_FALSE(verdictOfRun().contains(QRegularExpression("Solved|Compile error")));
    EXPECT_FALSE(user.visible("nextPuzzle"));
    const Exercise exercise = openExercise(id);
    for (const char* language : {"ja", "ru"}) {
      EXPECT_NE(exercise.task(language), exercise.task("en"));
      EXPECT_NE(exercise.hints(language).at(0), exercise.hints("en").at(0));
    }
    typeCode(exercise.text);
    EXPECT_EQ(verdictOfRun(), "✓ Solved!");
    const auto arrays = user.get<PuzzlePicture>("puzzlePicture").arrays();
    EXPECT_EQ(arrays.last().values, arrays.at(arrays.size() - 2).values);
  }
}

TEST_F(Learn, APuzzleShowsWhatWentWrongGivesHintsInStagesAndKeepsTheCode) {
  openPuzzle("blocks");
  EXPECT_TRUE(verdictOfRun().contains("Blocks 0 to 3 all wrote c[0]"));
  EXPECT_EQ(user.get<PuzzlePicture>("puzzlePicture").arrays().last().values.count("?"), 6);
  EXPECT_FALSE(user.visible("puzzleHints"));
  user.click("puzzleHint");
  EXPECT_FALSE(user.text("puzzleHints").contains("blockIdx"));
  user.click("puzzleHint");
  EXPECT_TRUE(user.text("puzzleHints").contains("blockIdx"));
  settleLayouts();
  const auto& hints = user.get<QLabel>("puzzleHints");
  EXPECT_GT(hints.contentsRect().height(), hints.fontMetrics().height() * 3 / 2);

  typeCode("my attempt");
  user.restart();
  openPuzzle("blocks");
  EXPECT_EQ(user.get<CodeEditor>("puzzleEditor").text(), "my attempt");
  user.click("restartPuzzle");
  EXPECT_TRUE(user.lab().puzzle.text().contains("threadIdx.x"));
}

TEST_F(Learn, RunningAPuzzleThatWasStoppedAsItOpenedKeepsItsHintsAndItsCode) {
  openPuzzle("blocks");
  Puzzle& puzzle = user.lab().puzzle;
  puzzle.open("blocks");
  puzzle.stop();
  user.click("puzzleHint");
  typeCode("my attempt");
  verdictOfRun();
  EXPECT_TRUE(user.visible("puzzleHints"));

  openPuzzle(builtInPuzzles().first());
  openPuzzle("blocks");
  EXPECT_EQ(user.get<CodeEditor>("puzzleEditor").text(), "my attempt");
}

TEST_F(Learn, AStudentsStoredFolderOpensWithTheirProgressPuzzlesAndDraft) {
  const QString stored = SOURCE_DIR "/tests/stored/settings-format-1-course/";
  user.closeWindow();
  std::filesystem::copy(
      stored.toStdString(), user.path({}).toStdString(),
      std::filesystem::copy_options::recursive | std::filesystem::copy_options::overwrite_existing);
  user.restart();
  EXPECT_EQ(user.lab().document.draft().text(), bytesOf(stored + "draft-1.cu"));
  user.click("place-learn");
  EXPECT_TRUE(user.text("learnHeadline").contains("3 из"))
      << qPrintable(user.text("learnHeadline"));
  EXPECT_EQ(Settings(user.path({})).slideLeftAt("vector-add"), 2);
  openPuzzle("guard");
  EXPECT_EQ(user.lab().puzzle.text(), bytesOf(stored + "puzzles/guard.cu"));
}

TEST_F(Learn, APuzzleOpensWithTheCaretInItsBodyAndStartingAgainDropsTheOldError) {
  openPuzzle("guard");
  EXPECT_EQ(user.get<CodeEditor>("puzzleEditor").caretLine(), 3);
  typeCode("my attempt");
  EXPECT_TRUE(verdictOfRun().startsWith("Compile error"));
  user.click("restartPuzzle");
  EXPECT_TRUE(user.text("puzzleVerdict").startsWith("Press Run"));
}

TEST_F(Learn, ThePathKeepsItsProgressAndLeadsOn) {
  user.click("place-learn");
  user.click("goOn");
  EXPECT_EQ(user.window().player().lesson().id, "tour");
  user.press(Qt::Key_End);
  user.click("place-learn");
  user.click("goOn");
  user.window().player().go(2);
  user.restart();
  EXPECT_EQ(user.text("learnHeadline"), "Done: 1 of 37 lessons and puzzles");
  user.click("goOn");
  EXPECT_EQ(user.window().player().lesson().id, "vector-add");
  EXPECT_EQ(user.window().player().index(), 2);

  user.click("place-learn");
  openPuzzle("own-number");
  typeCode(openExercise("own-number").text);
  verdictOfRun();
  user.click("nextPuzzle");
  EXPECT_EQ(user.text("puzzleTitle"), "2. Add ten");
}

TEST(Comments, OfEveryTextbookKernelAreTranslatedLineForLine) {
  QStringList sources;
  for (const Experiment& experiment : experiments()) {
    for (const Variant& variant : experiment.variants) {
      if (!variant.advanced && variant.source.contains("/kernels/"))
        sources << variant.source << openClSourceOf(variant.source);
    }
  }
  for (const QFileInfo& file : QDir(":/mistakes").entryInfoList() +
                                   QDir(":/examples").entryInfoList() +
                                   QDir(":/exercises").entryInfoList({"*.starter.cu"}) +
                                   QDir(":/puzzles").entryInfoList({"*.starter.cu"}))
    sources << file.filePath();
  sources.removeIf([](const QString& path) { return !QFile::exists(path); });

  for (const QString code : {"ja", "ru"}) {
    const Language language(code);
    QStringList comments;
    for (const QString& path : std::as_const(sources)) {
      const QString english = bytesOf(path);
      const QString local = text::withLocalComments(english);
      const QRegularExpression comment("//.*");
      EXPECT_EQ(QString(local).remove(comment), QString(english).remove(comment))
          << path.toStdString();
      EXPECT_EQ(local == english, text::commentsIn(english).isEmpty()) << path.toStdString();
      comments += text::commentsIn(english);
    }
    const QStringList known =
        QJsonDocument::fromJson(bytesOf(":/translations/comments_" + code + ".json"))
            .object()
            .keys();
    for (const QString& each : std::as_const(comments))
      EXPECT_TRUE(known.contains(each)) << each.toStdString();
    for (const QString& each : known) EXPECT_TRUE(comments.contains(each)) << each.toStdString();
  }
}

}  // namespace
}  // namespace gpulab::test
