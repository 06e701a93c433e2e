#include "ui/text/host_findings.h"

#include "ui/text/coverage.h"
#include "ui/text/details.h"
#include "ui/text/findings.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

QString whyCallFailed(const Finding& finding, const DetailText& d) {
  switch (finding.cause) {
    case Cause::OutOfMemory:
      return Tr::
          tr("It asks for %1 bytes, more than the GPU has. Is the size negative, or not yet set?")
              .arg(d.text(key::bytesText));
    case Cause::WrongDirection:
      return Tr::tr(
                 "The direction is %1, but the pointers call for %2. The destination comes first.")
          .arg(d.text(key::given), d.text(key::right));
    case Cause::NotDeviceMemory:
      return d.has(key::null) ? Tr::tr("The pointer “%1” is null. Allocate its memory first.")
                                    .arg(d.text(key::argument))
                              : Tr::tr(
                                    "The pointer “%1” does not point into device memory. Pass the "
                                    "pointer that cudaMalloc gave, without &.")
                                    .arg(d.text(key::argument));
    case Cause::PastAllocation:
      return Tr::tr(
                 "It needs %1 bytes of “%2”, which has %3 from there on. Sizes are in bytes: n * "
                 "sizeof(type).")
          .arg(d.number(key::bytes), d.text(key::array), d.number(key::room));
    case Cause::BadPitch:
      return Tr::tr("The width of a row, %1, is more than the pitch, %2. Both are in bytes.")
          .arg(d.number(key::width), d.number(key::pitch));
    case Cause::NotASymbol:
      return Tr::tr(
          "It needs the __device__ or __constant__ variable itself: its name, without & and "
          "without quotation marks.");
    case Cause::BadFree:
      return d.has(key::right)
                 ? Tr::tr("This memory must be released with %1.").arg(d.text(key::right))
                 : Tr::tr("The pointer is not one that an allocation returned.");
    case Cause::DoubleFree:
      return Tr::tr("The memory is freed a second time.");
    case Cause::NoSuchDevice:
      return Tr::tr("There is no device %1. The simulator is one GPU, number 0.")
          .arg(d.text(key::value));
    case Cause::BadHandle:
      return Tr::tr("The argument “%1” was never created, or has been destroyed.")
          .arg(d.text(key::argument));
    case Cause::EventNotRecorded:
      return Tr::tr("Both events must be created with timing, and recorded with cudaEventRecord.");
    case Cause::DuringCapture:
      return Tr::tr(
          "This cannot be done while a stream is being captured into a graph. Do it before "
          "cudaStreamBeginCapture, or give an Async call the captured stream.");
    case Cause::CaptureUnjoined:
      return Tr::tr(
          "Another stream has captured work that this one does not wait for. Record an event "
          "there, and wait for it here.");
    case Cause::BadLeadingDimension:
      return Tr::tr(
                 "The leading dimension of “%1” is %2, less than its number of rows, %3. cuBLAS "
                 "stores a matrix column by column.")
          .arg(d.text(key::argument), d.number(key::value), d.number(key::rows));
    case Cause::WrongMemoryKind:
      return Tr::tr("It works only on memory from %1.").arg(d.text(key::needs));
    default:
      return Tr::tr("The value of “%1” is not allowed.").arg(d.text(key::argument));
  }
}

