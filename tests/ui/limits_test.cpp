#include <QCheckBox>
#include <QTableView>
#include <QTest>

#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"

namespace gpulab::test {
namespace {

TEST(AdvancedSteps, RunOnlyWhileUnfolded) {
  const NoGpu hardware;
  User user(hardware);
  EXPECT_FALSE(user.visible("variant-wgmma"));
  user.click("advanced");
  EXPECT_TRUE(user.get<QCheckBox>("variant-wgmma").isChecked());
  user.restart();
  EXPECT_TRUE(user.visible("variant-wgmma"));
  user.click("advanced");
  EXPECT_FALSE(user.visible("variant-wgmma"));
  EXPECT_FALSE(user.lab().selection.variants().contains("wgmma"));
  EXPECT_TRUE(user.lab().selection.variants().contains("tiled"));
}

TEST(AdvancedSteps, TheirBarsStayOffTheFootnoteInASmallWindow) {
  const NoGpu hardware;
  User user(hardware);
  user.window().resize(1024, 640);
  user.click("advanced");
  const auto& chart = user.get<QWidget>("timeChart");
  const QPoint bottom = chart.mapToGlobal(chart.visibleRegion().boundingRect().bottomLeft());
  EXPECT_LT(bottom.y(), user.get<QWidget>("footnote").mapToGlobal(QPoint()).y());
}

TEST(AdvancedSteps, HoppersOwnAreGreyedOutOnOlderAndNewerCards) {
  for (const int capability : {86, 90, 120}) {
    FakeHardware hardware;
    hardware.gpu.capability = capability;
    const User user(hardware);
    user.click("advanced");
    const auto& box = user.get<QCheckBox>("variant-wgmma");
    EXPECT_EQ(box.isEnabled(), capability == 90);
    EXPECT_EQ(box.toolTip().contains("9.0"), capability != 90);
    EXPECT_TRUE(user.get<QCheckBox>("variant-async-copies").isEnabled());
  }
}

TEST(RooflinePage, SaysWhatBoundsTheChosenRow) {
  const NoGpu hardware;
  User user(hardware);
  user.choose("preset", "large");
  user.openPage("roofline");
  EXPECT_TRUE(user.text("ceilings").startsWith("Recorded on"));
  EXPECT_TRUE(user.text("rooflineHeadline").contains("arithmetic ceiling"));
  auto& table = user.get<QTableView>("resources");
  table.scrollToTop();
  QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                    table.visualRect(table.model()->index(0, 0)).center());
  EXPECT_TRUE(user.text("rooflineHeadline").contains("One thread per element"));
  EXPECT_TRUE(user.text("bound").contains("leans on the caches"));
}

TEST(RooflinePage, OffersARecordingWhereNothingWasTimed) {
  const NoGpu hardware;
  User user(hardware);
  user.type("parameter-size", "200");
  user.run();
  user.openPage("roofline");
  EXPECT_FALSE(user.visible("resources"));
  user.click("rooflineRecorded");
  EXPECT_EQ(user.text("parameter-size"), "256");
  EXPECT_TRUE(user.visible("resources"));
}

TEST(PinnedSwitch, ChangesWhatIsShownAndNotTheResult) {
  const NoGpu hardware;
  User user(hardware);
  const Report before = user.lab().history.report();
  const QString pageable = user.text("headline");
  user.click("pinned");
  EXPECT_NE(user.text("headline"), pageable);
  EXPECT_TRUE(user.text("footnote").contains("pinned memory"));
  EXPECT_EQ(user.lab().history.report(), before);
}

TEST(Energy, TheHeatTestComparesTwoVariants) {
  const FakeHardware hardware;
  User user(hardware);
  user.choose("preset", "tiny");
  user.lab().runs.runAlso({"naive", "tiled"}, HeatPlan{0.2});
  user.waitUntilIdle();
  const QString note = user.text("heatNote");
  EXPECT_EQ(note.count("250 mJ"), 2) << note.toStdString();
}

}  // namespace
}  // namespace gpulab::test
