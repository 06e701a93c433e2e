#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gpu/experiments/parameters.h"
#include "gpu/stop.h"

namespace gpulab {

class Instance;

enum class Role {
  Cpu,
  Kernel,
  Library,
  Ceiling,  // Does a simpler job, to show the hardware's limit.
  Mistake,  // Wrong on purpose; runs only when chosen.
};

// The count that shows why a step is faster than the one before. The simulator gives all but the
// launch. The last three are totals.
enum class Metric {
  None,
  Launch,
  SectorsPerWrite,
  PassesPerRead,
  LoadsPerWarp,
  GlobalLoads,
  SharedReads,
  Barriers
};

// One step of a ladder.
struct Variant {
  QString id;
  Role role;
  Text name;
  Text idea;  // What it adds to the step before.
  Text why;   // Why that is faster, or what is wrong with it.
  QString source;
  QString previous{};
  QString reducedPrecision{};  // Such as "BF16". These never stand for the GPU in a headline.
  bool advanced = false;       // Folded away in the window.
  int capability = 50;
  bool onlyThatCapability = false;
  // The effort beyond which it takes minutes: in all, or for each CPU thread or compute unit.
  double slowAbove = 0;
  bool threaded = false;
  bool explodes = false;  // Beyond that it would never end, so it is not run even when named.
  bool tensorCores = false;
  QString header{};  // Shown beside its source, which includes it or is launched by it.
  bool prints = false;
  QString library = "cuBLAS";  // What Role::Library needs.
  Metric metric = Metric::None;
  Parameters traceAt{};  // If a block covers more than the experiment's own size for watching.

  bool onlyOpenCl() const { return source.endsWith(".cl"); }
};

// A time that others measured, to set beside a variant's or to stand under its own name.
struct Published {
  QString variant;
  double milliseconds;
  Text name = nullptr;
};

struct Preset {
  QString id;
  Text name;
  Parameters values{};
  bool swept = false;  // A sweep of the size is recorded from it.
  Text publishedOn = nullptr;
  std::vector<Published> published{};
};

// A line of `gpulab bench`: our speed over the peer's or, with no peer, our work a second.
struct Benchmark {
  QString ratio, preset, ours, peer{};
  // With several changes to the preset, `ratio` is their geometric mean. Either name may be empty.
  QList<Parameters> cases{};
  QString worstRatio{};
};

// How a kernel of the ladder becomes a user's file, and a whole program.
struct Recipe {
  QString variant;
  QString settings;             // For the first line.
  QString program = "program";  // host/NAME.cu.in, or empty if it has none.
  QString grid{}, block{};      // As C++, if the settings give no launch.
};

// Stands for the user's kernel, in any experiment. It is in no ladder.
const Variant& userVariant();
inline bool isUserVariant(const QString& variant) { return variant == userVariant().id; }

enum class WorkUnit { Flop, Byte, Number };

struct Demand {
  double work;  // In the experiment's WorkUnit.
  qint64 hostBytes, deviceBytes;
  double simulatorLoad = 0;  // Up to 1, it checks every block of each kernel in a second or so.
  int groupSize = 0;         // The largest that the parameters ask of these variants,
  QString groupField{};      // and the parameter that does.
};

// Bytes of global memory, worked out from the size.
struct GlobalTraffic {
  double least;                   // Each input read once, and each output written once.
  std::optional<double> asked{};  // What the kernel asks for, where that is known to be more.
};

struct Experiment {
  QString id;
  Text name, lesson;
  WorkUnit unit;
  std::vector<Parameter> parameters;
  std::vector<Preset> presets;  // The first is the default.
  std::vector<Variant> variants;
  std::vector<Benchmark> benchmarks;

  QString sizeKey = "size";
  QString entry = id;  // Its kernels' name.
  // What a user's kernel must look like, and its parameters unless the file sets others.
  QString signature{};
  Parameters checkAt{};
  QList<Parameters> awkward{};  // Also tried, if its launch follows the size.
  bool seedable = false;        // prepare() takes input=random, even if no parameter offers it.
  bool takesPixels =
      false;  // With input=own it computes on a picture, and does not just move its cells.
  std::vector<Recipe> recipes{};
  // The sizes to which a large instance is cut down for the Threads page, and for counting.
  Parameters traceAt{}, countAt{};

  // Optional. Brings values that depend on each other into line, or throws.
  void (*settle)(Parameters& values, const Parameters& changed) = nullptr;
  // Optional. A small random instance to verify on, where the chosen input could hide a fault.
  std::optional<Parameters> (*randomTwin)(const Parameters&) = nullptr;
  Demand (*demand)(const Parameters&, const std::vector<const Variant*>&) = nullptr;
  // Optional. What Variant::slowAbove limits, where that is not simply the work.
  double (*effort)(const Parameters&, const Variant&) = nullptr;
  // Optional, for the roofline. Otherwise the least is what Demand puts on the device.
  GlobalTraffic (*traffic)(const Parameters&, const Variant&) = nullptr;
  std::unique_ptr<Instance> (*prepare)(const Parameters&, const Stop&) = nullptr;

  // These throw an Error that lists the choices.
  const Parameter& parameter(const QString& key) const;
  const Variant& step(const QString& variantId) const;
  const Variant& variant(const QString& variantId) const;  // A step, or the user's kernel.
  const Preset& preset(const QString& presetId) const;

  // The ladder, and then the user's kernel.
  std::vector<const Variant*> withUserKernel() const;
  // Everything but the mistakes.
  QStringList defaultVariants() const;
  double work(const Parameters& values) const { return demand(values, {}).work; }
  double effortOf(const Parameters& values, const Variant& which) const {
    return effort ? effort(values, which) : work(values);
  }

  // A complete, valid set of values. An empty id means the default preset.
  Parameters valuesOf(const QString& presetId) const;
  Parameters change(Parameters values, const Parameters& typed) const;
  const Preset* presetWith(const Parameters& values) const;
};

const std::vector<Experiment>& experiments();
const Experiment& experimentNamed(const QString& id);

}  // namespace gpulab
