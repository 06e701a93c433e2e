// A product ends when its busiest multiprocessor does. So the rule tries each tile and a few ways
// to cut tiles along k, reckons what that one would have to do, and takes the least. The weights
// were fitted to runs of 32 shapes on a Hopper GPU. They only rank plans, and no time is made of
// them.
#include "gpu/experiments/matmul/plan.h"

#include <algorithm>
#include <vector>

namespace gpulab::matmul {
namespace {

// Whole tiles, and the cuts that just fill one wave of `units`, or up to `mostWaves` of them.
void addPlans(std::vector<Plan>& plans, Plan plan, const Shape& shape, int steps, int units,
              int mostWaves) {
  const int tiles =
      blocksToCover(shape.m, plan.rows * plan.blocks) * blocksToCover(shape.n, plan.columns);
  const auto add = [&](int cutTiles, int parts) {
    plan.parts = std::clamp(parts, 1, std::max(1, steps / 2));
    plan.cutTiles = plan.parts > 1 ? cutTiles : 0;
    plan.wholeTiles = tiles - plan.cutTiles;
    if (plan.partBytes() <= shape.mostPartBytes()) plans.push_back(plan);
  };
  add(0, 1);
  const int inLastWave = tiles % units;
  for (int waves = 1; waves <= mostWaves && inLastWave > 0; ++waves)
    add(inLastWave, waves * units / inLastWave);
  for (int parts = 2; parts < mostWaves && tiles < 2 * units; ++parts) add(tiles, parts);
}

// What the busiest multiprocessor gets.
struct Load {
  Load(const Plan& plan, int steps, int units) {
    const int whole = blocksToCover(plan.wholeTiles, units);
    const int parts = blocksToCover(plan.cutTiles * plan.parts, units);
    pieces = whole + parts;
    stepsInAll = 1.0 * whole * steps + 1.0 * parts * blocksToCover(steps, plan.parts);
  }

  int pieces;
  double stepsInAll;
};

}  // namespace

Plan planFp32(const Shape& shape, int units, Cuts cuts) {
  const int steps = blocksToCover(shape.k, 16);
  std::vector<Plan> plans;
  for (const Plan& tile : {Plan{64, 128}, Plan{64, 64}, Plan{32, 64}})
    addPlans(plans, tile, shape, steps, units, cuts == Cuts::None ? 0 : 4);
  // Several blocks start on a multiprocessor at once, so early waves are too uneven to be evened
  // out.
  std::erase_if(plans, [&](const Plan& plan) {
    return plan.cutTiles > 0 && plan.wholeTiles > 0 &&
           (cuts != Cuts::LastWave || plan.wholeTiles < 2 * units || plan.columns < 128);
  });

  return std::ranges::min(plans, {}, [&](const Plan& plan) {
    const Load load(plan, steps, units);
    const double step = plan.cells() + 21.0 * (plan.rows + plan.columns);  // Sums, and loads.
    const double waiting = 1 + 0.13 / std::min(load.pieces, 4);  // A lone block hides less of it.
    const double adding = plan.cutTiles > 0 ? 30'000 + 0.01 * plan.partBytes() : 0;
    return load.stepsInAll * step * waiting + 1.0 * load.pieces * plan.cells() + adding;
  });
}

Plan planBf16(const Shape& shape, int units) {
  const int steps = blocksToCover(shape.k, 64);
  std::vector<Plan> plans;
  for (const Plan& tile :
       {Plan{128, 256}, Plan{128, 192}, Plan{128, 128}, Plan{64, 128}, Plan{64, 64},
        Plan{128, 256, 2}, Plan{192, 192, 2}, Plan{128, 192, 2}, Plan{64, 128, 2}})
    addPlans(plans, tile, shape, steps, units / tile.blocks, 1);

  // Rows that start in the middle of a 32-byte sector are slower to fetch.
  const double perRow = blocksToCover(shape.k, 8) % 2 == 0 ? 74 : 118;
  return std::ranges::min(plans, {}, [&](const Plan& plan) {
    const Load load(plan, steps, units / plan.blocks);
    // The tensor cores and the copy engine work at the same time.
    const double step = std::max(plan.rows * (plan.columns + 20.0),
                                 perRow * (plan.rows + 1.0 * plan.columns / plan.blocks));
    const double adding = plan.cutTiles > 0 ? 150'000 + 0.033 * plan.partBytes() : 0;
    const double pairing = plan.blocks == 2 ? 87'000 : 0;
    return load.stepsInAll * step + 2.5 * load.pieces * plan.rows * plan.columns + adding + pairing;
  });
}

}  // namespace gpulab::matmul
