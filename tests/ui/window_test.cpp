#include <QCheckBox>
#include <QLineEdit>
#include <QResource>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

#include "gpu/exercises/starters.h"
#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/pages/code/code_view.h"
#include "ui/window/pages.h"

namespace gpulab::test {
namespace {

class Window : public testing::Test {
 protected:
  FakeHardware hardware;
  User user{hardware};
};

TEST_F(Window, BadInputIsExplainedAndNothingRuns) {
  user.type("parameter-size", "-3");
  user.click("run");
  EXPECT_FALSE(user.lab().runs.running());
  EXPECT_EQ(user.text("parameterProblem"),
            "“Size” must be a whole number from 1 to 16,384, not “-3”.");
  user.type("parameter-size", "12");
  user.run();
  EXPECT_FALSE(user.visible("parameterProblem"));
  EXPECT_EQ(user.lab().history.report().parameters["k"], "12");
}

TEST_F(Window, ASizeThatDoesNotFitSaysHowMuchItNeeds) {
  user.chooseExperiment(1);
  user.choose("preset", "huge");
  user.run();
  EXPECT_TRUE(
      user.text("problem").startsWith("This size needs 2 GiB of GPU memory, and 1 GiB is free."));
}

TEST_F(Window, AVariantThatTheDeviceCannotRunIsGreyedOutWithTheReason) {
  user.choose("device", "cpu");
  const auto& box = user.get<QCheckBox>("variant-tiled");
  EXPECT_FALSE(box.isEnabled());
  EXPECT_TRUE(box.toolTip().contains("needs a GPU"));
}

TEST_F(Window, TheCodePageShowsTheCompiledTextAndItsDiff) {
  user.chooseExperiment(1);
  user.openPage("code");
  user.choose("codeVariant", "padded-tile");
  const auto& code = user.get<CodeView>("code");
  EXPECT_EQ(code.text(),
            QString(QResource(":/experiments/transpose/kernels/padded_tile.cu").uncompressedData())
                .trimmed());
  EXPECT_FALSE(code.text().contains("tile[TILE][TILE];"));
  user.click("diff");
  EXPECT_TRUE(user.get<CodeView>("code").text().contains(
      "tile[TILE][TILE];\n  __shared__ int tile[TILE][TILE + 1];"));
}

TEST_F(Window, LanguageAndThemeSwitchInMidRun) {
  user.choose("preset", "small");
  user.click("run");
  user.chooseFromMenu("language-ru");
  user.chooseFromMenu("dark");
  user.waitUntilIdle();
  EXPECT_EQ(user.text("verified"), "✓ Проверено 9 результатов");
  EXPECT_LT(user.window().grab().toImage().pixelColor(5, 5).lightness(), 64);
  user.choose("preset", "large");
  EXPECT_EQ(user.text("parameter-size"), "4\u00A0096");
  user.chooseFromMenu("language-ja");
  EXPECT_TRUE(user.text("run").startsWith("実行"));
  EXPECT_EQ(user.text("parameter-size"), "4,096");
}

TEST_F(Window, ChoicesAndTheLastResultPersist) {
  user.chooseExperiment(1);
  user.type("parameter-width", "40");
  user.click("variant-copy");
  user.run();
  user.choose("device", "cpu");
  user.chooseFromMenu("language-ja");
  user.chooseFromMenu("dark");
  user.openPage("code");
  const Report before = user.lab().history.report();

  user.restart();
  EXPECT_EQ(user.lab().history.report(), before);
  EXPECT_EQ(user.text("parameter-width"), "40");
  EXPECT_FALSE(user.get<QCheckBox>("variant-copy").isChecked());
  EXPECT_EQ(user.lab().devices.current()->id, "cpu");
  EXPECT_TRUE(user.text("run").startsWith("実行"));
  EXPECT_TRUE(user.visible("code"));
  EXPECT_EQ(Settings(user.path({})).shade(), Shade::Dark);
}

TEST_F(Window, TheLargestCountIsShownWholeInEveryLanguage) {
  user.lab().selection.chooseExperiment(experimentNamed("rough"));
  user.choose("preset", "large");
  for (const QString& code : Language::codes()) {
    user.chooseFromMenu("language-" + code);
    const QWidget* count = user.visible("parameter-count");
    EXPECT_GT(count->width(),
              count->fontMetrics().horizontalAdvance(user.text("parameter-count")) + 12)
        << code.toStdString();
  }
}

TEST(FirstWindow, IsNoLargerThanTheScreen) {
  const NoGpu hardware;
  const QTemporaryDir folder;
  Settings settings(folder.path());
  Language language("en");
  const MainWindow window(hardware, settings, language, Shade::Light);
  EXPECT_EQ(window.size(), window.size().boundedTo(window.screen()->availableSize()));
}

TEST_F(Window, DamagedSettingsReadAsDefaults) {
  user.closeWindow();
  saveFile("[General]\nlanguage=en\nexperiment=x\ndevice=cuda:9\npage=7\n[matmul]\nm=-1\n",
           user.path("settings.ini"));
  saveFile("{", user.path("last-matmul.json"));
  user.restart();
  EXPECT_EQ(user.text("parameter-size"), "1,024");
  EXPECT_EQ(user.lab().devices.current()->id, "cuda:0");
}

TEST_F(Window, AResultOutlivesOtherChoicesAndReopensFromItsFile) {
  user.choose("preset", "tiny");
  user.run();
  const Report measured = user.lab().history.report();
  user.window().saveFile(user.path("saved.json"));
  user.choose("preset", "large");
  user.choose("preset", "tiny");
  EXPECT_EQ(user.lab().history.report(), measured);

  user.run();
  user.chooseExperiment(1);
  user.window().openFile(user.path("saved.json"));
  EXPECT_EQ(user.lab().history.report(), measured);
  EXPECT_EQ(user.text("parameter-size"), "4");
  user.window().openFile(user.path("<b>missing.json"));
  EXPECT_TRUE(user.text("problem").contains("<b>missing.json"));
  EXPECT_EQ(user.lab().history.report(), measured);
}

// A long list may scroll, but only up and down.
void scrollDownTo(const QWidget& widget) {
  for (QWidget* above = widget.parentWidget(); above; above = above->parentWidget()) {
    if (auto* area = qobject_cast<QScrollArea*>(above);
        area && area->widget()->isAncestorOf(&widget))
      area->ensureVisible(0, widget.mapTo(area->widget(), widget.rect().center()).y());
  }
}

void expectNamedAndUnclipped(const QWidget& window) {
  for (const QWidget* widget : window.findChildren<QWidget*>()) {
    if (!widget->isVisible() || widget->focusProxy()) continue;
    const QString text = widget->property("text").toString();
    SCOPED_TRACE((widget->objectName() + " " + text).toStdString());
    const bool button = qobject_cast<const QAbstractButton*>(widget) != nullptr;
    EXPECT_TRUE(!(widget->focusPolicy() & Qt::TabFocus) || button ||
                !widget->accessibleName().isEmpty());
    const auto* label = qobject_cast<const QLabel*>(widget);
    if (!button && (!label || label->wordWrap())) continue;
    scrollDownTo(*widget);
    EXPECT_GE(widget->visibleRegion().boundingRect().width(), widget->minimumSizeHint().width());
  }
}

TEST_F(Window, EveryPageFitsASmallScreenInEveryLanguageWithNamedControls) {
  user.window().resize(1024, 768);
  for (const QString& language : Language::codes()) {
    user.chooseFromMenu("language-" + language);
    for (int experiment = 0; experiment < std::ssize(experiments()); ++experiment) {
      user.chooseExperiment(experiment);
      for (const QString& page : Pages::places()) {
        user.openPage(page);
        user.visible({});
        EXPECT_EQ(user.window().size(), QSize(1024, 768));
        expectNamedAndUnclipped(user.window());
      }
    }
    for (const QString& text : {exampleProgram("hello"), required(starterBeside("stencil"))}) {
      user.lab().document.start(text);
      user.lab().userKernel.preview();
      for (const char* place : {"place-learn", "place-program", "place-experiments"}) {
        user.click(place);
        user.waitUntilIdle();
        EXPECT_EQ(user.window().size(), QSize(1024, 768));
        expectNamedAndUnclipped(user.window());
      }
    }
  }
}

}  // namespace
}  // namespace gpulab::test
