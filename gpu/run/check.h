#pragma once

#include "gpu/device/sim/trace.h"
#include "gpu/exercises/kernel_file.h"
#include "gpu/results/report.h"

namespace gpulab {

struct Check {
  Profile profile{};     // Counted at the stated size. Findings are of the first size that has any.
  bool counted = false;  // Not if the kernel did not run to its end.
  int sizes = 0;         // How many were tried.
  int firstHostLine = 0;  // Of the host code that was set aside, if any.
  Report report{};        // The data of the size that has the findings, or else of the stated one.

  bool clean() const { return profile.findings.isEmpty(); }
};

// Compiles a user's kernel and simulates each of its sizes twice: with -G for the findings, and
// optimised for the counts. A trace shows the first if there are findings, else the second.
// Throws Error.
Check checkKernel(const KernelFile& file, const Stop& stop = {}, Trace* trace = nullptr);

// Only an experiment has a size worth timing. What the simulator cannot run, a GPU may.
bool mayRunOnGpu(const KernelFile& file, const Check& check);

// With its reference's outputs filled in. Throws Error if that kernel has a finding.
Exercise solve(const Exercise& exercise, const Stop& stop = {});

// The count that an exercise's limit of this name applies to.
qint64 limitedCount(const QString& name, const Counters& counters);

}  // namespace gpulab
