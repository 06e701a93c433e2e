#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QRandomGenerator>
#include <QTabBar>
#include <QThread>

#include "gpu/exercises/starters.h"
#include "gpu/programs/program_file.h"
#include "gpu/results/report_file.h"
#include "tests/fuzz/reader_targets.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/probed_run.h"
#include "tests/support/user.h"
#include "tests/support/waiting.h"
#include "ui/window/pages.h"

namespace gpulab::test {
namespace {

class Monkey {
 public:
  Monkey(User& user, quint32 seed) : user_(user), random_(seed) {}

  void act() {
    const int kind = random_.bounded(23);
    if (kind >= 20) {
      user_.press(anyOf(QList{Qt::Key_F7, Qt::Key_F8, Qt::Key_F10, Qt::Key_F10, Qt::Key_Plus,
                              Qt::Key_Return, Qt::Key_Down}));
    } else if (kind < 3) {
      user_.press(kind < 2 ? Qt::Key_F5 : Qt::Key_Escape);
    } else if (kind < 5) {
      user_.chooseFromMenu(anyOf(QStringList{"light", "dark", "language-en", "language-ja",
                                             "language-ru", "lesson-tour", "resumeLesson"}));
    } else if (kind < 6) {
      user_.lab().devices.choose(anyOf(user_.lab().devices.list().devices).key());
    } else if (kind < 7) {
      user_.press(anyOf(QList{Qt::Key_PageDown, Qt::Key_R, Qt::Key_P, Qt::Key_Right}));
    } else {
      click();
    }
    drainEvents();
    dismissPopUps();
  }

 private:
  template <typename Item>
  Item anyOf(const QList<Item>& items) {
    return items[random_.bounded(items.size())];
  }

