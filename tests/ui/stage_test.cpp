#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <QListWidget>
#include <QTimer>

#include "gpu/results/report_file.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "tests/support/waiting.h"
#include "ui/diagrams/live/diagram_picture.h"
#include "ui/lessons/slide_text.h"
#include "ui/pages/threads/source_listing.h"
#include "ui/stage/slide_view.h"
#include "ui/window/pages.h"
#include "ui/window/places.h"

namespace gpulab::test {
namespace {

void settle(User& user) {
  EXPECT_TRUE(User::waitFor([&] { return user.window().player().settled(); }));
  drainEvents();
}

QString wordsOn(const User& user, const QString& name) {
  return user.get<SlideText>(name).plainText();
}

TEST(Presenting, ThePointerHidesAtRestAndComesBack) {
  const NoGpu hardware;
  User user(hardware);
  user.window().openLesson("tour");
  user.window().togglePresenting();
  const auto isHidden = [] { return QGuiApplication::overrideCursor() != nullptr; };
  ASSERT_TRUE(User::waitFor(isHidden));
  QTest::mouseMove(user.window().windowHandle(), {57, 83});
  EXPECT_FALSE(isHidden());
  ASSERT_TRUE(User::waitFor(isHidden));
  user.window().togglePresenting();
  EXPECT_FALSE(isHidden());
}

TEST(Presenting, TheFooterSpeaksOfCountsOnlyOnASlideThatQuotesOne) {
  const NoGpu hardware;
  User user(hardware);
  const QByteArray block =
      "```gpulab\nexperiment: transpose\nvariants: naive\npage: threads\n```\n";
  saveFile("# Without\n" + block + "\n## With\n" + block + "{{sectors naive}}\n",
           user.path("lesson.md"));
  user.window().openLesson(user.path("lesson.md"));
  settle(user);
  EXPECT_FALSE(user.text("slideFoot").contains("Counts"));
  user.press(Qt::Key_PageDown);
  settle(user);
  EXPECT_TRUE(user.text("slideFoot").contains("Counts"));
}

class EveryLanguage : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Lessons, EveryLanguage, testing::Values("en", "ja", "ru"));

TEST_P(EveryLanguage, EverySlidePlaysFromAClickerAndIsReadable) {
  const NoGpu hardware;
  User user(hardware);
  user.chooseFromMenu(QString("language-") + GetParam());
  const Player& player = user.window().player();
  for (const QString& id : builtInLessons()) {
    user.window().openLesson(id);
    user.window().showOnlyStage();
    for (int index = 0; index < player.lesson().slides.size(); ++index) {
      SCOPED_TRACE(id.toStdString() + ' ' + std::to_string(index + 1));
      ASSERT_EQ(player.index(), index);
      if (player.hidesAnswer()) {
        QCoreApplication::processEvents();
        EXPECT_FALSE(user.get<SlideView>("slide").isHardToRead());
        user.press(Qt::Key_PageDown);
      }
      while (player.hasStepsLeft()) user.press(Qt::Key_PageDown);
      settle(user);
      EXPECT_FALSE(user.get<SlideView>("slide").isHardToRead());
      EXPECT_FALSE(user.get<SlideView>("slide").cutsText());
      // What a slide expects of the CPU's time depends on the machine and its load.
      if (const auto& live = player.slide()->live;
          !live || live->variants.filter("cpu").isEmpty()) {
        EXPECT_EQ(player.unmetExpectations(), QStringList());
      }
      for (const QString& figure : player.figures()) EXPECT_NE(figure, "—");
      for (const char* name : {"slideText", "slideAnswer"}) {
        const auto* text = dynamic_cast<SlideText*>(user.window().findChild<QWidget*>(name));
        EXPECT_FALSE(text->plainText().contains(QRegularExpression(R"(\{\{|\*\*)")));
      }
      user.press(Qt::Key_PageDown);
    }
  }
}

class OnStage : public testing::Test {
 protected:
  void open(const QByteArray& text) {
    saveFile(text, path);
    user.window().openFile(path);
    settle(user);
  }

