#pragma once

#include <array>

namespace gpulab {

// Within one launch, causes come before their effects.
enum class FindingKind {
  CompileError,
  InvalidLaunch,
  Unsupported,
  FailedCall,
  HostPointer,
  DevicePointer,
  UseAfterFree,
  OutOfBounds,
  Misaligned,
  BarrierDivergence,
  Race,
  UninitializedRead,
  StepLimit,
  UnwrittenOutput,
  WrongResult,
  Unsynchronized,
  Crash,
  ResourceLimit,
  Warning,  // Legal, but almost surely a slip.
  Note,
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
  TooManyToCooperate,

  UnknownInstruction,
  TooLargeToSimulate,
  UnsupportedCall,

  BadArgument,
  OutOfMemory,
  WrongDirection,
  NotDeviceMemory,
  PastAllocation,
  BadPitch,
  NotASymbol,
  BadFree,
  DoubleFree,
  NoSuchDevice,
  BadHandle,
  EventNotRecorded,
  WrongMemoryKind,
  DuringCapture,
  CaptureUnjoined,
  BadLeadingDimension,

  HostPointer,

  DevicePointer,

  FreedInKernel,
  FreedOnHost,

  ReadOutside,
  WriteOutside,
  WildAddress,
  ConstantWritten,
  NoSuchTexture,
  StackOverflow,
  PastHostArray,

  Misaligned,

  DifferentBarriers,
  BarrierSkipped,
  LanesMissing,
  LaneOutsideMask,
  EarlyExit,

  ReadAfterWrite,
  WriteAfterRead,
  WriteAfterWrite,
  StreamRace,

  UnsetMemory,
  UnsetVariable,
  CopyNotAwaited,
  IdleLaneRead,
  DivisionByZero,
  UnsetOnHost,
  UnsetInLibrary,

  StepLimit,
  TooManyBlocks,

  Unwritten,

  Aborted,
  WrongCells,
  Rejected,  // By an exercise's checker.
  WrongOutput,
  NoLaunch,
  EndedEarly,
  OverLimit,  // Of an exercise.

  TouchedTooEarly,
  PrintfLost,

  HostCrash,

  TimeLimit,
  MemoryLimit,
  OutputLimit,

  CompilerWarning,
  Leak,
  MemsetValue,
  SharedAliases,
  ResultsOverwritten,
  PrintfArguments,
  GpuError,

  SimulatedTime,
  StandIn,
  NotProfiled,
  Sampled,
};

constexpr FindingKind kindOf(Cause cause) {
  using enum Cause;
  constexpr std::array firstOfEachKind{
      CompilerMessage, WrongSignature, UnknownInstruction, BadArgument,     HostPointer,
      DevicePointer,   FreedInKernel,  ReadOutside,        Misaligned,      DifferentBarriers,
      ReadAfterWrite,  UnsetMemory,    StepLimit,          Unwritten,       Aborted,
      TouchedTooEarly, HostCrash,      TimeLimit,          CompilerWarning, SimulatedTime};
  static_assert(firstOfEachKind.size() == static_cast<std::size_t>(FindingKind::Note) + 1);
  int kind = -1;
  for (const Cause first : firstOfEachKind) kind += first <= cause ? 1 : 0;
  return static_cast<FindingKind>(kind);
}

}  // namespace gpulab
