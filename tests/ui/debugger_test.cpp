#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <QTest>

#include "gpu/exercises/starters.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/diagrams/launch_diagram.h"
#include "ui/diagrams/timeline_diagram.h"
#include "ui/pages/code/code_editor.h"

namespace gpulab::test {
namespace {

class Debugging : public testing::Test {
 protected:
  void SetUp() override {
    qputenv("XDG_CACHE_HOME", user.path("cache").toUtf8());
    user.click("place-program");
  }
  void TearDown() override { qunsetenv("XDG_CACHE_HOME"); }

  void run(const QString& text) {
    editor().setText(text);
    press(Qt::Key_F5);
  }
  void press(Qt::Key key) {
    user.press(key);
    user.waitUntilIdle();
  }
  void click(QWidget& widget, const QRectF& part) {
    QTest::mouseClick(&widget, Qt::LeftButton, {}, part.center().toPoint());
    user.waitUntilIdle();
  }
  void setBreakpoint(int line, const QString& condition) {
    editor().setCursorPosition(line - 1, 0);
    user.press(Qt::Key_B, Qt::ControlModifier);
    user.type("condition", condition);
  }
  QString rowOf(const QString& variable) const {
    const QAbstractItemModel& model = *user.get<QAbstractItemView>("variables").model();
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row) {
      for (int column = 0;
           model.headerData(row, Qt::Vertical) == variable && column < model.columnCount();
           ++column)
        cells << model.index(row, column).data().toString();
    }
    return cells.join(' ').simplified();
  }
  CodeEditor& editor() const { return user.get<CodeEditor>("editor"); }
  LaunchDiagram& diagram() const { return user.get<LaunchDiagram>("launchDiagram"); }
  QString headline() const { return user.text("threadsHeadline"); }

