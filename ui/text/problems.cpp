#include "ui/text/problems.h"

#include "ui/text/details.h"
#include "ui/text/exercises.h"
#include "ui/text/lessons.h"
#include "ui/text/matrices.h"
#include "ui/text/remotes.h"
#include "ui/text/setup.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

QString ofProgram(Code code, const DetailText& d) {
  switch (code) {
    case Code::BadNvccOption:
      return Tr::tr(
                 "The compiler option “%1” is not allowed here. A program of your own can have it "
                 "with gpulab exec.")
          .arg(d.text(key::option));
    case Code::NotTimed:
      return Tr::tr("This run has no times. Run the program on a CUDA device.");
    case Code::NoMain:
      return Tr::tr("No source file in this folder has a main().");
    case Code::SourceTooLarge:
      return Tr::tr("A program's source or input can be at most %1.").arg(d.size(key::maximum));
    case Code::NoNvcc:
      return Tr::tr(
          "A whole program needs NVIDIA's compiler, nvcc, which was not found. Choose “Get "
          "NVIDIA's compiler” in the window, or run gpulab setup; it needs no GPU and no root. If "
          "you have one, name it in GPULAB_NVCC.");
    case Code::NoHostCompiler:
      return Tr::tr(
          "A whole program needs g++, which was not found. Install it, for example with: sudo apt "
          "install g++. Kernels without main() work without it.");
    case Code::NoSandbox:
      return Tr::tr(
          "This system cannot confine a program: that needs Landlock, from Linux 5.13. If you "
          "trust the code, use gpulab check --no-sandbox.");
    default:
      return Tr::tr("%1 cannot be started (%2).").arg(d.text(key::program), d.text(key::cause));
  }
}

