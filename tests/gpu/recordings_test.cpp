#include "gpu/results/recordings.h"

#include <QRegularExpression>
#include <QSet>

#include "gpu/required.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

TEST(Recordings, CoverEveryVariantOfEveryPreset) {
  for (const Experiment& experiment : experiments()) {
    QSet<QString> cards;
    for (const Preset& preset : experiment.presets) {
      SCOPED_TRACE(recordings::fileName(experiment, preset).toStdString());
      const auto report = recordings::find(experiment, experiment.valuesOf(preset.id));
      ASSERT_TRUE(report && report->ceilings);
      for (const Variant& variant : experiment.variants) {
        const Result* result = required(report).find(variant.id);
        ASSERT_TRUE(result) << variant.id.toStdString();
        EXPECT_EQ(result->source, Source::Recorded);
        if (variant.role == Role::Cpu) continue;
        cards << result->hardware;
        if (variant.slowAbove > 0 && result->reason == Problem{Code::TooSlow}) continue;
        EXPECT_EQ(result->status, variant.role == Role::Mistake ? Status::Wrong : Status::Ok);
      }
    }
    ASSERT_EQ(cards.size(), 1);
    EXPECT_TRUE(cards.begin()->contains("H100"));
  }
}

TEST(Recordings, HoldAHeatTestThatWarmedTheCard) {
  const Timeline timeline = required(required(recordings::heatTest()).heat).timeline;
  ASSERT_EQ(timeline.spans.size(), 3);
  EXPECT_GT(required(timeline.spans.first().joulesPerRun()),
            required(timeline.spans.last().joulesPerRun()));
  EXPECT_GT(required(std::ranges::max(timeline.readings, {}, &Reading::celsius).celsius),
            required(timeline.readings.first().celsius) + 5);
}

TEST(Recordings, StandBesideCpuResultsMeasuredHere) {
  const NoGpu hardware;
  const Experiment& flip = experimentNamed("transpose");
  const Report report =
      Runner(hardware, quick).run(requestFor("transpose", flip.valuesOf("medium")));
  EXPECT_EQ(report.find("cpu-threads")->source, Source::Measured);
  EXPECT_EQ(report.find("tuned")->source, Source::Recorded);
  EXPECT_EQ(report.find("tuned")->device, "recorded:h100");
  EXPECT_EQ(report.find("tuned")->answer, report.find("cpu-threads")->answer);
}

TEST(Recordings, AreNeverScaledToAnotherSize) {
  const NoGpu hardware;
  const Result result = Runner(hardware, quick)
                            .run(requestFor("matmul", {{"size", "1000"}}, {"tiled"}))
                            .results.at(0);
  EXPECT_EQ(result.status, Status::Skipped);
  EXPECT_EQ(result.reason, (Problem{Code::NotRecorded, {{key::nearestPreset, "classic"}}}));
  EXPECT_FALSE(result.kernel);
}

}  // namespace
}  // namespace gpulab::test