  const QByteArray lesson =
      "# First\n<b>plain</b>\n<!-- Say hello -->\n# Race\n```gpulab\nexperiment: "
      "transpose\nvariants: naive\n"
      "ask: How long?\n```\nIt ran on {{gpu}}.\n# Last\n";
  FakeHardware hardware;
  User user{hardware};
  QString path = user.path("lesson.md");
  Player& player = user.window().player();
};

TEST_F(OnStage, APredictionHidesTheResultUntilAsked) {
  open(lesson);
  EXPECT_EQ(wordsOn(user, "slideText"), "<b>plain</b>");
  user.press(Qt::Key_PageDown);
  settle(user);
  EXPECT_EQ(wordsOn(user, "slideQuestion"), "How long?");
  EXPECT_FALSE(user.visible("timeChart"));
  user.press(Qt::Key_Space);
  EXPECT_EQ(wordsOn(user, "slideAnswer"), "It ran on Pretend GPU.");
  EXPECT_TRUE(user.visible("timeChart"));
  user.press(Qt::Key_PageUp);
  EXPECT_EQ(player.index(), 0);
}

TEST_F(OnStage, BlankNotesZoomAndTemperatureAreAKeyAway) {
  open(lesson);
  user.press(Qt::Key_F11);
  EXPECT_TRUE(user.window().isFullScreen());
  EXPECT_TRUE(User::waitFor([&] { return user.text("cornerDegrees").contains("40"); }));
  user.press(Qt::Key_B);
  EXPECT_TRUE(user.visible("blank"));
  user.press(Qt::Key_PageDown);
  EXPECT_FALSE(user.visible("blank"));
  EXPECT_EQ(player.index(), 0);
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): any letter's code is a Qt::Key.
  const auto russianB = static_cast<Qt::Key>(u'И');
  QTest::sendKeyEvent(QTest::Click, user.window().windowHandle(), russianB, "и", {});
  EXPECT_TRUE(user.visible("blank"));
  user.press(Qt::Key_Escape);
  const double before = user.get<SlideText>("slideText").pixelSize();
  user.press(Qt::Key_Plus, Qt::ControlModifier);
  EXPECT_GT(user.get<SlideText>("slideText").pixelSize(), before);
  user.press(Qt::Key_N);
  EXPECT_EQ(wordsOn(user, "notes"), "Say hello");
  user.press(Qt::Key_Escape);
  EXPECT_FALSE(user.window().isFullScreen());
}

TEST_F(OnStage, OneKeyFallsBackToTheRecordingWhileTheGpuHangs) {
  std::atomic<bool> hung = false;
  std::atomic<bool> released = false;
  hardware.afterLaunch = [&](const Kernel&, std::byte*) {
    hung = true;
    released.wait(false);
  };
  open(lesson);
  player.go(1, Player::Answer::Revealed);
  ASSERT_TRUE(User::waitFor([&] { return hung.load(); }));
  user.press(Qt::Key_R);
  settle(user);
  EXPECT_TRUE(wordsOn(user, "slideAnswer").contains("H100"));
  EXPECT_TRUE(user.text("slideFoot").contains("recorded"));
  user.press(Qt::Key_F5);
  EXPECT_FALSE(user.lab().runs.running());
  released = true;
  released.notify_all();
  user.press(Qt::Key_R);
  settle(user);
  EXPECT_EQ(wordsOn(user, "slideAnswer"), "It ran on Pretend GPU.");
  user.closeWindow();
}

TEST_F(OnStage, AnEditedFileReloadsAndAMistakeLeavesTheLastGoodSlide) {
  open(lesson);
  player.go(2);
  saveFile("# New\n" + lesson + "Added", path);
  EXPECT_TRUE(User::waitFor([&] { return wordsOn(user, "slideText") == "Added"; }));
  saveFile("# Last\n{{oops", path);
  EXPECT_TRUE(User::waitFor([&] { return user.text("slideFoot").contains("lesson.md:2"); }));
  EXPECT_EQ(wordsOn(user, "slideText"), "Added");
}

TEST_F(OnStage, AnyPageCanBePresented) {
  user.openPage("data");
  user.press(Qt::Key_F11);
  EXPECT_TRUE(wordsOn(user, "slideTitle").endsWith("Data"));
  user.press(Qt::Key_PageDown);
  user.press(Qt::Key_F11);
  EXPECT_EQ(user.window().places().pages().page(), "threads");
}