// NOLINTNEXTLINE(readability-function-size): a table.
QString sentence(const Problem& problem) {
  const DetailText d(problem.details);
  switch (problem.code) {
    case Code::UnknownExperiment:
      return Tr::tr("There is no experiment “%1”. Choose from: %2.")
          .arg(d.text(key::id), d.choices());
    case Code::UnknownPreset:
      return Tr::tr("There is no preset “%1”. Choose from: %2.").arg(d.text(key::id), d.choices());
    case Code::UnknownVariant:
      return Tr::tr("There is no variant “%1”. Choose from: %2.").arg(d.text(key::id), d.choices());
    case Code::UnknownParameter:
      return Tr::tr("There is no parameter “%1”. Choose from: %2.")
          .arg(d.text(key::id), d.choices());
    case Code::UnknownDevice:
    case Code::NoDevice:
      return Tr::tr("There is no device “%1”. Choose from: %2.").arg(d.text(key::id), d.choices());
    case Code::BadNumber:
      return Tr::tr("“%1” must be a whole number from %2 to %3, not “%4”.")
          .arg(d.text(key::field), d.number(key::minimum), d.number(key::maximum),
               d.text(key::valueText));
    case Code::BadChoice:
      if (d.has(key::mostValues))
        return Tr::tr(
                   "“%1” takes 1 to %2 whole numbers with no separators inside them, such as "
                   "512,1024, not “%3”.")
            .arg(d.text(key::field), d.number(key::mostValues), d.text(key::valueText));
      return Tr::tr("“%1” must be one of %2, not “%3”.")
          .arg(d.text(key::field), d.choices(), d.text(key::valueText));
    case Code::RangePastLimit:
      return Tr::tr("The range must end by %1, so from this first number “%2” can be at most %3.")
          .arg(d.number(key::limit), d.text(key::field), d.number(key::maximum));
    case Code::GroupTooLarge:
      if (!d.has(key::field))
        return Tr::tr("This kernel needs groups of %1 threads, but this device allows it %2.")
            .arg(d.number(key::threads), d.number(key::maximum));
      return Tr::tr("“%1” asks for groups of %2 threads, but the limit on this device is %3.")
          .arg(d.text(key::field), d.number(key::threads), d.number(key::maximum));
    case Code::BlockTooLarge:
      return Tr::tr("Block width × block height is %1, but the limit for threads in a block is %2.")
          .arg(d.number(key::threads), d.number(key::maximum));
    case Code::FixedSize:
      return Tr::tr("“%1” must be %2 for the puzzle. Choose another input for other sizes.")
          .arg(d.text(key::field), d.number(key::size));
    case Code::HostMemory:
      if (!d.has(key::needed)) return Tr::tr("The system refused more main memory.");
      if (!d.has(key::available)) {
        return Tr::tr(
                   "This size needs %1 of main memory, which the system refused. Choose a smaller "
                   "size.")
            .arg(d.size(key::needed));
      }
      return Tr::tr(
                 "This size needs %1 of main memory, and %2 is free. Choose a smaller size or "
                 "close other programs.")
          .arg(d.size(key::needed), d.size(key::available));
    case Code::DeviceMemory:
      if (d.has(key::largestBuffer)) {
        return Tr::
            tr("This size needs a buffer of %1, and the device allows %2. Choose a smaller size.")
                .arg(d.size(key::needed), d.size(key::largestBuffer));
      }
      return Tr::tr(
                 "This size needs %1 of GPU memory, and %2 is free. Choose a smaller size or close "
                 "other programs.")
          .arg(d.size(key::needed), d.size(key::available));
    case Code::FileUnreadable:
      return Tr::tr("The file cannot be read (%1).").arg(d.text(key::cause));
    case Code::FileUnwritable:
      if (d.has(key::choices))
        return Tr::tr("The name must end in one of these: %1.").arg(d.choices());
      return Tr::tr("The file cannot be written (%1). Choose another place.")
          .arg(d.text(key::cause));
    case Code::FileTooLarge:
      return Tr::tr("A result file can be at most %1.").arg(d.size(key::maximum));
    case Code::FileNotJson:
      return Tr::tr("This is not a whole result file: its JSON breaks at line %1.")
          .arg(d.number(key::line));
    case Code::FileDamaged:
      return Tr::tr("This is not a valid result file: “%1” is missing or wrong.")
          .arg(d.text(key::key));
    case Code::FileTooNew:
      return Tr::
          tr("The file has format %1, and this version reads up to %2. Update GPU Lab to open it.")
              .arg(d.number(key::format), d.number(key::supported));
    case Code::KernelTooLarge:
      return Tr::tr("A kernel file can be at most %1.").arg(d.size(key::maximum));
    case Code::BadFirstLine:
      return Tr::tr(
          "The first line must name the experiment or exercise, and the launch: block, and either "
          "grid or cover, each once.");
    case Code::NotUnicode:
      return Tr::tr("The file's text encoding is not UTF-8. Save it as UTF-8, and try again.");
    case Code::UnknownExercise:
      return Tr::tr(
                 "There is no built-in exercise “%1”. Choose from: %2, or use the teacher's file.")
          .arg(d.text(key::id), d.choices());
    case Code::BadExercise:
    case Code::NotASource:
    case Code::BadZip:
    case Code::BadWorksheet:
      return ofExercise(problem);
    case Code::FaultyReference:
      return Tr::tr(
          "The exercise's reference kernel has a fault. Check that file by itself to see it.");
    case Code::NoReference:
      return Tr::tr(
          "This is a student's copy of an exercise. It holds only the answers for its own sizes, "
          "in the lines at its end, and those are needed whole.");
    case Code::NoKernelFiles:
      return Tr::tr("There is no .cu file in this folder.");
    case Code::NoProgram:
      return Tr::tr(
          "This kernel needs host code that GPU Lab provides, so it has no program of its own.");
    case Code::KernelTimedOut:
      return Tr::tr(
                 "Your kernel was stopped after %1 s on the GPU. Look for a loop that does not end "
                 "at this size, or choose a smaller one.")
          .arg(d.number(key::seconds));
    case Code::KernelCrashed:
      return Tr::tr(
                 "Your kernel failed on the GPU (%1). GPU Lab is unharmed: look for an index or a "
                 "launch that goes wrong only at this size.")
          .arg(d.has(key::error) ? d.text(key::error) : noValue);
    case Code::TooLargeToSimulate:
      return Tr::tr("This is too large to simulate. A size that fits: %1.").arg(d.text(key::fits));
    case Code::BadMatrix:
    case Code::MatrixTooLarge:
      return ofMatrix(problem);
    case Code::NoMatrix:
      if (d.has(key::experiment))
        return Tr::tr("A matrix of your own goes with the transpose, not with “%1”.")
            .arg(d.text(key::experiment));
      if (d.has(key::remote))
        return Tr::tr("Your picture stays on this machine. Choose one of its devices.");
      return Tr::tr(
          "Your matrix is not loaded. Open it on the Data page, or name its file with --input.");
    case Code::BadLesson:
      return ofLesson(d);
    case Code::UnknownLesson:
      return Tr::tr("There is no lesson “%1”. Choose from: %2, or name a Markdown file.")
          .arg(d.text(key::id), d.choices());
    case Code::BadRemote:
    case Code::RemoteFailed:
    case Code::RemoteVersion:
    case Code::RemoteGarbled:
    case Code::RemoteLost:
      return ofRemote(problem);
    case Code::BadNvccOption:
    case Code::SourceTooLarge:
    case Code::NotTimed:
    case Code::NoMain:
    case Code::NoNvcc:
    case Code::NoHostCompiler:
    case Code::NoSandbox:
    case Code::CannotStart:
      return ofProgram(problem.code, d);
    case Code::NoPackageFile:
    case Code::NoPip:
    case Code::DownloadFailed:
    case Code::WrongChecksum:
      return ofSetup(problem);
    case Code::NoCompiler:
      return Tr::tr(
          "NVRTC, the compiler for your own kernels, was not found. Install the CUDA Toolkit; it "
          "needs no GPU.");
    case Code::NotSimulated:
      return Tr::tr(
          "The simulator runs neither the library steps nor Hopper's own instructions. Choose a "
          "GPU or the recordings as the device.");
    case Code::Faulty:
      return Tr::tr("The answer came out right, but the simulator found a fault.");
    case Code::NoDriver:
      return Tr::tr(
          "No NVIDIA GPU with a working driver was found. Install NVIDIA's driver if you have such "
          "a card, or use the H100 recordings (recorded:h100).");
    case Code::OldDriver:
      return Tr::tr(
                 "The NVIDIA driver is older than this build's CUDA %1. Update the driver, or "
                 "fetch a compiler that suits it with: gpulab setup cuda-12")
          .arg(d.number(key::needed));
    case Code::OldGpu:
      return Tr::tr(
                 "This GPU has compute capability %1, and its kernels need NVRTC from CUDA 12. "
                 "Fetch that with: gpulab setup cuda-12")
          .arg(d.capability(key::foundNumber));
    case Code::GpuInUse:
      return Tr::tr("This GPU serves one program at a time, and another has it now.");
    case Code::NotForThisGpu:
      return Tr::tr("Your kernel does not compile for this GPU, of compute capability %1: %2")
          .arg(d.capability(key::foundNumber), d.text(key::text, 600));
    case Code::CudaError:
      if (problem.isOutOfGpuMemory()) {
        return Tr::tr("The GPU ran out of memory. Choose a smaller size or close other programs.");
      }
      return Tr::tr(
                 "CUDA reported %1 in %2. GPU Lab carries on in a new process; if it happens "
                 "again, check the card with nvidia-smi.")
          .arg(d.text(key::error), d.text(key::call));
    case Code::OpenClError:
      return Tr::tr(
                 "OpenCL reported error %1 in %2. Try a smaller size or smaller groups; if it "
                 "happens again, update the graphics driver.")
          .arg(d.text(key::error), d.text(key::call));
    case Code::BuildFailed:
      return Tr::tr("%1 could not be built for this device. The compiler says:")
                 .arg(d.text(key::source)) +
             '\n' + d.text(key::log, 4000);
    case Code::NeedsCuda:
      return Tr::tr("This variant exists only in CUDA. Choose a CUDA device or the recordings.");
    case Code::NeedsOpenCl:
      return Tr::tr(
          "This variant exists only in OpenCL. Choose an OpenCL device or the recordings.");
    case Code::WrongAnswer:
      return Tr::tr("Wrong result: %1 instead of %2.")
          .arg(d.text(key::found), d.text(key::expected));
    case Code::NoSensor:
      return Tr::tr(
          "A heat test needs a GPU that reports its temperature, so that it can stop in time. This "
          "device does not.");
    case Code::NeedsGpu:
      return Tr::tr("This variant needs a GPU. Choose a GPU or the recordings as the device.");
    case Code::NeedsNewerGpu:
      return Tr::tr("This variant needs compute capability %1, and this GPU has %2.")
          .arg(d.capability(key::needed), d.capability(key::foundNumber));
    case Code::NeedsLibrary:
      return Tr::tr(
                 "%1 was not found. To compare with it, install the CUDA Toolkit, or run: gpulab "
                 "setup compiler cublas")
          .arg(d.text(key::library));
    case Code::NotRecorded:
      return Tr::tr(
                 "These parameters were not recorded, and times are never estimated. The nearest "
                 "recorded preset is “%1”.")
          .arg(d.text(key::nearestPreset));
    case Code::TooSlow:
      if (d.has(key::explodes))
        return Tr::tr(
            "Skipped, because with so many primes and such large numbers its terms explode.");
      if (d.has(key::inSweep))
        return Tr::tr("Left out of the sweep, because each run would take seconds.");
      return Tr::tr(
          "Skipped, because it could take minutes at this size. Ask for it by name to run it "
          "anyway.");
    case Code::Stopped:
      return Tr::tr("Stopped before it finished.");
    case Code::WrongCells:
      return Tr::tr(
                 "Wrong result. Elements never written: %1. Elements with a wrong value: %2. "
                 "Elements in "
                 "all: %3.")
          .arg(d.number(key::unwritten), d.number(key::wrong), d.number(key::cells));
    case Code::WrongOnRandomInput:
      return Tr::tr("It passes on this input, but gives a wrong result on random numbers.");
    case Code::Other:
      break;
  }
  return d.text(key::text);
}

}  // namespace