  NoGpu hardware;
  User user{hardware};
};

TEST_F(Debugging, AnIndexWithoutItsBlockIsSeenToRepeat) {
  run(exampleProgram("hello").replace("blockIdx.x * blockDim.x + ", "").replace("2, 4", "3, 8"));
  EXPECT_EQ(rowOf("i"), "0 1 2 3 4 5 6 7");
  while (user.visible("debugStep")->isEnabled()) press(Qt::Key_F10);
  EXPECT_EQ(rowOf("i"), "0 1 2 3 4 5 6 7 0 1 2 3 4 5 6 7 0 1 2 3 4 5 6 7");
  EXPECT_EQ(headline(), "Threads 0–7 of block 2 end");
  while (user.visible("debugBack")->isEnabled()) press(Qt::Key_F7);
  EXPECT_EQ(headline(), "Threads 0–7 of block 0 set i");
}

TEST_F(Debugging, ItOpensAtTheFindingWithItsElementsDrawnAndContinueComesBackToIt) {
  run(exampleProgram("square").replace("if (i < n) numbers[i] *= numbers[i];",
                                       "int v = numbers[i];\n  numbers[i] = v * v;"));
  const QString atFault = "Threads 2 and 3 of block 2 read past the end of numbers";
  EXPECT_EQ(headline(), atFault);
  EXPECT_EQ(rowOf("v"), "1 2 3 4 5 6 7 8 9 10 ? ?");
  EXPECT_EQ(user.text("undefinedKey"), "? = undefined");
  const QRectF outside = diagram().paneOf("numbers")->rectOf(11);
  EXPECT_TRUE(QRectF(diagram().rect()).contains(outside));
  EXPECT_NEAR(outside.center().x(), diagram().circleOf(11).center().x(), 1);

  for (int step = 0; step < 3; ++step) press(Qt::Key_F7);
  EXPECT_NE(headline(), atFault);
  press(Qt::Key_F8);
  EXPECT_EQ(headline(), atFault);
  press(Qt::Key_F8);
  EXPECT_EQ(headline(), "Threads 2 and 3 of block 2 write past the end of numbers");
  press(Qt::Key_F8);
  EXPECT_EQ(user.text("threadsNote"),
            "No breakpoint or finding lies ahead. Breakpoints work in kernels, not in main().");
}

TEST_F(Debugging, ABreakpointHasAConditionAndMovesWithItsLine) {
  run(exampleProgram("sum"));
  setBreakpoint(11, "s = 2");
  EXPECT_TRUE(user.text("conditionMistake").startsWith("Write a condition"));
  user.type("condition", "stride == 2");
  EXPECT_EQ(user.text("conditionMistake"), "There is no variable “stride” on this line.");
  user.type("condition", "s == 2 && blockIdx.x == 3");
  EXPECT_FALSE(user.visible("conditionMistake"));

  editor().insertAt("// More above it.\n", 0, 0);
  press(Qt::Key_F5);
  press(Qt::Key_F8);
  EXPECT_EQ(user.text("variablesTitle"), "Variables in block 3, after line 12");
  EXPECT_EQ(headline(), "Threads 0 and 1 of block 3 read part and write part");
  EXPECT_EQ(user.text("threadsNote"), "30 threads of this warp went another way.");
}

TEST_F(Debugging, TheTimelineOpensALaunchAndAnElementLeadsBackToItsWriter) {
  run(exampleProgram("sum"));
  auto& timeline = user.get<TimelineDiagram>("timeline");
  QStringList labels;
  for (const TimelineItem& item : timeline.rows().rows.at(1).items)
    labels << item.label.simplified();
  EXPECT_EQ(labels.join('|'),
            "host → GPU 1 KiB|sum 4 × 64 threads|sum 1 × 4 threads|GPU → host 4 B");

  click(timeline, timeline.rectOf(1, 2));
  EXPECT_EQ(rowOf("t"), "0 1 2 3");
  click(diagram(), diagram().paneOf("in")->rectOf(2));
  EXPECT_EQ(user.text("threadsNote"),
            "in[2] was written in launch 1, of sum, by thread 0 of block 2, on line 15.");
  EXPECT_EQ(timeline.chosen()->launch, 0);
}

TEST_F(Debugging, AnArrayIsViewedInRowsOrAsAPicture) {
  run(exampleProgram("picture"));
  EXPECT_EQ(diagram().paneOf("pixels")->columns(), 64);
  user.get<QSpinBox>("block").setValue(15);
  user.waitUntilIdle();
  user.click("viewArrays");
  user.click("asPicture");
  user.visible({});
  const QImage drawn = diagram().grab().toImage();
  const QColor pixel =
      drawn.pixelColor(diagram().paneOf("pixels")->rectOf(10 * 64 + 40).center().toPoint());
  EXPECT_NEAR(pixel.green(), 4 * 40, 4);
  EXPECT_NEAR(pixel.blue(), 4 * 10, 4);

  user.get<QSpinBox>("rowLength").setValue(128);
  EXPECT_EQ(diagram().paneOf("pixels")->columns(), 128);
}

TEST_F(Debugging, TheCallStackShowsEachFunctionsVariables) {
  run(R"(__device__ int half(int n) {
  return n / 2;
}
__global__ void call(int* out) {
  int own = 10 + threadIdx.x;
  out[threadIdx.x] = half(2 * own);
}
int main() { int* out; cudaMalloc(&out, 8); call<<<1, 2>>>(out); cudaFree(out); })");
  press(Qt::Key_F10);
  press(Qt::Key_F10);
  EXPECT_EQ(rowOf("n"), "20 22");
  auto& stack = user.get<QComboBox>("callStack");
  EXPECT_EQ(stack.itemText(0) + ' ' + stack.itemText(1), "half:2 ← call:6");
  QTest::keyClick(&stack, Qt::Key_Down);
  EXPECT_EQ(rowOf("own"), "10 11");
}

}  // namespace
}  // namespace gpulab::test
