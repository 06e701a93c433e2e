// One interface for an answer that is ready to be tried on test cases, whether it is an
// experiment's kernel, an exercise's kernel or host code.
#pragma once

#include "gpu/run/check.h"
#include "gpu/simulator/analyses/effort.h"

namespace gpulab {

// How the host code of an exercise is built and run.
struct AttemptOptions {
  Stop stop{};
  programs::Confinement confinement = programs::Confinement::Full;
  std::optional<programs::RealGpu> gpu{};  // In place of the simulator.
  bool keepsLaunches = false;              // For the debugger.
};

// The first thing that is wrong with an answer's outputs.
struct Fault {
  Finding finding;
  QString array{};
  qint64 offset = 0;  // In bytes.
};
// Finds the first fault in an answer's outputs. Pass an empty Judge to get the outputs without
// judging them.
using Judge = std::function<std::optional<Fault>(const Arrays& outputs)>;

struct Attempt {
  Check check{};  // Its findings, counts, data and launches.
  Arrays outputs{};
  Costs costs{};
  QSet<QString> launched{};  // The kernels that host code ran.
};

struct CompiledAnswer {
  // If there are errors, it cannot be tried.
  QList<Finding> errors{};
  int firstHostLine = 0;
  compiler::Signature signature{};
  std::function<Attempt(const Case&, const Judge&)> attempt{};
};

// These throw Error. The CompiledAnswer keeps references to the arguments, which must outlive it.
CompiledAnswer experimentKernel(const KernelFile& file, const AttemptOptions& setting);
CompiledAnswer exerciseKernel(const KernelFile& file, const AnswerKey& key,
                              const AttemptOptions& setting);
CompiledAnswer hostSolution(const KernelFile& file, const AnswerKey& key,
                            const AttemptOptions& setting);

inline CompiledAnswer compileAnswer(const KernelFile& file, const AnswerKey& key,
                                    const AttemptOptions& setting) {
  if (!file.custom()) return experimentKernel(file, setting);
  return file.form() == Exercise::Form::Kernel ? exerciseKernel(file, key, setting)
                                               : hostSolution(file, key, setting);
}

inline Costs costsOf(const Counters& counters, const sim::Effort& effort) {
  Costs costs{{"steps", effort.steps()}, {"atomic_sectors", effort.atomicSectors()}};
  for (const char* name : {"sectors", "wavefronts", "atomics"})
    costs[name] = limitedCount(name, counters);
  return costs;
}

// -G splits a vector access, such as an int2, into scalar ones, so only the optimised build shows
// that its address is misaligned.
inline bool showsMisalignment(const QList<Finding>& optimised, const QList<Finding>& debug) {
  return !optimised.isEmpty() && optimised.first().kind() == FindingKind::Misaligned &&
         (debug.isEmpty() || !explainsMisalignment(debug.first().kind()));
}

// Enough steps for a single thread to do the whole job, yet few enough to stop an endless loop
// within seconds.
inline qint64 stepLimitFor(double work) {
  return static_cast<qint64>(std::min(5e6 + 40 * work, 1e8));
}

}  // namespace gpulab
