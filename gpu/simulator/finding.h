#pragma once

#include <QVariantMap>
#include <optional>

#include "gpu/launch.h"

namespace gpulab {

// Causes come before their effects.
enum class FindingKind {
  CompileError,
  InvalidLaunch,
  Unsupported,
  OutOfBounds,
  Misaligned,
  BarrierDivergence,
  Race,
  UninitializedRead,
  StepLimit,
  UnwrittenOutput,
  WrongResult,
};

// Grouped by kind, in the same order. Each has a name in result files and a sentence in ui/text.
enum class Cause {
  CompilerMessage,
  CompilerGaveUp,
  StaticSharedTooLarge,

  WrongSignature,
  TooManyThreads,
  BadDimension,
  SharedTooLarge,

  UnknownInstruction,
  TooLargeToSimulate,

  ReadOutside,
  WriteOutside,
  WildAddress,
  ConstantWritten,
  StackOverflow,

  Misaligned,

  DifferentBarriers,
  BarrierSkipped,
  LanesMissing,
  LaneOutsideMask,
  EarlyExit,

  ReadAfterWrite,
  WriteAfterRead,
  WriteAfterWrite,

  UnsetMemory,
  UnsetVariable,
  CopyNotAwaited,
  IdleLaneRead,
  DivisionByZero,

  StepLimit,

  Unwritten,

  Aborted,
  WrongCells,
  OverLimit,  // Of an exercise.
};

constexpr FindingKind kindOf(Cause cause) {
  using enum FindingKind;
  if (cause < Cause::WrongSignature) return CompileError;
  if (cause < Cause::UnknownInstruction) return InvalidLaunch;
  if (cause < Cause::ReadOutside) return Unsupported;
  if (cause < Cause::Misaligned) return OutOfBounds;
  if (cause < Cause::DifferentBarriers) return Misaligned;
  if (cause < Cause::ReadAfterWrite) return BarrierDivergence;
  if (cause < Cause::UnsetMemory) return Race;
  if (cause < Cause::StepLimit) return UninitializedRead;
  if (cause < Cause::Unwritten) return StepLimit;
  return cause < Cause::Aborted ? UnwrittenOutput : WrongResult;
}

// One thread at one point of a simulation.
struct Site {
  int line = 0;
  Dim3 block{0, 0, 0}, thread{0, 0, 0};
  qint64 step = 0;  // Instructions that all warps had run by then.

  bool operator==(const Site&) const = default;
};

struct Finding {
  Cause cause;
  QVariantMap details{};
  std::optional<Site> site{};
  // The other side of a race, or where an undefined value came to matter.
  std::optional<Site> other{};
  QString cell{};    // Such as "tile[3][4]", or an address.
  int hostLine = 0;  // Where no thread is involved.

  FindingKind kind() const { return kindOf(cause); }
  // 0 when there is none.
  int line() const { return site ? site->line : hostLine; }
  bool operator==(const Finding&) const = default;
};

}  // namespace gpulab
