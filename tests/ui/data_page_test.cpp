#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/pages/data/matrix_view.h"

namespace gpulab::test {
namespace {

void hover(MatrixView& view, int row, int column) {
  const QPointF place = view.viewport().rectOf(QRectF(column, row, 1, 1)).center();
  QMouseEvent event(QEvent::MouseMove, place, view.mapToGlobal(place), Qt::NoButton, {}, {});
  QCoreApplication::sendEvent(&view, &event);
}

class DataPage : public testing::Test {
 protected:
  DataPage() { user.openPage("data"); }
  MatrixView& matrix(const QString& id) { return user.get<MatrixView>("matrix-" + id); }

  NoGpu hardware;
  User user{hardware};
};

TEST_F(DataPage, ThePuzzleIsShownAndFixedInAClickEach) {
  user.chooseExperiment(1);
  user.click("puzzle");
  user.waitUntilIdle();
  EXPECT_TRUE(user.text("dataHeadline").startsWith("Only the first row"));
  EXPECT_TRUE(user.text("explanation").contains("y is 0"));
  EXPECT_EQ(matrix("out").valueAt({0, 1}), "9");
  EXPECT_EQ(matrix("out").valueAt({1, 0}), "?");

  user.click("puzzle");
  user.waitUntilIdle();
  EXPECT_EQ(user.text("verdict"), "✓ Every element was checked");
  EXPECT_EQ(matrix("out").valueAt({1, 0}), "2");
}

TEST_F(DataPage, ACellIsLinkedToItsTwin) {
  user.chooseExperiment(1);
  user.choose("preset", "small");
  hover(matrix("in"), 2, 9);
  EXPECT_EQ(matrix("out").highlighted(), QRect(2, 9, 1, 1));
  EXPECT_EQ(user.text("readout").simplified(), "in[2][9] = 33 → out[9][2] = 33");
  QTest::keyClick(&matrix("in"), Qt::Key_Down);
  EXPECT_EQ(matrix("out").highlighted(), QRect(3, 9, 1, 1));
}

TEST_F(DataPage, ALargeOutputZoomsToItsRealCells) {
  user.chooseExperiment(1);
  user.type("parameter-width", "3001");
  user.type("parameter-height", "2001");
  user.run();
  EXPECT_EQ(matrix("out").valueAt({1001, 1501}), "");
  for (int i = 0; i < 9; ++i) user.click("zoomIn");
  user.waitUntilIdle();
  EXPECT_EQ(matrix("out").valueAt({1001, 1501}), QString::number(1001 * 3001 + 1501));
}

TEST_F(DataPage, TheFlipPlaysAndEnds) {
  user.chooseExperiment(1);
  user.click("flip");
  EXPECT_TRUE(user.visible("flipAnimation"));
  EXPECT_TRUE(User::waitFor([&] { return !user.visible("flipAnimation"); }));
}

TEST_F(DataPage, ACellOfTheProductLightsItsRowAndColumn) {
  EXPECT_TRUE(user.text("roundingError").contains("563,314,846,859,776"));
  user.choose("preset", "tiny");
  user.waitUntilIdle();
  hover(matrix("c"), 1, 2);
  EXPECT_EQ(matrix("a").highlighted(), QRect(0, 1, 4, 1));
  EXPECT_EQ(matrix("b").highlighted(), QRect(2, 0, 1, 4));
  EXPECT_EQ(user.text("readout"), "c[1][2] = 196 = 4 × 2 + 5 × 6 + 6 × 10 + 7 × 14");
}

TEST(Viewport, AsksForABoundedRegionAndZoomsAboutThePointer) {
  Viewport view;
  view.setMatrix({16384, 16384});
  view.setSize({512, 512});
  EXPECT_EQ(view.visibleRegion().rows, (Range{0, 256, 64}));
  const auto before = view.cellAt({100.5, 300.5});
  view.zoomBy(1e6, {100.5, 300.5});
  EXPECT_EQ(view.cellAt({101, 301}), before);
  EXPECT_EQ(view.visibleRegion().rows.step, 1);
  view.panBy({1e9, 1e9});
  EXPECT_EQ(view.cellAt({1, 1}), QPoint(0, 0));
}

}  // namespace
}  // namespace gpulab::test
