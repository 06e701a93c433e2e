#include "gpu/experiments/transpose/transpose.h"

#include "gpu/experiments/transpose/transpose_instance.h"

namespace gpulab::transpose {
namespace {

constexpr qint64 largestSide = 32768;  // Keeps every index inside an int.
constexpr qint64 largestBlock = 1024;

void settle(Parameters& values, const Parameters& changed) {
  const int threads = values["block_width"].toInt() * values["block_height"].toInt();
  if (threads > largestBlock)
    throw Error(Code::BlockTooLarge, {{key::threads, threads}, {key::maximum, largestBlock}});

  // The puzzle has a fixed size. Choosing it sets the size, and choosing a size switches back to
  // the counting input.
  for (const char* key : {"width", "height"}) {
    if (changed.value("input") == "puzzle") {
      if (changed.contains(key) && changed[key].toInt() != puzzleSide) {
        throw Error(Code::FixedSize, {{key::field, key}, {key::size, puzzleSide}});
      }
      values[key] = QString::number(puzzleSide);
    } else if (changed.contains(key) && !changed.contains("input")) {
      values["input"] = "counting";
    }
  }
}

Demand demand(const Parameters& values, const std::vector<const Variant*>& variants) {
  const qint64 bytes = 4 * values["width"].toLongLong() * values["height"].toLongLong();
  const bool floatCopy = std::ranges::count(variants, Role::Library, &Variant::role) > 0;
  // The simulator runs whole blocks of whole warps, however few of their threads have a cell.
  const auto threads = [&](int x, int y) {
    return 32.0 * blocksToCover(x * y, 32) * blocksToCover(values["width"].toInt(), x) *
           blocksToCover(values["height"].toInt(), y);
  };
  const int across = values["block_width"].toInt(), down = values["block_height"].toInt();
  const double most = std::max(threads(64, 64), threads(across, down));
  const bool usesBlock = includes(variants, "naive") || includes(variants, "one-row-launch");
  return {.work = 2.0 * bytes,
          .hostBytes = (floatCopy ? 3 : 2) * bytes,
          .deviceBytes = 2 * bytes,
          .simulatorLoad = most / (2048 * 2048),
          .groupSize = usesBlock ? across * down : 0,
          .groupField = across >= down ? "block_width" : "block_height"};
}

// Only the naive kernel moves more than the minimum. Its writes share a sector only among the lanes
// of a warp that lie in one column of the block.
GlobalTraffic traffic(const Parameters& values, const Variant& variant) {
  const double cells = values["width"].toDouble() * values["height"].toDouble();
  if (variant.id != "naive" || values["height"].toInt() < 8) return {8 * cells};
  const int across = values["block_width"].toInt();
  const int down = std::min(values["block_height"].toInt(), std::max(1, 32 / across));
  return {8 * cells, cells * (32.0 / std::min(across, 8) + 32.0 / std::min(down, 8))};
}

std::unique_ptr<Instance> prepare(const Parameters& values, const Stop& stop) {
  return std::make_unique<TransposeInstance>(values, stop);
}

Parameter blockSide(const QString& key, Text label, const QString& initial) {
  return {.key = key,
          .label = label,
          .initial = initial,
          .minimum = 1,
          .maximum = largestBlock,
          .secondary = true};
}

}  // namespace

Experiment experiment() {
  return {
      .id = "transpose",
      .name = QT_TRANSLATE_NOOP("Experiments", "Matrix transpose"),
      .lesson = QT_TRANSLATE_NOOP("Experiments", "Coalesce memory access"),
      .unit = WorkUnit::Byte,
      .parameters = {{.key = "width",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Width"),
                      .minimum = 1,
                      .maximum = largestSide},
                     {.key = "height",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Height"),
                      .minimum = 1,
                      .maximum = largestSide},
                     {.key = "size",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Size"),
                      .minimum = 1,
                      .maximum = largestSide,
                      .shorthandFor = {"width", "height"},
                      .secondary = true},
                     {.key = "input",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Input"),
                      .initial = "counting",
                      .choices = {{"counting", QT_TRANSLATE_NOOP("Experiments", "Counting up")},
                                  {"puzzle", QT_TRANSLATE_NOOP("Experiments", "The puzzle")},
                                  {"own", QT_TRANSLATE_NOOP("Experiments", "Your matrix")}},
                      .secondary = true},
                     blockSide("block_width", QT_TRANSLATE_NOOP("Experiments", "Block width"),
                               "32"),
                     blockSide("block_height", QT_TRANSLATE_NOOP("Experiments", "Block height"),
                               "8")},
      .presets =
          {{.id = "classic",
            .name = QT_TRANSLATE_NOOP("Experiments", "Classic 5×5"),
            .values = {{"input", "puzzle"}},
            .swept = true},
           {"small", QT_TRANSLATE_NOOP("Experiments", "Small 12×7"), widthAndHeight(12, 7)},
           {"medium", QT_TRANSLATE_NOOP("Experiments", "Medium 2048"), widthAndHeight(2048, 2048)},
           {"large", QT_TRANSLATE_NOOP("Experiments", "Large 8192"), widthAndHeight(8192, 8192)},
           {"odd", QT_TRANSLATE_NOOP("Experiments", "Odd 8191×8193"), widthAndHeight(8191, 8193)},
           {"huge", QT_TRANSLATE_NOOP("Experiments", "Huge 16384"), widthAndHeight(16384, 16384)}},
      .variants = variantsOf(ladder()),
      .benchmarks = {{"transpose_vs_copy", "large", "tuned", "copy"},
                     {"transpose_vs_geam", "large", "tuned", "cublas"},
                     {"transpose_odd_vs_copy", "odd", "aligned-writes", "copy"}},
      .signature = "__global__ void transpose(const int* in, int* out, int width, int height)",
      .checkAt = widthAndHeight(32, 32),
      .edgeCaseSizes = {widthAndHeight(67, 35), widthAndHeight(5, 131), widthAndHeight(263, 3),
                        widthAndHeight(1, 1)},
      .seedable = true,
      .recipes = {{"naive", "cover=32,8 block=32,8"},
                  {"one-row-launch", "width=5 height=5 input=puzzle grid=1 block=25"},
                  {"shared-tile", "cover=32,32 block=32,8"},
                  {"padded-tile", "cover=32,32 block=32,8"},
                  {"tuned", "like=tuned", "program", "(height + 63) / 64, (width + 63) / 64",
                   "64, 8"},
                  {"aligned-writes", "like=aligned-writes", "program",
                   "(height + 7 + 63) / 64, (width + 63) / 64", "64, 8"}},
      .traceAt = widthAndHeight(32, 32),
      .countAt = widthAndHeight(256, 256),
      .settle = settle,
      .demand = demand,
      .traffic = traffic,
      .prepare = prepare,
  };
}

}  // namespace gpulab::transpose
