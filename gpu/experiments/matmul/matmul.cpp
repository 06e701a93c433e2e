#include "gpu/experiments/matmul/matmul.h"

#include "gpu/experiments/matmul/matmul_instance.h"

namespace gpulab::matmul {
namespace {

constexpr qint64 largestSide = 16384;

Parameter side(const QString& key, Text label) {
  return {.key = key, .label = label, .minimum = 1, .maximum = largestSide, .secondary = true};
}

// Neighbouring cells of the counting input differ by less than the tolerance, so a kernel could mix
// them up unnoticed. The small random twin keeps each side's remainder modulo 128, so that it
// exercises the same partial tiles.
std::optional<Parameters> randomTwin(const Parameters& values) {
  if (values["input"] == "random") return {};
  Parameters twin = values;
  twin["input"] = "random";
  for (const char* key : {"m", "n", "k"}) {
    const int length = values[key].toInt();
    twin[key] = QString::number(std::min(length, 256 + length % 128));
  }
  return twin;
}

Demand demand(const Parameters& values, const std::vector<const Variant*>& variants) {
  const qint64 m = values["m"].toInt();
  const qint64 n = values["n"].toInt();
  const qint64 k = values["k"].toInt();
  const qint64 matrices = 4 * (m * k + k * n + m * n);
  // The simulator runs whole tiles, however little of them the matrices fill.
  const auto padded = [](qint64 side, int tile) {
    return 1.0 * tile * blocksToCover(static_cast<int>(side), tile);
  };
  const int tile = values["tile"].toInt();
  const bool rounds =
      std::ranges::any_of(variants, [](const Variant* each) { return takesBf16(*each); });
  qint64 scratch = 0;
  for (const Variant* each : variants) scratch = std::max(scratch, scratchBytesOf(*each, m, n, k));
  const bool usesTile = includes(variants, "naive") || includes(variants, "tiled");
  return {.work = 2.0 * m * n * k,
          .hostBytes = matrices + 8 * m * n + (rounds ? 2 * (m + n) * bf16Pitch(k) : 0),
          .deviceBytes = matrices + scratch,
          .simulatorLoad = padded(m, 64) * padded(n, 128) * padded(k, 32) / (384.0 * 384 * 384),
          .groupSize = usesTile ? tile * tile : 0,
          .groupField = "tile"};
}

// Each tile of C asks for its rows of A and its columns of B.
GlobalTraffic traffic(const Parameters& values, const Variant& variant) {
  const int m = values["m"].toInt(), n = values["n"].toInt(), tile = values["tile"].toInt();
  const double bytesInRow = values["k"].toDouble() * (takesBf16(variant) ? 2 : 4),
               output = 4.0 * m * n;
  const double least = bytesInRow * (m + n) + output;
  // For these variants the tile size is unknown or depends on the GPU, so give only the minimum.
  if (variant.role == Role::Library || isUserVariant(variant.id) ||
      variant.source.contains("any_shape"))
    return {least};
  const Dim3 cells = variant.id == "naive"   ? Dim3{1, 1}
                     : variant.id == "tiled" ? Dim3{tile, tile}
                     : takesBf16(variant)    ? Dim3{256, 128}
                     : variant.tensorCores   ? Dim3{128, 128}
                                             : Dim3{128, 64};
  const double tiles =
      bytesInRow * (1.0 * m * blocksToCover(n, cells.x) + 1.0 * n * blocksToCover(m, cells.y));
  // Splitting reads the inputs once, and writes twice as much.
  return {least,
          output + (variant.id == "split-tf32" ? 2 * tiles + 3 * bytesInRow * (m + n) : tiles)};
}

Parameters shapeOf(int m, int n, int k) {
  return {{"m", QString::number(m)}, {"n", QString::number(n)}, {"k", QString::number(k)}};
}

// Only the FP32 benchmark adds 4097³. In BF16 that shape would flatter our kernel, because rows of
// odd length in C slow cuBLAS down severalfold.
QList<Parameters> shapesToCompare() {
  QList<Parameters> shapes{shapeOf(8192, 768, 3072), shapeOf(256, 256, 8192),
                           shapeOf(128, 8192, 4096)};
  for (const int length : {512, 1000, 1024, 2048, 3000, 8192})
    shapes << shapeOf(length, length, length);
  return shapes;
}

std::unique_ptr<Instance> prepare(const Parameters& values, const Stop& stop) {
  return std::make_unique<MatmulInstance>(values, stop);
}

}  // namespace

Experiment experiment() {
  return {
      .id = "matmul",
      .name = QT_TRANSLATE_NOOP("Experiments", "Matrix multiply"),
      .lesson = QT_TRANSLATE_NOOP("Experiments", "Reuse data"),
      .unit = WorkUnit::Flop,
      .parameters = {{.key = "size",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Size"),
                      .minimum = 1,
                      .maximum = largestSide,
                      .shorthandFor = {"m", "n", "k"}},
                     {.key = "input",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Input"),
                      .initial = "counting",
                      .choices = {{"counting", QT_TRANSLATE_NOOP("Experiments", "Counting up")},
                                  {"random", QT_TRANSLATE_NOOP("Experiments", "Random")}}},
                     side("m", QT_TRANSLATE_NOOP("Experiments", "Rows, m")),
                     side("n", QT_TRANSLATE_NOOP("Experiments", "Columns, n")),
                     side("k", QT_TRANSLATE_NOOP("Experiments", "Depth, k")),
                     {.key = "tile",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Tile size"),
                      .initial = "16",
                      .choices = {{"8"}, {"16"}, {"32"}},
                      .secondary = true}},
      .presets = {{.id = "classic",
                   .name = QT_TRANSLATE_NOOP("Experiments", "Classic 1024"),
                   .values = {{"size", "1024"}},
                   .swept = true},
                  {"tiny", QT_TRANSLATE_NOOP("Experiments", "Tiny 4×4"), {{"size", "4"}}},
                  {.id = "small",
                   .name = QT_TRANSLATE_NOOP("Experiments", "Small 256"),
                   .values = {{"size", "256"}, {"input", "random"}},
                   .swept = true},
                  {"large",
                   QT_TRANSLATE_NOOP("Experiments", "Large 4096"),
                   {{"size", "4096"}, {"input", "random"}}},
                  {"odd",
                   QT_TRANSLATE_NOOP("Experiments", "Odd 4097"),
                   {{"size", "4097"}, {"input", "random"}}},
                  {"deep",
                   QT_TRANSLATE_NOOP("Experiments", "Deep, k = 8192"),
                   {{"m", "256"}, {"n", "256"}, {"k", "8192"}, {"input", "random"}}},
                  {"waves",
                   QT_TRANSLATE_NOOP("Experiments", "Uneven waves 1536"),
                   {{"size", "1536"}, {"input", "random"}}}},
      .variants = variantsOf(ladder()),
      .benchmarks = {{"matmul_fp32_vs_cublas", "large", "last-wave", "cublas"},
                     {"matmul_split_vs_cublas_fp32", "large", "split-tf32", "cublas"},
                     {"matmul_bf16_vs_cublas", "large", "fitted-bf16", "cublas-bf16"},
                     {"matmul_fp32_shapes_vs_cublas", "large", "last-wave", "cublas",
                      shapesToCompare() + QList{shapeOf(4097, 4097, 4097)},
                      "matmul_fp32_worst_vs_cublas"},
                     {"matmul_bf16_shapes_vs_cublas", "large", "fitted-bf16", "cublas-bf16",
                      shapesToCompare(), "matmul_bf16_worst_vs_cublas"}},
      .signature =
          "__global__ void matmul(const float* a, const float* b, float* c, int m, int n, int k)",
      .checkAt = {{"size", "32"}, {"input", "random"}},
      .edgeCaseSizes = {{{"m", "35"}, {"n", "19"}, {"k", "21"}},
                        {{"m", "3"}, {"n", "131"}, {"k", "5"}},
                        {{"m", "131"}, {"n", "2"}, {"k", "37"}},
                        {{"size", "1"}}},
      .seedable = true,
      .recipes = {{"naive", "cover=16,16 block=16,16"},
                  {"tiled", "cover=16,16 block=16,16"},
                  {"register-tiles", "cover=128,64 block=128"},
                  {"wide-loads", "cover=128,64 block=128"},
                  {"double-buffered", "cover=128,64 block=128"},
                  {"async-copies", "cover=128,64 block=128"},
                  {"tensor-bf16", "like=tensor-bf16 cover=128,128 block=128"}},
      .traceAt = {{"m", "32"}, {"n", "32"}, {"k", "32"}},
      .countAt = {{"m", "64"}, {"n", "128"}, {"k", "64"}},
      .randomTwin = randomTwin,
      .demand = demand,
      .traffic = traffic,
      .prepare = prepare,
  };
}

}  // namespace gpulab::matmul
