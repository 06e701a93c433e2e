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
  QStringList sources{};          // As typed. Unless it is confined, objects and archives too.
  std::optional<QString> text{};  // An editor's, in place of what the first source holds.
  QString folder{};               // Where relative paths start, and an unconfined program works.
  QStringList nvccOptions{}, arguments{};
  Confinement confinement = Confinement::Full;
  std::optional<RealGpu> gpu{};  // In place of the simulator.
  CheckLevel check = CheckLevel::Auto;
  QList<SourceLine> watchedLines{};
  std::optional<int> keepsLaunchesFrom{};  // For the debugger.
  bool keepsSources = false;
  bool sharesFolder =
      false;  // So the .cu files beside it are other people's, and not to be included.

  // Without these, the program has the terminal's standard input, or its output.
  std::optional<QByteArray> input = QByteArray();
  std::optional<qint64> mostOutput = confined::outputBytes;

  bool operator==(const ProgramRequest&) const = default;
};

// They may be called on any thread.
struct ProgramListener {
  FindingListener found{};
  std::function<void(const QByteArray&, bool isError)> printed{};
  std::function<void()> started{};
  LaunchListener progressed{};
  std::function<void(const ThreadState&)> watched{};
  sim::Observer* counter = nullptr;
  std::function<Reading()> readSensor{};  // Of the GPU that is profiled.
};

// Builds it, unless it is unchanged, and runs it. A stop during the run ends the program and keeps
// what was found until then; one during the build throws Stopped. Throws Error.
ProgramLog runProgram(const ProgramRequest& request, const Stop& stop = {},
                      const ProgramListener& listener = {});

// The sources, and the headers that they include from their own folders or below. Throws Error.
QMap<QString, QByteArray> filesOf(const ProgramRequest& request);

// For a program that `gpulab nvcc` built, and that has started this process to be its GPU. Returns
// false if that program speaks another version of the protocol.
bool serveParent(const ProgramListener& listener, CheckLevel check);

}  // namespace gpulab::programs
