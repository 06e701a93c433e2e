#include <QImage>

#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/pages/data/bar_view.h"
#include "ui/pages/data/matrix_view.h"

namespace gpulab::test {
namespace {

class LaterExperiments : public testing::Test {
 protected:
  void run(const QString& id, const Parameters& typed, const QString& variant) {
    user.waitUntilIdle();
    const Experiment& experiment = experimentNamed(id);
    user.chooseExperiment(static_cast<int>(&experiment - experiments().data()));
    user.lab().devices.choose("sim");
    user.lab().selection.chooseParameters(requestFor(id, typed).parameters);
    user.lab().selection.chooseVariants({variant});
    user.openPage("data");
    user.run();
  }

  NoGpu hardware;
  User user{hardware};
};

TEST_F(LaterExperiments, TheUsersPictureIsFilteredAndSaved) {
  run("convolution", {{"size", "8"}, {"filter", "blur"}}, "halo");
  QImage dot(90, 70, QImage::Format_RGB32);
  dot.fill(Qt::black);
  dot.setPixelColor(40, 30, Qt::white);
  dot.save(user.path("dot.png"));
  user.click("ownMatrix");
  user.answerFileDialog("dot.png");
  ASSERT_TRUE(User::waitFor([&] { return user.lab().selection.parameters()["width"] == "90"; }));
  user.waitUntilIdle();
  EXPECT_EQ(user.lab().selection.experiment().id, "convolution");

  user.click("saveMatrix");
  user.answerFileDialog("blurred.png");
  user.waitUntilIdle();
  const QImage blurred(user.path("blurred.png"));
  ASSERT_EQ(blurred.size(), dot.size());
  EXPECT_EQ((QList{qGray(blurred.pixel(40, 30)), qGray(blurred.pixel(41, 30)),
                   qGray(blurred.pixel(43, 30))}),
            (QList{36, 24, 0}));
}

TEST_F(LaterExperiments, AHistogramShowsItsBinsAndWhatARaceLost) {
  run("histogram", {{"count", "1000"}, {"data", "equal"}}, "lane-bins");
  EXPECT_EQ(user.get<BarView>("bins").bars().at(42).value, 1000);
  EXPECT_TRUE(user.text("dataHeadline").startsWith("The commonest value, 42, makes up 100"));
  run("histogram", {{"count", "1000"}, {"data", "equal"}}, "lost-counts");
  EXPECT_TRUE(user.text("dataHeadline").startsWith("Bytes counted: only"));
}

TEST_F(LaterExperiments, AScanShowsSumsThatGrowByItsInput) {
  run("scan", {{"count", "50"}}, "one-pass");
  const QList<BarView::Bar> bars = user.get<BarView>("sums").bars();
  ASSERT_EQ(bars.size(), 50);
  EXPECT_EQ(bars[49].value - bars[48].value, user.lab().history.report().inputs.at(0).value(49));
}

}  // namespace
}  // namespace gpulab::test
