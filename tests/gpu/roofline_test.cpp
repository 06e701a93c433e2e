#include "gpu/results/roofline.h"

#include "gpu/required.h"
#include "gpu/results/recordings.h"
#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

// One result on a card of 8 multiprocessors, 100 GB/s, and 1, 12 and 6 TFLOP/s.
Report timedAt(const Request& request, double milliseconds, int blocks = 1000) {
  Result result;
  result.variant = request.variants.first();
  result.hardware = "Pretend GPU";
  result.device = "cuda:0";
  result.status = Status::Ok;
  result.kernel = result.total = Timing{milliseconds, milliseconds, milliseconds, 1};
  result.execution.launch = Launch{{blocks}, {256}};
  Report report{request.experiment, request.parameters};
  report.results << result;
  report.ceilings = Ceilings{"Pretend GPU", 8, 100, 1000, 12000, 6000};
  return report;
}

Request product(const QString& variant) {
  return requestFor("matmul", sides(1000, 1000, 1000), {variant});
}

TEST(Roofline, PlacesAProductByItsWorkAndItsBytes) {
  const Report report = timedAt(product("naive"), 20);
  const RooflinePoint point = rooflineOf(report).at(0);
  EXPECT_DOUBLE_EQ(point.rate, 100);
  EXPECT_DOUBLE_EQ(point.intensity, 2e9 / 12e6);
  EXPECT_DOUBLE_EQ(required(point.askedIntensity), 2e9 / (8e9 + 4e6));
  EXPECT_DOUBLE_EQ(point.share(), 0.1);
}

TEST(Roofline, HoldsEachPrecisionToItsOwnCeiling) {
  for (const auto& [variant, roof] :
       {std::pair("tiled", 1000), {"async-stores", 12000}, {"split-tf32", 2000}})
    EXPECT_EQ(rooflineOf(timedAt(product(variant), 1)).at(0).arithmeticRoof, roof) << variant;
}

TEST(Roofline, NamesWhatBoundsAVariant) {
  using enum RooflinePoint::Bound;
  const auto bound = [](const Report& report) { return rooflineOf(report).at(0).bound; };
  const Request large = requestFor("transpose", sides(1000, 1000), {"tuned"});
  EXPECT_EQ(bound(timedAt(product("async-copies"), 2.2)), Arithmetic);
  EXPECT_EQ(bound(timedAt(product("naive"), 20)), Caches);
  EXPECT_EQ(bound(timedAt(large, 0.09)), Memory);
  EXPECT_EQ(bound(timedAt(large, 1)), Other);
  EXPECT_EQ(bound(timedAt(large, 1, 4)), FewBlocks);
  EXPECT_EQ(bound(timedAt(requestFor("transpose", sides(10, 10), {"tuned"}), 0.005)), Launch);
}

TEST(Roofline, LeavesOutWhatAnotherProcessorMeasured) {
  Report report = timedAt(product("naive"), 20);
  report.results.first().hardware = "Another GPU";
  EXPECT_TRUE(rooflineOf(report).isEmpty());
}

TEST(Roofline, NoRecordedProductPassesItsArithmeticCeiling) {
  const Experiment& matmul = experimentNamed("matmul");
  const Report report = required(recordings::find(matmul, matmul.valuesOf("large")));
  const QList<RooflinePoint> points = rooflineOf(report);
  EXPECT_EQ(points.size(), 17);
  for (const RooflinePoint& point : points)
    EXPECT_LT(point.share(), 1) << point.result->variant.toStdString();
}

}  // namespace
}  // namespace gpulab::test
