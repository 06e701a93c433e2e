// How failures are represented: a code with named values, and the exception that carries them.
#pragma once

#include <algorithm>
#include <exception>
#include <optional>

#include "gpu/details.h"
#include "gpu/stop.h"

namespace gpulab {

// Each code has a fixed name in result files (results/json_names.h) and a sentence in ui/text.
enum class Code {
  // Bad input.
  UnknownExperiment,
  UnknownPreset,
  UnknownVariant,
  UnknownParameter,
  UnknownDevice,
  BadNumber,
  BadChoice,
  RangePastLimit,
  BlockTooLarge,
  GroupTooLarge,
  FixedSize,
  HostMemory,
  DeviceMemory,
  FileUnreadable,
  FileUnwritable,
  FileTooLarge,
  FileNotJson,
  FileDamaged,
  FileTooNew,
  KernelTooLarge,
  NotUnicode,
  BadFirstLine,
  UnknownExercise,
  BadExercise,
  FaultyReference,
  NoReference,
  NoKernelFiles,
  NoProgram,
  TooLargeToSimulate,
  BadMatrix,
  MatrixTooLarge,
  NoMatrix,
  BadLesson,
  UnknownLesson,
  BadRemote,
  BadNvccOption,
  SourceTooLarge,
  NotTimed,
  NoMain,
  NotASource,
  BadZip,
  BadWorksheet,
  NoPackageFile,
  // The device is absent or failed.
  NoDriver,
  OldDriver,
  OldGpu,
  GpuInUse,
  NoDevice,
  CudaError,
  OpenClError,
  BuildFailed,
  NoCompiler,
  NoNvcc,
  NoHostCompiler,
  NoPip,
  DownloadFailed,
  WrongChecksum,
  NoSandbox,
  CannotStart,
  RemoteFailed,
  RemoteVersion,
  RemoteGarbled,
  RemoteLost,
  NoSensor,
  // Why a variant has no time.
  NeedsGpu,
  NeedsCuda,
  NeedsOpenCl,
  NeedsNewerGpu,
  NeedsLibrary,
  NotRecorded,
  NotSimulated,
  TooSlow,
  Stopped,
  WrongAnswer,
  WrongCells,
  WrongOnRandomInput,
  Faulty,
  KernelTimedOut,
  KernelCrashed,
  NotForThisGpu,
  Other,
};

// What went wrong, as a code and numbers, so that it can be told in any language later.
struct Problem {
  Code code = Code::Other;
  Details details{};

  bool isOneOf(std::initializer_list<Code> codes) const {
    return std::ranges::find(codes, code) != codes.end();
  }
  bool isOfLink() const {
    using enum Code;
    return isOneOf({RemoteFailed, RemoteVersion, RemoteGarbled, RemoteLost});
  }
  // Whether a device or a tool is absent or has failed, as against anything that the user typed.
  bool isOfMachine() const {
    using enum Code;
    return isOfLink() ||
           isOneOf({NoDriver, OldDriver, OldGpu, GpuInUse, NoDevice, CudaError, OpenClError,
                    BuildFailed, NoCompiler, NoNvcc, NoHostCompiler, NoPip, DownloadFailed,
                    WrongChecksum, NoSandbox, CannotStart, NoSensor});
  }
  bool isOutOfGpuMemory() const {
    const QString error = details.get(key::error);
    return code == Code::CudaError &&
           (error.contains("OUT_OF_MEMORY") || error.contains("ALLOC_FAILED"));
  }
  // After such an error every CUDA call of the process may fail.
  bool isStickyCudaError() const { return code == Code::CudaError && !isOutOfGpuMemory(); }
  bool operator==(const Problem&) const = default;
};

class Error : public std::exception {
 public:
  explicit Error(Problem problem) : problem_(std::move(problem)) {}
  explicit Error(Code code, Details details = {}) : problem_{code, std::move(details)} {}

  const Problem& problem() const { return problem_; }
  const char* what() const noexcept override { return "gpulab::Error"; }

 private:
  Problem problem_;
};

// Turns whatever the work throws into a Problem, so that no failure on a worker is lost or ends the
// program. Only a stop passes through.
template <typename Work>
std::optional<Problem> problemIn(const Work& work) {
  try {
    work();
    return {};
  } catch (const Error& error) {
    return error.problem();
  } catch (const Stopped&) {
    throw;
  } catch (const std::bad_alloc&) {
    return Problem{Code::HostMemory};
  } catch (const std::exception& error) {
    return Problem{Code::Other, {{key::text, error.what()}}};
  }
}

}  // namespace gpulab
