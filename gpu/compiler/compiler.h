// Compiles a kernel's source to PTX with NVRTC, and turns the compiler's errors into findings.
#pragma once

#include "gpu/device/kernel.h"
#include "gpu/simulator/finding.h"
#include "gpu/stop.h"

namespace gpulab::compiler {

// The file name that the compiled text has in error messages and line information.
constexpr auto sourceName = "kernel.cu";
constexpr int mostSeconds = 20;
constexpr qint64 mostBytes = qint64{1} << 30;

struct Compiled {
  Ptx ptx{};
  QByteArray machineCode{};  // Only if it was asked for, and NVRTC knows that GPU.
  QList<Finding> errors{};
  int firstHostLine = 0;  // The first line of the host functions that were removed, or 0.
};

// Runs NVRTC in a child process, since a few lines of macros can take it minutes and gigabytes.
// Throws Error if NVRTC is missing.
Compiled compile(const QString& source, const Stop& stop, const QStringList& options = {});

// Pass this option, followed by a compute capability, to get machine code as well. Unlike PTX,
// machine code also loads on a driver that is older than the toolkit.
constexpr auto machineCodeOption = "-arch=sm_";

// The child is this same program. Call this first in main(), and exit with what it returns.
std::optional<int> serveIfAsked(int argc, char** argv);

constexpr auto childFlag = "--compile-kernel";
constexpr int noNvrtcStatus = 3;

}  // namespace gpulab::compiler
