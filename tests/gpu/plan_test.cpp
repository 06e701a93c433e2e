#include "gpu/experiments/matmul/plan.h"

#include <random>

#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

using matmul::Cuts;
using matmul::Plan;

TEST(Plans, GiveEveryMultiprocessorWorkInTheWayThatTheShapeAsks) {
  EXPECT_EQ(matmul::planFp32({512, 512, 512}, 132, Cuts::None).pieces(), 128);
  EXPECT_EQ(matmul::planFp32({512, 512, 512}, 16, Cuts::None).columns, 128);
  const Plan deep = matmul::planFp32({256, 256, 8192}, 132, Cuts::All);
  EXPECT_EQ(deep.wholeTiles, 0);
  EXPECT_GE(deep.pieces(), 128);
  const Plan uneven = matmul::planFp32({1536, 1536, 1536}, 132, Cuts::LastWave);
  EXPECT_EQ(std::pair(uneven.wholeTiles, uneven.cutTiles), std::pair(264, 24));
  EXPECT_EQ(matmul::planBf16({8192, 768, 3072}, 132).columns, 192);
  EXPECT_EQ(matmul::planBf16({2995, 3004, 1000}, 132).rows, 192);
  EXPECT_EQ(matmul::planBf16({8192, 8192, 8192}, 132).columns, 256);
}

TEST(Plans, CoverEachTileOnceAndFitTheirScratchMemoryOnAnyGpu) {
  std::mt19937 random(6);
  for (int round = 0; round < 2000; ++round) {
    const auto side = [&] { return static_cast<int>(1 + random() % (2U << random() % 14)); };
    const matmul::Shape shape{side(), side(), side()};
    const int units = static_cast<int>(2 + random() % 200);
    for (const auto& [plan, depth] : {std::pair(matmul::planFp32(shape, units, Cuts::LastWave), 16),
                                      {matmul::planBf16(shape, units), 64}}) {
      ASSERT_EQ(plan.wholeTiles + plan.cutTiles, blocksToCover(shape.m, plan.rows * plan.blocks) *
                                                     blocksToCover(shape.n, plan.columns));
      ASSERT_LE(plan.parts, blocksToCover(shape.k, depth));
      ASSERT_LE(plan.partBytes(), shape.mostPartBytes());
    }
  }
}

}  // namespace
}  // namespace gpulab::test
