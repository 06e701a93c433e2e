#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>

#include <QClipboard>

#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/pages/code/code_view.h"
#include "ui/pages/data/factor_grid.h"

namespace gpulab::test {
namespace {

constexpr int roughRow = 2, randomRow = 3, workgroupRow = 4;

class Pictures : public testing::Test {
 protected:
  Pictures() { user.openPage("data"); }

  void checkNumber(const QString& typed) {
    user.type("myNumber", typed);
    user.press(Qt::Key_Return);
  }

  NoGpu hardware;
  User user{hardware};
};

TEST_F(Pictures, RoughNumbersAreWalkedByKeyWithTheirWarp) {
  user.chooseExperiment(roughRow);
  user.choose("preset", "tiny");
  EXPECT_EQ(user.text("dataHeadline"),
            "Numbers with no prime factor below 113: 140 of 1,000, or 14%");
  EXPECT_TRUE(user.text("chosenNumber").startsWith("1 is rough"));
  // 1 takes 29 divisions, and 2 to 32 take 88 together: 117 of 32 × 29.
  EXPECT_EQ(user.text("busyLanes"), "The lanes are busy for 13% of the warp's time.");
  user.get<FactorGrid>("factors").setFocus();
  user.press(Qt::Key_Down);
  EXPECT_TRUE(user.text("chosenNumber").startsWith("33 = 3 × 11"));
  user.press(Qt::Key_End);
  user.press(Qt::Key_PageDown);
  EXPECT_TRUE(user.text("chosenNumber").startsWith("1,000 = 2 × 500"));
}

TEST_F(Pictures, MyNumberIsCheckedAndFoundInTheRange) {
  user.chooseExperiment(roughRow);
  user.choose("preset", "080");
  checkNumber("080-1234-5678");
  EXPECT_EQ(user.text("myVerdict"), "8,012,345,678 = 2 × 4,006,172,839, so it is not rough.");
  EXPECT_EQ(user.get<FactorGrid>("factors").chosen(), 8012345678);
  checkNumber("1009");
  EXPECT_EQ(user.text("myVerdict"), "1,009 is rough: no prime below 113 divides it.");
  checkNumber("call me");
  EXPECT_TRUE(user.text("myVerdict").startsWith("Type a whole number"));
}

TEST_F(Pictures, ThePublishedTimesStandBesideTheClassicOnly) {
  user.chooseExperiment(roughRow);
  user.openPage("time");
  EXPECT_TRUE(user.text("published").contains("GeForce 8400 GS"));
  EXPECT_TRUE(user.text("published").contains("Primes in global memory 6.85 s ("));
  user.choose("preset", "tiny");
  EXPECT_FALSE(user.visible("published"));
}

TEST_F(Pictures, TheEndOfTheRangeCanBeWatched) {
  user.chooseExperiment(roughRow);
  user.type("parameter-count", "1");
  user.type("parameter-first", "1e18");
  user.press(Qt::Key_Return);
  user.openPage("threads");
  EXPECT_TRUE(User::waitFor([&] { return user.visible("launchDiagram") != nullptr; }));
  EXPECT_EQ(user.lab().selection.parameters()["first"], "1000000000000000000");
}

TEST_F(Pictures, EachRandomMistakeIsShownAndFixedInAClick) {
  user.chooseExperiment(randomRow);
  EXPECT_TRUE(user.text("chiSquare").contains("neither"));
  for (const auto& [button, verdict] :
       {std::pair("showStuck", "too even to be"), {"showSameSeed", "too uneven to be"}}) {
    user.click(button);
    user.waitUntilIdle();
    EXPECT_TRUE(user.text("dataHeadline").startsWith("These values are not random"));
    EXPECT_TRUE(user.text("chiSquare").contains(verdict));
    user.click("fixMistake");
    user.waitUntilIdle();
    EXPECT_TRUE(user.text("verdict").startsWith("✓"));
  }
}

TEST_F(Pictures, APrimeGivesGroupsOfOneAndTheKernelsPrintfIsShown) {
  user.chooseExperiment(workgroupRow);
  EXPECT_EQ(user.text("dataHeadline"), "The sum is 8,380,134,078 · 16,777,213 groups of 1 thread");
  EXPECT_EQ(user.text("occupancy"), "Groups of 1 use 1.6% of the lanes.");
  EXPECT_EQ(user.text("lastWave"), "Groups: 3,709, with room for 4,224.");
  user.choose("dataVariant", "driver-choice");
  EXPECT_TRUE(user.text("dataOrigin").endsWith("printf: count = 16777213, get_local_size(0) = 1"));
}

TEST_F(Pictures, AGroupThatIsTooLargeIsNamedByItsLabel) {
  user.chooseExperiment(workgroupRow);
  user.type("parameter-capacity", "2 048");
  user.run();
  EXPECT_EQ(user.text("problem"),
            "“Capacity” asks for groups of 2,048 threads, but the limit on this device is 1,024.");
}

TEST_F(Pictures, TheCodePageShowsCudaAndOpenClSideBySide) {
  user.chooseExperiment(workgroupRow);
  user.openPage("code");
  user.choose("codeVariant", "padded");
  EXPECT_TRUE(user.get<CodeView>("code").text().contains("__syncthreads()"));
  EXPECT_TRUE(user.get<CodeView>("openClCode").text().contains("barrier(CLK_LOCAL_MEM_FENCE)"));
  user.click("besideOpenCl");
  EXPECT_FALSE(user.visible("openClCode"));
  user.choose("codeVariant", "driver-choice");
  EXPECT_TRUE(user.visible("openClCode") && !user.visible("code"));
}

TEST_F(Pictures, TheTemperaturePanelOffersItsCommand) {
  user.openPage("time");
  user.click("smiCommand");
  EXPECT_TRUE(
      QGuiApplication::clipboard()->text().startsWith("nvidia-smi --query-gpu=temperature.gpu"));
}

}  // namespace
}  // namespace gpulab::test
