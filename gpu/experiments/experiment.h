// The description of an experiment: its parameters, presets, benchmarks and "ladder", the list of
// variants in which each step adds one idea. Forms, charts and --help are built from it.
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

// The figure that explains why a step is faster than the one before. All but Launch are counted by
// the simulator. The last three are totals rather than averages.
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
  // The format, such as "BF16", if below FP32. Such a variant never counts as the best GPU result.
  QString reducedPrecision{};
  bool advanced = false;  // Folded away in the window.
  int capability = 50;
  bool onlyThatCapability = false;
  // Above this Experiment::effortOf() the variant takes minutes, and is skipped by default. If
  // `threaded`, the limit is per CPU thread or compute unit. 0 means no limit.
  double slowAbove = 0;
  bool threaded = false;
  // Above `slowAbove` it would never finish, so it is skipped even with Request::runSlow.
  bool explodes = false;
  bool tensorCores = false;
  // A second file for the Code page: a header that the source includes, or the host code that
  // launches it.
  QString header{};
  bool prints = false;
  QString library = "cuBLAS";  // What Role::Library needs.
  Metric metric = Metric::None;
  // Overrides Experiment::traceAt, for a kernel whose block covers more than that size.
  Parameters traceAt{};

  bool onlyOpenCl() const { return source.endsWith(".cl"); }
};

// A time from the literature, shown beside `variant` or, if that is empty, under `name`.
struct Published {
  QString variant;
  double milliseconds;
  Text name = nullptr;
};

struct Preset {
  QString id;
  Text name;
  Parameters values{};
  bool swept = false;  // The recordings include a size sweep from this preset.
  Text publishedOn = nullptr;
  std::vector<Published> published{};
};

// A line of `gpulab bench`, named `ratio`: the speed of variant `ours` relative to `peer` or, with
// no peer, its work per second.
struct Benchmark {
  QString ratio, preset, ours, peer{};
  // Each case overrides some of the preset's values. `ratio` then names the geometric mean over the
  // cases, and `worstRatio` the lowest. Either name may be empty.
  QList<Parameters> cases{};
  QString worstRatio{};
};

// How a kernel of the ladder becomes a user's file, and a whole program.
struct Recipe {
  QString variant;
  QString settings;             // For the first line.
  QString program = "program";  // host/NAME.cu.in, or empty if it has none.
  QString grid{}, block{};      // C++ expressions, used if `settings` gives no launch.
};

// Stands for the user's kernel, in any experiment. It is in no ladder.
const Variant& userVariant();
inline bool isUserVariant(const QString& variant) { return variant == userVariant().id; }

enum class WorkUnit { Flop, Byte, Number };

struct Demand {
  double work;  // In the experiment's WorkUnit.
  qint64 hostBytes, deviceBytes;
  // At a load of 1, the simulator checks every block of a kernel in about a second.
  double simulatorLoad = 0;
  int groupSize = 0;     // The largest block (work-group) that these variants would launch.
  QString groupField{};  // The key of the parameter that sets `groupSize`.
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
  QString entry = id;  // The function name that its kernels share.
  // The signature that a user's kernel must have, and the default parameters for checking it.
  QString signature{};
  Parameters checkAt{};
  // Edge-case sizes, also checked if the kernel's grid follows the size.
  QList<Parameters> edgeCaseSizes{};
  bool seedable = false;  // prepare() takes input=random, even if no parameter offers it.
  // With input=own it computes on the picture's pixels. Otherwise it runs on indices into the
  // user's matrix (see gpu/run/relabel.h).
  bool takesPixels = false;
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
  // Optional, for the roofline. Without it, the least traffic is Demand::deviceBytes.
  GlobalTraffic (*traffic)(const Parameters&, const Variant&) = nullptr;
  std::unique_ptr<Instance> (*prepare)(const Parameters&, const Stop&) = nullptr;

  // These throw an Error that lists the choices.
  const Parameter& parameter(const QString& key) const;
  const Variant& step(const QString& variantId) const;
  const Variant& variant(const QString& variantId) const;  // A step, or the user's kernel.
  const Preset& preset(const QString& presetId) const;

  // The ladder, and then the user's kernel.
  std::vector<const Variant*> withUserKernel() const;
  // The ids of all variants except the mistakes.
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
