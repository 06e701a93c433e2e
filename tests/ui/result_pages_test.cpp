#include <QScrollArea>
#include <QScrollBar>
#include <QTableView>

#include "gpu/results/roofline.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/charts/temperature_chart.h"
#include "ui/charts/time_chart.h"
#include "ui/pages/data/viewport.h"
#include "ui/text/summary.h"
#include "ui/text/sweeps.h"

namespace gpulab::test {
namespace {

HeatLog logOfASlowedCard(Throttle throttle) {
  HeatLog log;
  log.timeline.readings = {{0, 43, 125, 1980, Throttle::None},
                           {1, 66, 693, 1530, throttle},
                           {2, 50, 90, 345, Throttle::None}};
  log.timeline.spans = {{"tiled", 0.5, 1.5}};
  return log;
}

TEST(HeatSummary, TellsOfAThrottledClockButNotOfAnIdleOne) {
  EXPECT_EQ(text::heatSummary(logOfASlowedCard(Throttle::Power)),
            "The heat test took the card from 43 °C to 66 °C. The power limit cut the clock from "
            "1,980 to 1,530 MHz. Peak power: 693 W.");
  EXPECT_FALSE(text::heatSummary(logOfASlowedCard(Throttle::None)).contains("MHz"));
}

TEST(HeatSummary, MarksAStoppedTest) {
  HeatLog log = logOfASlowedCard(Throttle::None);
  log.ending = HeatEnding::Stopped;
  EXPECT_TRUE(text::heatSummary(log).startsWith("Stopped early."));
}

TEST(ResultPages, AHeatTestSaysHowLongIsLeft) {
  const FakeHardware hardware;
  User user(hardware);
  user.choose("preset", "tiny");
  user.lab().runs.runAlso({"tiled"}, HeatPlan{30});
  EXPECT_TRUE(User::waitFor([&] { return user.text("heatNote").endsWith("s left."); }));
  user.press(Qt::Key_Escape);
  user.waitUntilIdle();
}

TEST(ResultPages, TheShortRunsOfASweepShareOneUnnamedBand) {
  Timeline timeline;
  for (int i = 0; i < 50; ++i)
    timeline.spans << Span{QString::number(i % 5), 0.1 * i, 0.1 * i + 0.05};
  timeline.spans << Span{"long", 5, 30};
  TemperatureChart chart;
  chart.resize(800, 120);
  chart.setTimeline(timeline, 0, 60);
  const QList<TemperatureChart::Band> bands = chart.bands();
  ASSERT_EQ(bands.size(), 2);
  EXPECT_EQ(bands[0].name, "");
  EXPECT_EQ(bands[1].name, "long");
}

TEST(ResultPages, AGainWithoutAKnownCauseIsStillGiven) {
  const NoGpu hardware;
  User user(hardware);
  user.chooseExperiment(6);
  const QList<TimeRow> rows = user.get<TimeChart>("timeChart").rows();
  const auto row = std::ranges::find(rows, QString("Bins for each block"), &TimeRow::name);
  ASSERT_TRUE(row != rows.end());
  EXPECT_TRUE(row->note.contains("×"));
}

TEST(ResultPages, TheRooflineTableShowsTheChosenRow) {
  const NoGpu hardware;
  User user(hardware);
  user.choose("preset", "large");
  user.openPage("roofline");
  const auto& table = user.get<QTableView>("resources");
  const auto lastRow = [&] { return table.model()->index(table.model()->rowCount() - 1, 0); };
  user.lab().selection.setFocus(rooflineOf(user.lab().history.report()).last().result->variant);
  EXPECT_TRUE(User::waitFor(
      [&] { return table.viewport()->rect().contains(table.visualRect(lastRow()).center()); }));
}

TEST(ResultPages, AStoppedSweepSaysSo) {
  const Experiment& experiment = experimentNamed("transpose");
  Report point{experiment.id, experiment.valuesOf(experiment.presets.front().id)};
  point.results = {{.variant = "naive",
                    .device = "cuda:0",
                    .kernel = Timing{.median = 1},
                    .total = Timing{.median = 2}}};
  Sweep sweep{experiment.id, "width", {point}};
  EXPECT_FALSE(text::headline(sweep).startsWith("Stopped early."));
  sweep.points[0].results << Result{
      .variant = "tuned", .device = "cuda:0", .status = Status::Cancelled};
  EXPECT_TRUE(text::headline(sweep).startsWith("Stopped early."));
}

TEST(ResultPages, TheRowThatTheHeadlineNamesIsInSightAfterARun) {
  const NoGpu hardware;
  User user(hardware);
  user.choose("preset", "large");
  Request request = user.lab().runs.request();
  request.variants = experimentNamed("matmul").defaultVariants();
  request.variants.removeIf([](const QString& id) { return id.startsWith("cpu-"); });
  user.lab().runs.run(request);
  user.waitUntilIdle();
  const auto& chart = user.get<TimeChart>("timeChart");
  const auto named = std::ranges::find(chart.rows(), "FP32 on tensor cores", &TimeRow::name);
  ASSERT_NE(named, chart.rows().end());
  ASSERT_GT(chart.height(), chart.parentWidget()->height());
  EXPECT_TRUE(User::waitFor([&] {
    return chart.parentWidget()->rect().contains(
        chart.mapToParent(chart.areaOfRow(named - chart.rows().begin()).center()));
  }));
}

TEST(ResultPages, TheTimeChartKeepsItsHeadingsWhenScrolled) {
  const NoGpu hardware;
  User user(hardware);
  user.choose("preset", "large");
  Request request = user.lab().runs.request();
  request.variants = experimentNamed("matmul").defaultVariants();
  request.variants.removeIf([](const QString& id) { return id.startsWith("cpu-"); });
  user.lab().runs.run(request);
  user.waitUntilIdle();
  QWidget* viewport = user.get<TimeChart>("timeChart").parentWidget();
  QScrollBar* bar = qobject_cast<QScrollArea*>(viewport->parentWidget())->verticalScrollBar();
  const auto topAt = [&](int position) {
    bar->setValue(position);
    return viewport->grab({0, 0, viewport->width(), 30}).toImage();
  };
  ASSERT_GT(bar->maximum(), 30);
  const QImage unscrolled = topAt(0);
  EXPECT_TRUE(topAt(bar->maximum()) == unscrolled);
}

TEST(ResultPages, APictureCanBeSampledMoreFinelyThanAHeatMap) {
  Viewport view;
  view.setMatrix({1024, 1024});
  view.setSize({376, 376});
  EXPECT_EQ(view.visibleRegion().rows.count, 128);
  EXPECT_EQ(view.visibleRegion(1).rows.count, 256);
}

}  // namespace
}  // namespace gpulab::test
