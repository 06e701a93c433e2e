#include "gpu/experiments/convolution/convolution.h"

#include "gpu/experiments/convolution/convolution_instance.h"

namespace gpulab::convolution {
namespace {

constexpr qint64 largestSide = 32768;  // Keeps every index inside an int.

// The user's picture has a fixed size, so choosing another size switches back to the landscape.
void settle(Parameters& values, const Parameters& changed) {
  if ((changed.contains("width") || changed.contains("height")) && !changed.contains("input"))
    values["input"] = "scene";
}

Demand demand(const Parameters& values, const std::vector<const Variant*>&) {
  const int width = values["width"].toInt();
  const int height = values["height"].toInt();
  const qint64 bytes = qint64{8} * width * height;
  // The simulator runs whole blocks, however few of their threads have a pixel.
  const double threads = 256.0 * blocksToCover(width, 32) * blocksToCover(height, 8);
  return {.work = 1.0 * bytes,
          .hostBytes = bytes,
          .deviceBytes = bytes,
          .simulatorLoad = threads / (512 * 512)};
}

std::unique_ptr<Instance> prepare(const Parameters& values, const Stop& stop) {
  return std::make_unique<ConvolutionInstance>(values, stop);
}

}  // namespace

Experiment experiment() {
  return {
      .id = "convolution",
      .name = QT_TRANSLATE_NOOP("Experiments", "Convolution"),
      .lesson = QT_TRANSLATE_NOOP("Experiments", "Share with the neighbours"),
      .unit = WorkUnit::Byte,
      .parameters = {{.key = "size",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Size"),
                      .minimum = 1,
                      .maximum = largestSide,
                      .shorthandFor = {"width", "height"}},
                     {.key = "filter",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Filter"),
                      .initial = "emboss",
                      .choices = {{"emboss", QT_TRANSLATE_NOOP("Experiments", "Emboss")},
                                  {"blur", QT_TRANSLATE_NOOP("Experiments", "Blur")},
                                  {"sharpen", QT_TRANSLATE_NOOP("Experiments", "Sharpen")},
                                  {"edges", QT_TRANSLATE_NOOP("Experiments", "Edges")}}},
                     {.key = "width",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Width"),
                      .minimum = 1,
                      .maximum = largestSide,
                      .secondary = true},
                     {.key = "height",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Height"),
                      .minimum = 1,
                      .maximum = largestSide,
                      .secondary = true},
                     {.key = "input",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Input"),
                      .initial = "scene",
                      .choices = {{"scene", QT_TRANSLATE_NOOP("Experiments", "A landscape")},
                                  {"own", QT_TRANSLATE_NOOP("Experiments", "Your picture")}},
                      .secondary = true}},
      .presets = {{.id = "classic",
                   .name = QT_TRANSLATE_NOOP("Experiments", "Classic 1024"),
                   .values = widthAndHeight(1024, 1024),
                   .swept = true},
                  {"small",
                   QT_TRANSLATE_NOOP("Experiments", "Small 64, blurred"),
                   {{"size", "64"}, {"filter", "blur"}}},
                  {"large", QT_TRANSLATE_NOOP("Experiments", "Large 8192"),
                   widthAndHeight(8192, 8192)}},
      .variants = variantsOf(ladder()),
      .benchmarks = {{"convolution_vs_copy", "large", "patches", "copy"}},
      .entry = "convolve",
      .signature =
          "__global__ void convolve(const float* in, const float* filter, float* out, int width, "
          "int height)",
      .checkAt = widthAndHeight(64, 32),
      .edgeCaseSizes = {widthAndHeight(37, 21), widthAndHeight(3, 70), widthAndHeight(132, 5),
                        widthAndHeight(1, 1)},
      .seedable = true,
      .takesPixels = true,
      .recipes = {{"naive", "cover=32,8 block=32,8"},
                  {"constant", "like=constant cover=32,8 block=32,8", "constant"},
                  {"halo", "like=halo cover=32,8 block=32,8", "constant"},
                  {"patches", "like=patches cover=128,32 block=32,4", "constant"}},
      .traceAt = widthAndHeight(32, 16),
      .countAt = widthAndHeight(128, 64),
      .settle = settle,
      .demand = demand,
      .prepare = prepare,
  };
}

}  // namespace gpulab::convolution