TEST_F(OnStage, AClickerStepsThroughADiagramBothWays) {
  open("# A\n```gpulab\ndiagram: banks\nsteps: stride=1; stride=32\nask: How many?\n```\n# B\n");
  EXPECT_TRUE(wordsOn(user, "slideCode").contains("i * stride"));
  const auto strideAfter = [&](Qt::Key key) {
    user.press(key);
    return user.get<DiagramPicture>("diagramPicture").settings()["stride"];
  };
  EXPECT_EQ(strideAfter(Qt::Key_PageDown), 1);
  EXPECT_EQ(strideAfter(Qt::Key_PageDown), 32);
  user.press(Qt::Key_PageDown);
  EXPECT_EQ(player.index(), 1);
  EXPECT_EQ(strideAfter(Qt::Key_PageUp), 32);
  EXPECT_EQ(strideAfter(Qt::Key_PageUp), 1);
}

TEST_F(OnStage, TheThreadsPageOpensAtTheAuthorsLine) {
  open(
      "# A\n```gpulab\nexperiment: transpose\nset: size=32\nvariants: shared-tile\npage: "
      "threads\nsteps: line=7; line=13\n```\n");
  for (const int line : {7, 13}) {
    EXPECT_TRUE(User::waitFor(
        [&] { return user.get<SourceListing>("sourceLines").currentLine() == line; }));
    user.press(Qt::Key_PageDown);
  }
}

TEST_F(OnStage, SpecifiersStayAsTypedAndACutListingIsOwnedUpTo) {
  open("# A __shared__ tile\n__bold__ and `__global__`\n# B\n```\n" +
       QByteArray("a line\n").repeated(200) + "```\n");
  EXPECT_TRUE(wordsOn(user, "slideTitle").endsWith("A __shared__ tile"));
  EXPECT_EQ(wordsOn(user, "slideText"), "bold and __global__");
  EXPECT_FALSE(user.text("slideFoot").contains("Not all"));
  user.press(Qt::Key_PageDown);
  EXPECT_TRUE(user.text("slideFoot").contains("Not all"));
}

TEST_F(OnStage, ALessonLeavesTheUsersChoicesAsTheyWere) {
  user.choose("preset", "tiny");
  const auto chosen = [&] {
    const Selection& selection = user.lab().selection;
    return std::tuple(selection.experiment().id, selection.parameters(), selection.variants());
  };
  const auto before = chosen();
  open("# A\n```gpulab\nexperiment: matmul\nset: size=8\nvariants: naive\n```\n" + lesson);
  EXPECT_NE(chosen(), before);
  player.go(2, Player::Answer::Revealed);
  settle(user);
  user.press(Qt::Key_Escape);
  EXPECT_EQ(chosen(), before);
  user.restart();
  EXPECT_EQ(chosen(), before);
}

TEST_F(OnStage, TheDoctorChecksTheOpenLessonWithoutDisturbingIt) {
  open(lesson);
  QStringList lines;
  QTimer visit;
  QObject::connect(&visit, &QTimer::timeout, [&] {
    auto* check = user.window().findChild<QPushButton*>("checkLesson");
    if (!check || !check->isEnabled()) return;
    visit.stop();
    check->click();
    for (const QListWidgetItem* item :
         user.get<QListWidget>("diagnoses").findItems("", Qt::MatchContains))
      lines << item->text();
    check->window()->close();
  });
  visit.start(20);
  user.chooseFromMenu("doctor");
  EXPECT_TRUE(lines.contains("✓ GPU temperature: 40 °C")) << lines.join('\n').toStdString();
  EXPECT_EQ(lines.last(), "✓ 2. Race");
  EXPECT_EQ(player.index(), 0);
}

TEST(Clicker, ItsStartKeyPresentsAndEditingASlideAgainKeepsTheChanges) {
  const NoGpu hardware;
  User user(hardware);
  user.window().openLesson("reduction");
  user.press(Qt::Key_F5);
  EXPECT_TRUE(user.window().isFullScreen());
  Player& player = user.window().player();
  while (!player.slide()->kernel()) player.go(player.index() + 1);
  user.press(Qt::Key_E);
  Draft& draft = user.lab().document.draft();
  ASSERT_EQ(draft.text(), player.slide()->kernel()->text);
  draft.edit(draft.text() + "// a question\n");
  user.press(Qt::Key_PageDown);
  user.press(Qt::Key_E);
  EXPECT_FALSE(user.visible("discard"));
  EXPECT_TRUE(draft.text().endsWith("// a question\n"));
}

}  // namespace
}  // namespace gpulab::test