QStringList ofHostMemory(const Finding& finding, const DetailText& d) {
  switch (finding.cause) {
    case Cause::HostPointer:
      return {
          Tr::tr("%1 uses the address %2, which is in the host's memory.")
              .arg(threadOf(finding), finding.cell),
          d.has(key::parameter)
              ? Tr::tr("It came in the argument “%1”.").arg(d.text(key::parameter))
              : Tr::tr("It came inside a struct or an array, whose copy still points at the host."),
          Tr::tr("Give the kernel memory from cudaMalloc or cudaMallocManaged.")};
    case Cause::DevicePointer:
      return {Tr::tr("Host code uses %1, which is in device memory. Copy it with cudaMemcpy, or "
                     "allocate it with cudaMallocManaged.")
                  .arg(finding.cell)};
    case Cause::FreedInKernel:
      return {Tr::tr("%1 uses %2 after it was freed. Free it after its last use.")
                  .arg(threadOf(finding), finding.cell)};
    case Cause::FreedOnHost:
      return {Tr::tr("This line uses %1 after it was freed. Free it after its last use.")
                  .arg(finding.cell)};
    case Cause::PastHostArray:
      if (!d.has(key::call))
        return {Tr::tr("Host code uses %1, outside the array.").arg(finding.cell)};
      return {Tr::tr("%1 needs %2 bytes of the host's “%3”, which has %4 from there on. Make the "
                     "sizes of the array and the copy agree.")
                  .arg(d.text(key::call), d.number(key::bytes), d.text(key::array),
                       d.number(key::room))};
    case Cause::StreamRace:
      return {Tr::tr("%1 uses %2, and so does %3 from line %4, in another stream. One of them "
                     "writes, and either may come first. Put both in one stream, or join the "
                     "streams with cudaEventRecord and cudaStreamWaitEvent.")
                  .arg(d.text(key::work), finding.cell, d.text(key::earlierWork),
                       lineSeenFrom(finding, finding.details.get(key::earlier)))};
    case Cause::UnsetOnHost:
      return {Tr::tr("Host code reads the copy of %1 from line %2, but nothing had been written "
                     "there. Does a kernel write every element?")
                  .arg(finding.cell, lineSeenFrom(finding, finding.details.get(key::copied)))};
    case Cause::UnsetInLibrary:
      return {Tr::tr("%1 reads %2, where no defined value has been written.")
                  .arg(d.text(key::call), finding.cell)};
    case Cause::TouchedTooEarly:
      return {Tr::tr("Host code uses %1 while %2 from line %3 may still be at work on it. Wait "
                     "first, with cudaDeviceSynchronize() or cudaStreamSynchronize().")
                  .arg(finding.cell, d.text(key::work),
                       lineSeenFrom(finding, finding.details.get(key::earlier)))};
    case Cause::PrintfLost:
      return {Tr::tr("The program ends without waiting for %1, so what it printed is lost. Call "
                     "cudaDeviceSynchronize() before the end.")
                  .arg(d.text(key::work))};
    default:
      return {};
  }
}

QString ofEnding(const Finding& finding, const DetailText& d) {
  switch (finding.cause) {
    case Cause::TimeLimit:
      return Tr::tr("The program was stopped at its limit of %1 s. Does the loop end?")
          .arg(d.number(key::seconds));
    case Cause::MemoryLimit:
      return Tr::tr("The program was stopped at its limit of %1 of memory.")
          .arg(d.size(key::bytes));
    case Cause::OutputLimit:
      return Tr::tr("The program was stopped at its limit of %1 of output.")
          .arg(d.size(key::bytes));
    default:
      if (d.has(key::stack))
        return Tr::tr(
            "The host code overflowed its stack. Allocate large arrays with new or malloc, and "
            "check that recursion ends.");
      if (d.has(key::null)) return Tr::tr("The host code used a null pointer, and crashed.");
      return Tr::tr("The host code crashed (%1).").arg(d.text(key::signal));
  }
}

