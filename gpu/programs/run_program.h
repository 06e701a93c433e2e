// The entry point for whole programs: builds a user's CUDA program, and runs it on the simulator or
// a real GPU.
#pragma once

#include "gpu/programs/confinement.h"
#include "gpu/programs/reporter.h"
#include "gpu/stop.h"

namespace gpulab::programs {

struct RealGpu {
  int index = 0, capability = 0;
  QString name{};
  bool isProfiled = false;

  bool operator==(const RealGpu&) const = default;
};

struct ProgramRequest {
  QStringList sources{};  // Paths as typed. An unconfined build takes objects and archives too.
  std::optional<QString> text{};  // Unsaved text that replaces the first source's contents.
  QString folder{};               // Where relative paths start, and an unconfined program works.
  QStringList nvccOptions{}, arguments{};
  Confinement confinement = Confinement::Full;
  std::optional<RealGpu> gpu{};  // In place of the simulator.
  CheckLevel check = CheckLevel::Auto;
  QList<SourceLine> watchedLines{};
  std::optional<int> keepsLaunchesFrom{};  // For the debugger.
  bool keepsSources = false;
  bool sharesFolder =
      false;  // The .cu files beside the source are other people's, and may not be included.

  // If `input` is absent, the program inherits our standard input. If `mostOutput` is absent, it
  // inherits our output, which is then not captured.
  std::optional<QByteArray> input = QByteArray();
  std::optional<qint64> mostOutput = confined::outputBytes;

  bool operator==(const ProgramRequest&) const = default;
};

// The callbacks may run on any thread.
struct ProgramListener {
  FindingListener found{};
  std::function<void(const QByteArray&, bool isError)> printed{};
  std::function<void()> started{};
  LaunchListener progressed{};
  std::function<void(const ThreadState&)> watched{};
  sim::Observer* counter = nullptr;
  std::function<Reading()> readSensor{};  // Reads the sensor of the GPU that is profiled.
};

// Builds the program, unless it is in the cache, and runs it. A stop during the run ends the
// program and keeps what was found until then; a stop during the build throws Stopped. Throws
// Error.
ProgramLog runProgram(const ProgramRequest& request, const Stop& stop = {},
                      const ProgramListener& listener = {});

// The sources, and the headers that they include from their own folders or below. Throws Error.
QMap<QString, QByteArray> filesOf(const ProgramRequest& request);

// For a program that `gpulab nvcc` built, and that has started this process to be its GPU. Returns
// false if that program speaks another version of the protocol.
bool serveParent(const ProgramListener& listener, CheckLevel check);

}  // namespace gpulab::programs
