#pragma once

#include "gpu/device/kernel.h"
#include "gpu/simulator/finding.h"
#include "gpu/stop.h"

namespace gpulab::compiler {

// What line information calls the text that is compiled.
constexpr auto sourceName = "kernel.cu";
constexpr int mostSeconds = 20;
constexpr qint64 mostBytes = qint64{1} << 30;

struct Compiled {
  Ptx ptx{};
  QByteArray machineCode{};  // Only if it was asked for, and NVRTC knows that GPU.
  QList<Finding> errors{};
  int firstHostLine = 0;  // Of the host code that was set aside, if any.
};

// Runs NVRTC in a child process, since a few lines of macros can take it minutes and gigabytes.
// Throws Error if NVRTC is missing.
Compiled compile(const QString& source, const Stop& stop, const QStringList& options = {});

// The option that adds machine code, which a driver older than the toolkit can load too.
constexpr auto machineCodeOption = "-arch=sm_";

// The child is this same program. Call this first in main(), and exit with what it returns.
std::optional<int> serveIfAsked(int argc, char** argv);

constexpr auto childFlag = "--compile-kernel";
constexpr int noNvrtcStatus = 3;

}  // namespace gpulab::compiler