QString ofWarning(const Finding& finding, const DetailText& d) {
  switch (finding.cause) {
    case Cause::Leak:
      return Tr::tr(
                 "The memory that this line allocates (%1) is never freed. Call %2 when it is no "
                 "longer needed.")
          .arg(d.size(key::bytes), d.text(key::right));
    case Cause::MemsetValue:
      return Tr::tr(
                 "cudaMemset sets bytes, so each element of “%1” becomes %2 and not %3. Fill it in "
                 "a kernel, or copy the values from the host.")
          .arg(d.text(key::array), d.text(key::becomes), d.text(key::value));
    case Cause::SharedAliases:
      return Tr::tr(
                 "“%1” and “%2” are two names for the same extern __shared__ memory. Declare one, "
                 "and let a pointer into it mark where the second part starts.")
          .arg(d.text(key::first), d.text(key::second));
    case Cause::ResultsOverwritten:
      return Tr::tr(
                 "This copy overwrites a kernel's results in “%1” before anyone has read them. To "
                 "fetch them, put the host's pointer first and use cudaMemcpyDeviceToHost.")
          .arg(d.text(key::array));
    case Cause::SizeInElements:
      return Tr::tr(
                 "This copies only %1 of the %2 bytes of “%3”. The size is in bytes, not elements: "
                 "multiply it by sizeof.")
          .arg(d.number(key::bytes), d.number(key::room), d.text(key::array));
    case Cause::PrintfArguments:
      return Tr::tr("This printf has fewer arguments than its format asks for.");
    case Cause::GpuError:
      return Tr::tr(
                 "On the GPU, %1 returned %2. The simulator can find the cause, which may lie in "
                 "an earlier kernel.")
          .arg(d.text(key::call), d.text(key::error));
    case Cause::NotProfiled:
      return d.has(key::text)
                 ? Tr::tr("NVIDIA's CUPTI did not start, so the program ran without a timeline: %1")
                       .arg(d.text(key::text, 600))
                 : Tr::tr(
                       "NVIDIA's CUPTI was not found, so the program ran without a timeline. "
                       "Install it with the CUDA toolkit, or name its folder in GPULAB_CUPTI.");
    case Cause::SimulatedTime:
      return Tr::tr(
          "This time is the simulator's, and says nothing of a GPU's. Compare the counts, or run "
          "the program on a GPU.");
    case Cause::Sampled:
      return d.text(key::kernel) + ": " +
             checkedBlocks(finding.details.get(key::blocks), d.text(key::whole, 600),
                           d.text(key::partly, 600)) +
             ' ' + samplingCaveat();
    case Cause::StandIn:
      if (finding.details.get(key::now).startsWith(finding.details.get(key::old) + '('))
        return Tr::tr(
                   "Today's CUDA gives %1 other arguments, so GPU Lab stands in for the old form. "
                   "Write %2 instead.")
            .arg(d.text(key::old), d.text(key::now));
      return d.has(key::now)
                 ? Tr::tr(
                       "Today's CUDA on Linux has no %1, so GPU Lab stands in for it. "
                       "Write %2 instead.")
                       .arg(d.text(key::old), d.text(key::now))
                 : Tr::tr(
                       "Today's CUDA on Linux has no %1, so GPU Lab stands in for it. It "
                       "can be left out.")
                       .arg(d.text(key::old));
    default:
      return d.text(key::text, 600);
  }
}

}  // namespace

QString lineSeenFrom(const Finding& finding, const SourceLine& where) {
  const QString number = QString::number(where.line);
  return where.file == finding.file() || where.file.isEmpty() ? number : where.file + ':' + number;
}

QStringList hostSentencesOf(const Finding& finding) {
  const DetailText d(finding.details);
  const FindingKind kind = finding.kind();
  if (finding.cause == Cause::UnsupportedCall)
    return {Tr::tr("The simulator does not have %1, so the call fails. The program may still be "
                   "right on a GPU.")
                .arg(d.text(key::call))};
  if (kind == FindingKind::FailedCall) return {whyCallFailed(finding, d)};
  if (kind == FindingKind::Warning || kind == FindingKind::Note) return {ofWarning(finding, d)};
  if (kind == FindingKind::Crash || kind == FindingKind::ResourceLimit)
    return {ofEnding(finding, d)};
  return ofHostMemory(finding, d);
}

QStringList historyOf(const Finding& finding) {
  QStringList history;
  for (const auto& [role, sentence] :
       {std::pair{key::allocated, Tr::tr("The memory was allocated on line %1.")},
        {key::freed, Tr::tr("It was freed on line %1.")},
        {key::launched, Tr::tr("The kernel was launched on line %1.")}}) {
    if (const SourceLine where = finding.details.get(role); where.line > 0)
      history << sentence.arg(lineSeenFrom(finding, where));
  }
  return history;
}

}  // namespace gpulab::text
