// Every cause of a finding, and the kinds by which causes are grouped and sorted.
#pragma once

namespace gpulab {

// What the simulator can find. A launch's findings are sorted in this order, which puts causes
// before their effects.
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

// Each has a kind below, a name in result files and a sentence in ui/text.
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
  Rejected,  // An exercise's checker rejected the output.
  WrongOutput,
  NoLaunch,
  EndedEarly,
  OverLimit,  // The answer exceeded a limit that its exercise sets.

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
  SizeInElements,

  SimulatedTime,
  StandIn,
  NotProfiled,
  Sampled,
};

// NOLINTNEXTLINE(readability-function-size): a table.
constexpr FindingKind kindOf(Cause cause) {
  switch (cause) {
    case Cause::CompilerMessage:
    case Cause::CompilerGaveUp:
    case Cause::StaticSharedTooLarge:
      return FindingKind::CompileError;
    case Cause::WrongSignature:
    case Cause::TooManyThreads:
    case Cause::BadDimension:
    case Cause::SharedTooLarge:
    case Cause::TooManyToCooperate:
      return FindingKind::InvalidLaunch;
    case Cause::UnknownInstruction:
    case Cause::TooLargeToSimulate:
    case Cause::UnsupportedCall:
      return FindingKind::Unsupported;
    case Cause::BadArgument:
    case Cause::OutOfMemory:
    case Cause::WrongDirection:
    case Cause::NotDeviceMemory:
    case Cause::PastAllocation:
    case Cause::BadPitch:
    case Cause::NotASymbol:
    case Cause::BadFree:
    case Cause::DoubleFree:
    case Cause::NoSuchDevice:
    case Cause::BadHandle:
    case Cause::EventNotRecorded:
    case Cause::WrongMemoryKind:
    case Cause::DuringCapture:
    case Cause::CaptureUnjoined:
    case Cause::BadLeadingDimension:
      return FindingKind::FailedCall;
    case Cause::HostPointer:
      return FindingKind::HostPointer;
    case Cause::DevicePointer:
      return FindingKind::DevicePointer;
    case Cause::FreedInKernel:
    case Cause::FreedOnHost:
      return FindingKind::UseAfterFree;
    case Cause::ReadOutside:
    case Cause::WriteOutside:
    case Cause::WildAddress:
    case Cause::ConstantWritten:
    case Cause::NoSuchTexture:
    case Cause::StackOverflow:
    case Cause::PastHostArray:
      return FindingKind::OutOfBounds;
    case Cause::Misaligned:
      return FindingKind::Misaligned;
    case Cause::DifferentBarriers:
    case Cause::BarrierSkipped:
    case Cause::LanesMissing:
    case Cause::LaneOutsideMask:
    case Cause::EarlyExit:
      return FindingKind::BarrierDivergence;
    case Cause::ReadAfterWrite:
    case Cause::WriteAfterRead:
    case Cause::WriteAfterWrite:
    case Cause::StreamRace:
      return FindingKind::Race;
    case Cause::UnsetMemory:
    case Cause::UnsetVariable:
    case Cause::CopyNotAwaited:
    case Cause::IdleLaneRead:
    case Cause::DivisionByZero:
    case Cause::UnsetOnHost:
    case Cause::UnsetInLibrary:
      return FindingKind::UninitializedRead;
    case Cause::StepLimit:
    case Cause::TooManyBlocks:
      return FindingKind::StepLimit;
    case Cause::Unwritten:
      return FindingKind::UnwrittenOutput;
    case Cause::Aborted:
    case Cause::WrongCells:
    case Cause::Rejected:
    case Cause::WrongOutput:
    case Cause::NoLaunch:
    case Cause::EndedEarly:
    case Cause::OverLimit:
      return FindingKind::WrongResult;
    case Cause::TouchedTooEarly:
    case Cause::PrintfLost:
      return FindingKind::Unsynchronized;
    case Cause::HostCrash:
      return FindingKind::Crash;
    case Cause::TimeLimit:
    case Cause::MemoryLimit:
    case Cause::OutputLimit:
      return FindingKind::ResourceLimit;
    case Cause::CompilerWarning:
    case Cause::Leak:
    case Cause::MemsetValue:
    case Cause::SharedAliases:
    case Cause::ResultsOverwritten:
    case Cause::PrintfArguments:
    case Cause::GpuError:
    case Cause::SizeInElements:
      return FindingKind::Warning;
    case Cause::SimulatedTime:
    case Cause::StandIn:
    case Cause::NotProfiled:
    case Cause::Sampled:
      return FindingKind::Note;
  }
  return FindingKind::Note;
}

// The kernel could not be built or launched, or needs something that the simulator lacks.
constexpr bool preventsRunning(FindingKind kind) {
  using enum FindingKind;
  return kind == CompileError || kind == InvalidLaunch || kind == Unsupported;
}

constexpr bool isBadAddress(FindingKind kind) {
  using enum FindingKind;
  return kind == HostPointer || kind == DevicePointer || kind == UseAfterFree ||
         kind == OutOfBounds || kind == Misaligned;
}

// The output of a kernel is wrong, undefined or missing.
constexpr bool spoilsOutput(FindingKind kind) {
  using enum FindingKind;
  return kind == UninitializedRead || kind == StepLimit || kind == UnwrittenOutput ||
         kind == WrongResult;
}

// After such a finding, a misaligned address is more likely its effect than a fault of its own.
constexpr bool explainsMisalignment(FindingKind kind) {
  return preventsRunning(kind) || isBadAddress(kind);
}

}  // namespace gpulab