QString describe(const Problem& problem) {
  const DetailText details(problem.details);
  const QString text =
      sentences({sentence(problem),
                 details.has(key::firstLine)
                     ? Tr::tr("A first line that works: %1").arg(details.text(key::firstLine))
                     : QString()});
  QStringList place{details.text(key::file), details.text(key::atLine)};
  place.removeAll({});
  return place.isEmpty() ? text : place.join(':') + ": " + text;
}

QString describe(Problem problem, const Experiment& experiment) {
  const auto field =
      std::ranges::find(experiment.parameters, problem.details.get(key::field), &Parameter::key);
  if (field != experiment.parameters.end())
    problem.details.set(key::field, translated(field->label));
  return describe(problem);
}

QString brief(const Problem& problem) {
  switch (problem.code) {
    case Code::NeedsGpu:
      return Tr::tr("needs a GPU");
    case Code::NeedsCuda:
      return Tr::tr("only in CUDA");
    case Code::NeedsOpenCl:
      return Tr::tr("only in OpenCL");
    case Code::NeedsNewerGpu:
      return problem.details.get(key::foundNumber) > problem.details.get(key::needed)
                 ? Tr::tr("needs another GPU")
                 : Tr::tr("needs a newer GPU");
    case Code::NeedsLibrary:
      return Tr::tr("library not installed");
    case Code::NotRecorded:
      return Tr::tr("not recorded");
    case Code::NotSimulated:
      return Tr::tr("not simulated");
    case Code::Faulty:
      return Tr::tr("has a fault");
    case Code::GroupTooLarge:
    case Code::HostMemory:
    case Code::DeviceMemory:
    case Code::TooLargeToSimulate:
      return Tr::tr("too large");
    case Code::TooSlow:
      return problem.details.has(key::inSweep) || problem.details.has(key::explodes)
                 ? Tr::tr("too slow")
                 : Tr::tr("skipped: could take minutes");
    case Code::KernelTimedOut:
      return Tr::tr("did not end");
    case Code::RemoteLost:
      return Tr::tr("connection lost");
    case Code::Stopped:
      return Tr::tr("stopped");
    case Code::WrongAnswer:
    case Code::WrongCells:
    case Code::WrongOnRandomInput:
      return Tr::tr("wrong result");
    case Code::Other:
      return describe(problem);
    default:
      return Tr::tr("failed");
  }
}

}  // namespace gpulab::text
