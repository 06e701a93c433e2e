#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

TEST(Parameters, NumbersAreReadAsPeopleTypeThem) {
  for (const QString typed :
       {"10000000", " 10000000 ", "10 000 000", "10,000,000", "10\u00A0000\u00A0000",
        "10\u202F000\u202F000", "１００００００0", "1e7", "1.0E7", "+10000000"}) {
    EXPECT_EQ(parseWholeNumber("n", typed, 1, 1'000'000'000), 10'000'000) << typed.toStdString();
  }
}

TEST(Parameters, ABadNumberNamesTheFieldAndItsLimits) {
  for (const QString typed : {"0", "-4", "abc", "", "1.5", "1.024", "1,5", "10,24", "16385", "1e99",
                              "99999999999999999999999", "0x10", "nan"}) {
    const Problem problem = problemOf([&] { requestFor("matmul", {{"size", typed}}); });
    EXPECT_EQ(problem, (Problem{Code::BadNumber,
                                {{key::field, "size"},
                                 {key::valueText, typed},
                                 {key::minimum, 1},
                                 {key::maximum, 16384}}}))
        << typed.toStdString();
  }
}

TEST(Parameters, SizeSetsTheSidesThatAreNotGiven) {
  EXPECT_EQ(
      requestFor("matmul", {{"size", "64"}, {"k", "7"}}).parameters,
      (Parameters{{"m", "64"}, {"n", "64"}, {"k", "7"}, {"input", "counting"}, {"tile", "16"}}));
}

TEST(Parameters, UnknownKeysAndChoicesAreRefused) {
  EXPECT_EQ(problemOf([] { requestFor("matmul", {{"width", "4"}}); }).code, Code::UnknownParameter);
  EXPECT_EQ(problemOf([] { requestFor("matmul", {{"tile", "12"}}); }).code, Code::BadChoice);
  EXPECT_EQ(problemOf([] {
              requestFor("transpose", {{"block_width", "64"}, {"block_height", "32"}});
            }).code,
            Code::BlockTooLarge);
}

TEST(Parameters, ThePuzzleHasOneSize) {
  EXPECT_EQ(requestFor("transpose", {}).parameters["input"], "puzzle");
  EXPECT_EQ(requestFor("transpose", {{"width", "3"}}).parameters["input"], "counting");
  EXPECT_EQ(problemOf([] { requestFor("transpose", {{"width", "9"}, {"input", "puzzle"}}); }).code,
            Code::FixedSize);
}

TEST(Parameters, EveryPresetSurvivesBeingTypedAgain) {
  for (const Experiment& experiment : experiments()) {
    EXPECT_EQ(experiment.presets.front().id, "classic");
    for (const Preset& preset : experiment.presets) {
      EXPECT_EQ(experiment.presetWith(
                    requestFor(experiment.id, experiment.valuesOf(preset.id)).parameters),
                &preset);
    }
  }
}

}  // namespace
}  // namespace gpulab::test
