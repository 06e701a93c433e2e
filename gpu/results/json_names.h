// The JSON names of enumerators. Saved files depend on these spellings, so never change one.
#pragma once

#include <array>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "gpu/results/report.h"

namespace gpulab::json {

template <typename Enum>
constexpr std::array<const char*, 0> names{};

template <typename Enum>
using Named = std::pair<Enum, const char*>;

// The names alone, indexed by the enumerators' values. It does not compile unless the rows follow
// the enum without a gap, so a new enumerator cannot shift the names of those after it.
template <typename Enum, std::size_t count>
consteval auto namesInOrder(const std::array<Named<Enum>, count>& rows) {
  std::array<const char*, count> all{};
  for (std::size_t i = 0; i < count; ++i) {
    if (static_cast<std::size_t>(rows[i].first) != i)
      throw std::logic_error("an enumerator has no row, or its row is out of order");
    all[i] = rows[i].second;
  }
  return all;
}

template <>
inline constexpr auto names<Status> = namesInOrder(std::to_array<Named<Status>>({
    {Status::Ok, "ok"},
    {Status::Wrong, "wrong"},
    {Status::Failed, "failed"},
    {Status::Skipped, "skipped"},
    {Status::Cancelled, "cancelled"},
}));

template <>
inline constexpr auto names<Source> = namesInOrder(std::to_array<Named<Source>>({
    {Source::Measured, "measured"},
    {Source::Recorded, "recorded"},
    {Source::Simulated, "simulated"},
}));

template <>
inline constexpr auto names<CellType> = namesInOrder(std::to_array<Named<CellType>>({
    {CellType::Int, "int32"},
    {CellType::Float, "float32"},
    {CellType::Colour, "argb32"},
}));

template <>
inline constexpr auto names<Throttle> = namesInOrder(std::to_array<Named<Throttle>>({
    {Throttle::Unknown, "unknown"},
    {Throttle::None, "none"},
    {Throttle::Power, "power"},
    {Throttle::Heat, "heat"},
}));

template <>
inline constexpr auto names<HeatEnding> = namesInOrder(std::to_array<Named<HeatEnding>>({
    {HeatEnding::Completed, "completed"},
    {HeatEnding::TooHot, "too-hot"},
    {HeatEnding::SensorLost, "sensor-lost"},
    {HeatEnding::DeviceFailed, "device-failed"},
    {HeatEnding::Stopped, "stopped"},
    {HeatEnding::OutOfMemory, "out-of-memory"},
}));

template <>
inline constexpr auto names<DeviceKind> = namesInOrder(std::to_array<Named<DeviceKind>>({
    {DeviceKind::Cpu, "cpu"},
    {DeviceKind::Cuda, "cuda"},
    {DeviceKind::OpenCl, "opencl"},
    {DeviceKind::Recorded, "recorded"},
    {DeviceKind::Simulator, "simulator"},
}));

template <>
inline constexpr auto names<Code> = namesInOrder(std::to_array<Named<Code>>({
    {Code::UnknownExperiment, "unknown-experiment"},
    {Code::UnknownPreset, "unknown-preset"},
    {Code::UnknownVariant, "unknown-variant"},
    {Code::UnknownParameter, "unknown-parameter"},
    {Code::UnknownDevice, "unknown-device"},
    {Code::BadNumber, "bad-number"},
    {Code::BadChoice, "bad-choice"},
    {Code::RangePastLimit, "range-past-limit"},
    {Code::BlockTooLarge, "block-too-large"},
    {Code::GroupTooLarge, "group-too-large"},
    {Code::FixedSize, "fixed-size"},
    {Code::HostMemory, "host-memory"},
    {Code::DeviceMemory, "device-memory"},
    {Code::FileUnreadable, "file-unreadable"},
    {Code::FileUnwritable, "file-unwritable"},
    {Code::FileTooLarge, "file-too-large"},
    {Code::FileNotJson, "file-not-json"},
    {Code::FileDamaged, "file-damaged"},
    {Code::FileTooNew, "file-too-new"},
    {Code::KernelTooLarge, "kernel-too-large"},
    {Code::NotUnicode, "not-unicode"},
    {Code::BadFirstLine, "bad-first-line"},
    {Code::UnknownExercise, "unknown-exercise"},
    {Code::BadExercise, "bad-exercise"},
    {Code::FaultyReference, "faulty-reference"},
    {Code::NoReference, "no-reference"},
    {Code::NoKernelFiles, "no-kernel-files"},
    {Code::NoProgram, "no-program"},
    {Code::TooLargeToSimulate, "too-large-to-simulate"},
    {Code::BadMatrix, "bad-matrix"},
    {Code::MatrixTooLarge, "matrix-too-large"},
    {Code::NoMatrix, "no-matrix"},
    {Code::BadLesson, "bad-lesson"},
    {Code::UnknownLesson, "unknown-lesson"},
    {Code::BadRemote, "bad-remote"},
    {Code::BadNvccOption, "bad-nvcc-option"},
    {Code::SourceTooLarge, "source-too-large"},
    {Code::NotTimed, "not-timed"},
    {Code::NoMain, "no-main"},
    {Code::NotASource, "not-a-source"},
    {Code::BadZip, "bad-zip"},
    {Code::BadWorksheet, "bad-worksheet"},
    {Code::NoPackageFile, "no-package-file"},
    {Code::NoDriver, "no-driver"},
    {Code::OldDriver, "old-driver"},
    {Code::OldGpu, "old-gpu"},
    {Code::GpuInUse, "gpu-in-use"},
    {Code::NoDevice, "no-device"},
    {Code::CudaError, "cuda-error"},
    {Code::OpenClError, "opencl-error"},
    {Code::BuildFailed, "build-failed"},
    {Code::NoCompiler, "no-compiler"},
    {Code::NoNvcc, "no-nvcc"},
    {Code::NoHostCompiler, "no-host-compiler"},
    {Code::NoPip, "no-pip"},
    {Code::DownloadFailed, "download-failed"},
    {Code::WrongChecksum, "wrong-checksum"},
    {Code::NoSandbox, "no-sandbox"},
    {Code::CannotStart, "cannot-start"},
    {Code::RemoteFailed, "remote-failed"},
    {Code::RemoteVersion, "remote-version"},
    {Code::RemoteGarbled, "remote-garbled"},
    {Code::RemoteLost, "remote-lost"},
    {Code::NoSensor, "no-sensor"},
    {Code::NeedsGpu, "needs-gpu"},
    {Code::NeedsCuda, "needs-cuda"},
    {Code::NeedsOpenCl, "needs-opencl"},
    {Code::NeedsNewerGpu, "needs-newer-gpu"},
    {Code::NeedsLibrary, "needs-library"},
    {Code::NotRecorded, "not-recorded"},
    {Code::NotSimulated, "not-simulated"},
    {Code::TooSlow, "too-slow"},
    {Code::Stopped, "stopped"},
    {Code::WrongAnswer, "wrong-answer"},
    {Code::WrongCells, "wrong-cells"},
    {Code::WrongOnRandomInput, "wrong-on-random-input"},
    {Code::Faulty, "faulty"},
    {Code::KernelTimedOut, "kernel-timed-out"},
    {Code::KernelCrashed, "kernel-crashed"},
    {Code::NotForThisGpu, "not-for-this-gpu"},
    {Code::Other, "other"},
}));
static_assert(names<Code>.size() == static_cast<std::size_t>(Code::Other) + 1);

template <>
inline constexpr auto names<FindingKind> = namesInOrder(std::to_array<Named<FindingKind>>({
    {FindingKind::CompileError, "compile-error"},
    {FindingKind::InvalidLaunch, "invalid-launch"},
    {FindingKind::Unsupported, "unsupported"},
    {FindingKind::FailedCall, "failed-call"},
    {FindingKind::HostPointer, "host-pointer"},
    {FindingKind::DevicePointer, "device-pointer"},
    {FindingKind::UseAfterFree, "use-after-free"},
    {FindingKind::OutOfBounds, "out-of-bounds"},
    {FindingKind::Misaligned, "misaligned"},
    {FindingKind::BarrierDivergence, "barrier-divergence"},
    {FindingKind::Race, "race"},
    {FindingKind::UninitializedRead, "uninitialized-read"},
    {FindingKind::StepLimit, "step-limit"},
    {FindingKind::UnwrittenOutput, "unwritten-output"},
    {FindingKind::WrongResult, "wrong-result"},
    {FindingKind::Unsynchronized, "unsynchronized"},
    {FindingKind::Crash, "crash"},
    {FindingKind::ResourceLimit, "resource-limit"},
    {FindingKind::Warning, "warning"},
    {FindingKind::Note, "note"},
}));

template <>
inline constexpr auto names<Cause> = namesInOrder(std::to_array<Named<Cause>>({
    {Cause::CompilerMessage, "compiler-message"},
    {Cause::CompilerGaveUp, "compiler-gave-up"},
    {Cause::StaticSharedTooLarge, "static-shared-too-large"},
    {Cause::WrongSignature, "wrong-signature"},
    {Cause::TooManyThreads, "too-many-threads"},
    {Cause::BadDimension, "bad-dimension"},
    {Cause::SharedTooLarge, "shared-too-large"},
    {Cause::TooManyToCooperate, "too-many-to-cooperate"},
    {Cause::UnknownInstruction, "unknown-instruction"},
    {Cause::TooLargeToSimulate, "too-large-to-simulate"},
    {Cause::UnsupportedCall, "unsupported-call"},
    {Cause::BadArgument, "bad-argument"},
    {Cause::OutOfMemory, "out-of-memory"},
    {Cause::WrongDirection, "wrong-direction"},
    {Cause::NotDeviceMemory, "not-device-memory"},
    {Cause::PastAllocation, "past-allocation"},
    {Cause::BadPitch, "bad-pitch"},
    {Cause::NotASymbol, "not-a-symbol"},
    {Cause::BadFree, "bad-free"},
    {Cause::DoubleFree, "double-free"},
    {Cause::NoSuchDevice, "no-such-device"},
    {Cause::BadHandle, "bad-handle"},
    {Cause::EventNotRecorded, "event-not-recorded"},
    {Cause::WrongMemoryKind, "wrong-memory-kind"},
    {Cause::DuringCapture, "during-capture"},
    {Cause::CaptureUnjoined, "capture-unjoined"},
    {Cause::BadLeadingDimension, "bad-leading-dimension"},
    {Cause::HostPointer, "host-pointer"},
    {Cause::DevicePointer, "device-pointer"},
    {Cause::FreedInKernel, "freed-in-kernel"},
    {Cause::FreedOnHost, "freed-on-host"},
    {Cause::ReadOutside, "read-outside"},
    {Cause::WriteOutside, "write-outside"},
    {Cause::WildAddress, "wild-address"},
    {Cause::ConstantWritten, "constant-written"},
    {Cause::NoSuchTexture, "no-such-texture"},
    {Cause::StackOverflow, "stack-overflow"},
    {Cause::PastHostArray, "past-host-array"},
    {Cause::Misaligned, "misaligned"},
    {Cause::DifferentBarriers, "different-barriers"},
    {Cause::BarrierSkipped, "barrier-skipped"},
    {Cause::LanesMissing, "lanes-missing"},
    {Cause::LaneOutsideMask, "lane-outside-mask"},
    {Cause::EarlyExit, "early-exit"},
    {Cause::ReadAfterWrite, "read-after-write"},
    {Cause::WriteAfterRead, "write-after-read"},
    {Cause::WriteAfterWrite, "write-after-write"},
    {Cause::StreamRace, "stream-race"},
    {Cause::UnsetMemory, "unset-memory"},
    {Cause::UnsetVariable, "unset-variable"},
    {Cause::CopyNotAwaited, "copy-not-awaited"},
    {Cause::IdleLaneRead, "idle-lane-read"},
    {Cause::DivisionByZero, "division-by-zero"},
    {Cause::UnsetOnHost, "unset-on-host"},
    {Cause::UnsetInLibrary, "unset-in-library"},
    {Cause::StepLimit, "step-limit"},
    {Cause::TooManyBlocks, "too-many-blocks"},
    {Cause::Unwritten, "unwritten"},
    {Cause::Aborted, "aborted"},
    {Cause::WrongCells, "wrong-cells"},
    {Cause::Rejected, "rejected"},
    {Cause::WrongOutput, "wrong-output"},
    {Cause::NoLaunch, "no-launch"},
    {Cause::EndedEarly, "ended-early"},
    {Cause::OverLimit, "over-limit"},
    {Cause::TouchedTooEarly, "touched-too-early"},
    {Cause::PrintfLost, "printf-lost"},
    {Cause::HostCrash, "host-crash"},
    {Cause::TimeLimit, "time-limit"},
    {Cause::MemoryLimit, "memory-limit"},
    {Cause::OutputLimit, "output-limit"},
    {Cause::CompilerWarning, "compiler-warning"},
    {Cause::Leak, "leak"},
    {Cause::MemsetValue, "memset-value"},
    {Cause::SharedAliases, "shared-aliases"},
    {Cause::ResultsOverwritten, "results-overwritten"},
    {Cause::PrintfArguments, "printf-arguments"},
    {Cause::GpuError, "gpu-error"},
    {Cause::SizeInElements, "size-in-elements"},
    {Cause::SimulatedTime, "simulated-time"},
    {Cause::StandIn, "stand-in"},
    {Cause::NotProfiled, "not-profiled"},
    {Cause::Sampled, "sampled"},
}));
static_assert(names<Cause>.size() == static_cast<std::size_t>(Cause::Sampled) + 1);

template <>
inline constexpr auto names<Count> = namesInOrder(std::to_array<Named<Count>>({
    {Count::GlobalLoadRequests, "global_load_requests"},
    {Count::GlobalLoadSectors, "global_load_sectors"},
    {Count::GlobalStoreRequests, "global_store_requests"},
    {Count::GlobalStoreSectors, "global_store_sectors"},
    {Count::GlobalFewestSectors, "global_fewest_sectors"},
    {Count::SharedRequests, "shared_requests"},
    {Count::SharedWavefronts, "shared_wavefronts"},
    {Count::SharedFewestWavefronts, "shared_fewest_wavefronts"},
    {Count::SharedLoadRequests, "shared_load_requests"},
    {Count::SharedLoadWavefronts, "shared_load_wavefronts"},
    {Count::AtomicRequests, "atomic_requests"},
    {Count::GlobalAtomicRequests, "global_atomic_requests"},
    {Count::Branches, "branches"},
    {Count::DivergentBranches, "divergent_branches"},
    {Count::Barriers, "barriers"},
    {Count::Warps, "warps"},
}));
static_assert(names<Count>.size() == Counters{}.values.size());

template <typename Enum>
QString nameOf(Enum value) {
  return names<Enum>.at(static_cast<std::size_t>(value));
}

template <typename Enum>
std::optional<Enum> valueNamed(const QString& name) {
  for (std::size_t i = 0; i < names<Enum>.size(); ++i) {
    if (name == names<Enum>[i]) return static_cast<Enum>(i);
  }
  return {};
}

}  // namespace gpulab::json