  void click() {
    QList<QWidget*> targets = user_.window().findChildren<QWidget*>();
    // A button with a menu would wait in it.
    targets.removeIf([](const QWidget* each) {
      const auto* button = qobject_cast<const QPushButton*>(each);
      return !each->isVisible() || !each->isEnabled() || each->size().isEmpty() ||
             (button && button->menu()) || qobject_cast<const QLabel*>(each) ||
             (each->layout() && !button);
    });
    QWidget* target = anyOf(targets);
    if (auto* box = qobject_cast<QComboBox*>(target))
      return QTest::keyClick(box, random_.bounded(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
    QTest::mouseClick(target, Qt::LeftButton, {},
                      {random_.bounded(target->width()), random_.bounded(target->height())});
  }

  void dismissPopUps() {
    for (QWidget* each : QApplication::topLevelWidgets()) {
      if (each->isVisible() && (each->windowType() == Qt::Popup || qobject_cast<QDialog*>(each)))
        each->close();
    }
    user_.window().activateWindow();
  }

  User& user_;
  QRandomGenerator random_;
};

TEST(BadDay, AThousandRandomClicksLeaveAWindowThatWorks) {
  FakeHardware hardware;
  // Larger sizes are then refused, which the pretend GPU could not be stopped in.
  hardware.hostBytes = 8 << 20;
  hardware.celsius = [](int launches) {
    return launches % 7 == 0 ? std::nullopt : std::optional(40.0);
  };
  User user(hardware);
  user.choose("preset", "tiny");
  const quint32 seed = qEnvironmentVariableIntValue("GPULAB_SEED");
  Monkey monkey(user, seed);
  int inMidRun = 0;
  for (int click = 0; click < 1000; ++click) {
    monkey.act();
    inMidRun += user.lab().busy();
  }
  EXPECT_GT(inMidRun, 20);
  user.window().player().close();
  user.lab().stop();
  user.waitUntilIdle();
  user.lab().devices.choose("cuda:0");
  user.lab().selection.chooseExperiment(experimentNamed("transpose"));
  const Request puzzle = requestFor("transpose", {}, {"naive"});
  user.lab().selection.chooseParameters(puzzle.parameters);
  user.lab().runs.run(puzzle);
  user.waitUntilIdle();
  EXPECT_EQ(user.lab().history.report().find("naive")->answer, puzzleSolved);
}

// Among the whole window's, few clicks would fall while a program has threads or times to show.
TEST(BadDay, AThousandRandomClicksInMyProgramLeaveADebuggerThatWorks) {
  const NoGpu hardware;
  User user(hardware);
  qputenv("XDG_CACHE_HOME", user.path("cache").toUtf8());
  const auto tidy = qScopeGuard([] { qunsetenv("XDG_CACHE_HOME"); });
  EditorDocument& document = user.lab().document;
  Monkey monkey(user, qEnvironmentVariableIntValue("GPULAB_SEED"));
  int withThreads = 0;
  for (const QString example : {"sum", "table", "picture", "saved", "square"}) {
    user.lab().stop();
    user.waitUntilIdle();
    if (example == "saved") {
      saveRun(probedLog(), user.path("run.json"), {});
      document.openRun(user.path("run.json"));
    } else {
      document.start(exampleProgram(example).remove("if (i < n)"));
      user.lab().userKernel.simulate();
    }
    user.waitUntilIdle();
    for (int click = 0; click < 200; ++click) {
      user.window().showPlace("program");
      monkey.act();
      withThreads += user.visible("launchDiagram") != nullptr;
    }
  }
  EXPECT_GT(withThreads, 300);

  user.window().showPlace("program");
  user.chooseFromMenu("language-en");
  user.lab().stop();
  user.waitUntilIdle();
  document.start(exampleProgram("hello"));
  user.press(Qt::Key_F5);
  user.waitUntilIdle();
  EXPECT_EQ(user.text("threadsHeadline"), "Threads 0–3 of block 0 set i");
}

TEST(BadDay, ClosingInMidRunKeepsTheFinishedResults) {
  FakeHardware hardware;
  std::atomic<bool> closing = false;
  hardware.afterLaunch = [&](const Kernel&, std::byte*) {
    EXPECT_TRUE(eventually([&] { return hardware.launches < 2 || closing; }));
  };
  User user(hardware);
  user.choose("preset", "tiny");
  user.click("run");
  const auto hasCpuTime = [&] {
    const Result* result = user.lab().history.report().find("cpu-blas");
    return result && result->timed();
  };
  ASSERT_TRUE(User::waitFor([&] { return hardware.launches > 1 && hasCpuTime(); }));
  ASSERT_TRUE(user.lab().runs.running());
  closing = true;
  user.restart();
  EXPECT_TRUE(hasCpuTime());
}

TEST(BadDay, ASensorThatFailsInMidRunCostsOnlyTheTemperature) {
  FakeHardware hardware;
  hardware.celsius = [](int launches) { return launches > 0 ? std::nullopt : std::optional(40.0); };
  User user(hardware);
  ASSERT_TRUE(User::waitFor([&] { return user.text("degrees").contains("40"); }));
  user.choose("preset", "tiny");
  user.run();
  EXPECT_TRUE(User::waitFor([&] { return !user.text("degrees").contains("40"); }));
  EXPECT_TRUE(user.lab().history.report().find("naive")->timed());
}

TEST(BadDay, EightHoursOfReadingsTakeNoMoreRoomThanTheFirst) {
  Monitor monitor;
  const int perHour = static_cast<int>(3600 / secondsBetweenReadings);
  qsizetype afterAnHour = 0;
  for (int i = 0; i < 8 * perHour; ++i) {
    monitor.add({i * secondsBetweenReadings, 40.0});
    if (i == perHour) afterAnHour = monitor.timeline().readings.capacity();
  }
  EXPECT_EQ(monitor.timeline().readings.size(), 1 + Monitor::keptSeconds / secondsBetweenReadings);
  EXPECT_LE(monitor.timeline().readings.capacity(), afterAnHour);
}

TEST(BadDay, TheWindowStartsWithAnySettingsAndKeepsFilesThatItCannotRead) {
  const NoGpu hardware;
  User user(hardware);
  user.chooseExperiment(1);
  user.run();
  user.closeWindow();
  const QByteArray good = bytesOf(user.path("settings.ini"));
  const QByteArray newer =
      bytesOf(user.path("last-transpose.json")).replace("\"format\": 1", "\"format\": 2");
  saveFile(newer, user.path("last-transpose.json"));
  saveFile(R"({"format": 1, "exp)", user.path("last-matmul-sweep.json"));
  for (const QByteArray& bytes :
       QByteArrayList{good.left(good.size() / 2), QByteArray(4000, '\xFE'),
                      QByteArray("a=b\n").repeated(1 << 20),
                      "[General]\nexperiment=sort\ndevice=cuda:9@touch "
                      "x\npage=7\ngeometry=@ByteArray(x)\n[matmul]\nm=-1\n"}) {
    saveFile(bytes, user.path("settings.ini"));
    user.restart();
    user.choose("preset", "small");
    user.run();
    EXPECT_TRUE(user.lab().history.report().results.at(0).timed());
    user.closeWindow();
  }
  EXPECT_EQ(bytesOf(user.path("last-transpose.json.kept")), newer);
  EXPECT_EQ(bytesOf(user.path("settings.ini.kept")).size(), 4 << 20);
}

// Some prefixes are good files in their own right, so each kind says which ones cannot be.
TEST(BadDay, AFileCutOffAnywhereIsRefusedIfItsLastPartIsUnfinished) {
  using IsUnfinished = bool (*)(const QByteArray&);
  const auto stored = [](const QString& name) {
    return bytesOf(SOURCE_DIR "/tests/stored/" + name).trimmed();
  };
  const QList<std::tuple<QByteArray, QByteArray, IsUnfinished>> files{
      {"lesson", stored("lesson-format-1.md"),
       [](const QByteArray& cut) { return cut.count("\n```") % 2 == 1; }},
      {"kernel", stored("exercise-format-1.cu"),
       [](const QByteArray& cut) { return !cut.contains("__global__"); }},
      {"link", stored("link-protocol-1.txt"),
       [](const QByteArray& cut) { return cut.count('\n') == 0; }},
      {"run", stored("program-format-1-simulated.json"),
       [](const QByteArray& /*cut*/) { return true; }},
      {"matrix", "title\r\n1,5;２\r\n−3;4e1",
       [](const QByteArray& cut) { return cut.contains("−") && !cut.contains('4'); }}};
  for (const auto& [reader, bytes, isUnfinished] : files) {
    for (qsizetype size = 0; size < bytes.size(); ++size) {
      const QByteArray cut = bytes.left(size);
      try {
        readerTargets().at(reader)(cut);
        EXPECT_FALSE(isUnfinished(cut)) << reader.toStdString() << " cut at " << size;
      } catch (const Error&) {
        continue;
      }
    }
  }
}

}  // namespace
}  // namespace gpulab::test
