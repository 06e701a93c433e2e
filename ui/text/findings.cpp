#include "ui/text/findings.h"

#include <array>

#include "ui/text/details.h"
#include "ui/text/exercises.h"
#include "ui/text/host_findings.h"
#include "ui/text/slips.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

QString otherLineOf(const Finding& finding) {
  const Site other = finding.other.value_or(Site{});
  return lineSeenFrom(finding, {other.file, other.line});
}

// Where no thread of a finding has a y or a z, plain numbers say the same and read better.
QString nameIn(const Finding& finding, const std::optional<Site>& site) {
  const auto isInFirstRow = [](const std::optional<Site>& at) {
    return !at || at->thread.y + at->thread.z + at->block.y + at->block.z == 0;
  };
  if (!site || !isInFirstRow(finding.site) || !isInFirstRow(finding.other)) return threadName(site);
  return Tr::tr("thread %1 of block %2").arg(site->thread.x).arg(site->block.x);
}

QString beforeRunning(const Finding& finding, const DetailText& d) {
  switch (finding.cause) {
    case Cause::CompilerGaveUp:
      return Tr::tr(
                 "The compiler gave up: it may take %1 s and %2. Look for a macro or template that "
                 "expands without end.")
          .arg(d.number(key::seconds), d.size(key::bytes));
    case Cause::StaticSharedTooLarge:
    case Cause::SharedTooLarge:
      return Tr::
          tr("A block asks for %1 bytes of shared memory, and the limit is %2. Use smaller tiles.")
              .arg(d.number(key::bytes), d.number(key::limit));
    case Cause::TooManyThreads:
      return Tr::tr(
                 "The number of threads in a block is %1, and the limit is %2. Use smaller blocks, "
                 "and more of them.")
          .arg(d.number(key::value), d.number(key::limit));
    case Cause::BadDimension:
      return Tr::tr("%1 is %2, but it must be from 1 to %3.")
          .arg(d.text(key::what), d.number(key::value), d.number(key::limit));
    case Cause::UnknownInstruction:
      return Tr::tr(
                 "The simulator has no rule for “%1”, and does not guess. The kernel may still be "
                 "right on a GPU.")
          .arg(d.text(key::text));
    case Cause::TooManyToCooperate:
      return Tr::tr(
                 "All blocks of a cooperative launch must be on the GPU at once. There are %1, and "
                 "room for %2. Ask cudaOccupancyMaxActiveBlocksPerMultiprocessor.")
          .arg(d.number(key::value), d.number(key::limit));
    case Cause::TooLargeToSimulate:
      if (d.text(key::what) == "bytes")
        return Tr::tr(
                   "The program needs more memory than the simulator has for this run, which is "
                   "%1. It may still be right on a GPU.")
            .arg(d.size(key::limit));
      return Tr::tr(
                 "The kernel is past a limit of the simulator (%1: %2). It may still be right on a "
                 "GPU.")
          .arg(d.text(key::what), d.number(key::limit));
    default:
      if (d.has(key::hostFunction))
        return Tr::tr("This function is host code. Mark it __device__ to call it from a kernel.");
      if (d.has(key::backslash))
        return Tr::tr(
            "This comment ends in a backslash, so the next line is part of it. In Shift_JIS, the "
            "last byte of a letter can be one: save the file as UTF-8.");
      if (d.has(key::stdMin))
        return Tr::tr(
            "std::min and std::max are host functions, and nvcc refuses them in a kernel. Use min "
            "and max.");
      if (d.has(key::unclosed)) return Tr::tr("The { on this line is never closed.");
      if (!d.text(key::letter).isEmpty())
        return Tr::tr(
                   "“%1” is not an ASCII character. Type it again with an English keyboard layout.")
            .arg(d.text(key::letter));
      return d.text(key::text, 600);
  }
}

QString ofAddress(const Finding& finding, const DetailText& d) {
  const QString thread = threadOf(finding);
  switch (finding.cause) {
    case Cause::ReadOutside:
      return Tr::tr(
                 "%1 reads %2, outside the array (elements in “%3”: %4). Check the index, and "
                 "guard the threads past the edge.")
          .arg(thread, finding.cell, d.text(key::array), d.number(key::cells));
    case Cause::WriteOutside:
      return Tr::tr(
                 "%1 writes %2, outside the array (elements in “%3”: %4). Check the index, and "
                 "guard the threads past the edge.")
          .arg(thread, finding.cell, d.text(key::array), d.number(key::cells));
    case Cause::WildAddress:
      return Tr::tr("%1 uses the address %2, which belongs to no array.").arg(thread, finding.cell);
    case Cause::NoSuchTexture:
      return Tr::
          tr("%1 uses a texture or surface object that was never created, or has been destroyed.")
              .arg(thread);
    case Cause::ConstantWritten:
      return Tr::tr("%1 writes %2, but a kernel can only read constant memory.")
          .arg(thread, finding.cell);
    case Cause::StackOverflow:
      return Tr::tr("%1 overflows its stack, at a call depth of %2. Does the recursion end?")
          .arg(thread, d.number(key::depth));
    default:
      return Tr::tr(
                 "%1 accesses %2 bytes at once at %3, whose address is not a multiple of %2. A "
                 "wide access must start on a multiple of its size.")
          .arg(thread, d.number(key::bytes), finding.cell);
  }
}

QString ofTwoThreads(const Finding& finding, const DetailText& d) {
  const QString first = threadOf(finding);
  const QString second = nameIn(finding, finding.other);
  switch (finding.cause) {
    case Cause::DifferentBarriers:
      return Tr::tr(
                 "%1 waits at this barrier, but %2 waits at another, on line %3. All threads of a "
                 "block must reach the same one.")
          .arg(first, second, otherLineOf(finding));
    case Cause::LanesMissing:
      return Tr::tr("%1 waits here for %2, which is in its mask but never makes this call.")
          .arg(first, second);
    case Cause::BarrierSkipped:
      return Tr::tr(
                 "%1 waits at this barrier, but %2 goes round it. Move __syncthreads() out of the "
                 "condition or loop that only some threads of the block enter.")
          .arg(first, second);
    case Cause::LaneOutsideMask:
      return Tr::tr(
                 "%1 is lane %2 of its warp, and its own mask %3 leaves it out. Every lane that "
                 "makes the call must be in the mask.")
          .arg(first, d.number(key::lane), d.text(key::mask));
    case Cause::EarlyExit:
      return Tr::tr(
                 "%1 waits at this barrier, but %2 has already left the kernel without doing its "
                 "share. Keep every thread to the last barrier, and guard only the accesses.")
          .arg(first, second);
    case Cause::ReadAfterWrite:
      return Tr::tr("%1 reads %2, which %3 writes on line %4, and either may come first.")
          .arg(first, finding.cell, second, otherLineOf(finding));
    case Cause::WriteAfterRead:
      return Tr::tr("%1 writes %2, which %3 reads on line %4, and either may come first.")
          .arg(first, finding.cell, second, otherLineOf(finding));
    default:
      return Tr::tr("%1 writes %2, which %3 also writes on line %4, and either may come first.")
          .arg(first, finding.cell, second, otherLineOf(finding));
  }
}

QString cureOfRace(const Finding& finding, const DetailText& d) {
  const Site first = finding.site.value_or(Site{});
  const Site second = finding.other.value_or(Site{});
  const bool sameLine = first.line == second.line;
  if (first.block != second.block) {
    return finding.cause == Cause::WriteAfterWrite || d.has(key::bothWrite)
               ? Tr::tr(
                     "No barrier works between blocks: give each its own elements, or use an "
                     "atomic.")
               : Tr::tr(
                     "No barrier works between blocks: write the results to a second buffer, and "
                     "leave the one that is read unchanged until the kernel ends. If all update "
                     "one value, use an atomic.");
  }
  if (sameLine && (finding.cause == Cause::WriteAfterWrite || d.has(key::bothWrite)))
    return Tr::tr("Give each thread its own element, or use an atomic such as atomicAdd.");
  if (d.has(key::withinWarp)) {
    return sameLine ? Tr::tr(
                          "Both are in one warp, whose lanes need not run in step: read into a "
                          "variable, call __syncwarp(), write, and call __syncwarp() again.")
                    : Tr::tr(
                          "Put __syncthreads() between the two if all threads of the block come "
                          "there, and otherwise __syncwarp(): even the lanes of one warp need not "
                          "run in step.");
  }
  if (sameLine)
    return Tr::tr(
        "Separate the reads from the writes with a barrier, in each round if they are in a loop. "
        "If many threads add to one element, use atomicAdd.");
  return Tr::tr("Put __syncthreads() between the two.");
}

QString originOfUndefined(const Finding& finding) {
  const QString thread = threadOf(finding);
  switch (finding.cause) {
    case Cause::UnsetMemory:
      return Tr::tr("%1 reads %2 before anything was written there.").arg(thread, finding.cell);
    case Cause::UnsetVariable:
      return Tr::tr("%1 uses a variable that was never given a value.").arg(thread);
    case Cause::CopyNotAwaited:
      return Tr::tr("%1 starts a copy to %2, which is read before the copy is waited for.")
          .arg(thread, finding.cell);
    case Cause::IdleLaneRead:
      return Tr::tr(
                 "%1 shuffles from a lane that takes no part. Every lane of the mask must make the "
                 "same call.")
          .arg(thread);
    default:
      return Tr::tr("%1 divides a whole number by zero.").arg(thread);
  }
}

QString useOfUndefined(const Finding& finding, const DetailText& d) {
  return (d.text(key::use) == "address"
              ? Tr::tr("The undefined value becomes an address on line %1.")
          : d.text(key::use) == "branch"
              ? Tr::tr("The undefined value decides a branch on line %1.")
              : Tr::tr("The undefined value reaches the output on line %1."))
      .arg(otherLineOf(finding));
}

QString ofOutcome(const Finding& finding, const DetailText& d) {
  switch (finding.cause) {
    case Cause::StepLimit:
      return Tr::tr(
                 "%1 is still running when the limit on steps (%2) is reached. Does the loop end?")
          .arg(threadOf(finding), d.number(key::limit));
    case Cause::TooManyBlocks:
      return Tr::tr(
                 "Each block ends, but all %1 together need more steps than the limit (%2). Is the "
                 "grid larger than the work needs?")
          .arg(d.number(key::blocks), d.number(key::limit));
    case Cause::Unwritten:
      if (d.text(key::count) == d.text(key::cells))
        return Tr::tr("Nothing at all was written to “%1”.").arg(finding.cell.section('[', 0, 0));
      return Tr::tr(
                 "No thread wrote %1. Elements never written: %2 of %3. Check the index, and that "
                 "there are enough threads.")
          .arg(finding.cell, d.number(key::count), d.number(key::cells));
    case Cause::Aborted:
      return Tr::tr("%1 stopped the kernel with %2.").arg(threadOf(finding), d.text(key::text));
    default:
      if (!finding.site)
        return Tr::tr("%1 holds %2, and should hold %3.")
            .arg(finding.cell, d.text(key::found), d.text(key::expected));
      return Tr::tr("%1 wrote %3 to %2, which should hold %4.")
          .arg(threadOf(finding), finding.cell, d.text(key::found), d.text(key::expected));
  }
}

// The symptom to add after slipIn() has named the cause. The finding's usual advice is left out,
// since it would lead away from that cause.
QString effectOfSlip(const Finding& finding, const DetailText& d) {
  switch (finding.cause) {
    case Cause::CompilerMessage:
      return Tr::tr("The compiler says: %1").arg(d.text(key::text, 600));
    case Cause::Unwritten:
      return Tr::tr("Elements never written: %1 of %2.")
          .arg(d.number(key::count), d.number(key::cells));
    case Cause::WriteAfterWrite:
      return {};
    case Cause::OverLimit:
      return d.has(key::wholeJob) ? QString() : answerSentencesOf(finding).first();
    default:
      return originOfUndefined(finding);
  }
}

QStringList sentencesOf(const Finding& finding) {
  const DetailText details(finding.details);
  const FindingKind kind = finding.kind();
  if (const QString slip = slipIn(finding.details); !slip.isEmpty())
    return {slip, effectOfSlip(finding, details)};
  if (QStringList answer = answerSentencesOf(finding); !answer.isEmpty()) return answer;
  if (QStringList host = hostSentencesOf(finding); !host.isEmpty()) return host;
  if (preventsRunning(kind)) return {beforeRunning(finding, details)};
  if (isBadAddress(kind))
    return {ofAddress(finding, details),
            details.has(key::launchBytes) ? Tr::tr("The launch sets its size, in bytes: %1.")
                                                .arg(details.number(key::launchBytes))
                                          : QString(),
            details.has(key::sizedIn)
                ? Tr::tr("Its size, %1, counts elements where bytes are needed: "
                         "allocate and copy n * sizeof(%2).")
                      .arg(details.number(key::bytes), details.text(key::sizedIn))
                : QString()};
  if (kind == FindingKind::BarrierDivergence) return {ofTwoThreads(finding, details)};
  if (kind == FindingKind::Race)
    return {ofTwoThreads(finding, details), cureOfRace(finding, details)};
  if (kind == FindingKind::UninitializedRead)
    return {originOfUndefined(finding), useOfUndefined(finding, details),
            finding.details.get(key::global)
                ? Tr::tr("GPU memory does not start at zero: copy an input there first, and set an "
                         "output before adding to it.")
                : QString()};
  return {ofOutcome(finding, details),
          details.has(key::fixedGrid)
              ? Tr::tr("With cover= in place of grid=, the launch follows the size.")
              : QString()};
}

}  // namespace

QString coordinates(const Dim3& at) {
  return at.z == 0 ? QString("(%1, %2)").arg(at.x).arg(at.y)
                   : QString("(%1, %2, %3)").arg(at.x).arg(at.y).arg(at.z);
}

QString threadName(const std::optional<Site>& site) {
  const Site at = site.value_or(Site{});
  return Tr::tr("thread %1 of block %2").arg(coordinates(at.thread), coordinates(at.block));
}

QString threadOf(const Finding& finding) { return nameIn(finding, finding.site); }

QString kindName(const Finding& finding) {
  if (finding.cause == Cause::OverLimit) return Tr::tr("Over the limit");
  switch (finding.kind()) {
    case FindingKind::CompileError:
      return Tr::tr("Compile error");
    case FindingKind::InvalidLaunch:
      return Tr::tr("Invalid launch");
    case FindingKind::Unsupported:
      return Tr::tr("Not supported");
    case FindingKind::FailedCall:
      return Tr::tr("Failed call");
    case FindingKind::HostPointer:
      return Tr::tr("Host pointer in a kernel");
    case FindingKind::DevicePointer:
      return Tr::tr("Device pointer on the host");
    case FindingKind::UseAfterFree:
      return Tr::tr("Use after free");
    case FindingKind::OutOfBounds:
      return Tr::tr("Out of bounds");
    case FindingKind::Misaligned:
      return Tr::tr("Misaligned address");
    case FindingKind::BarrierDivergence:
      return Tr::tr("Barrier divergence");
    case FindingKind::Race:
      return Tr::tr("Race");
    case FindingKind::UninitializedRead:
      return Tr::tr("Undefined value");
    case FindingKind::StepLimit:
      return Tr::tr("Step limit");
    case FindingKind::UnwrittenOutput:
      return Tr::tr("Unwritten output");
    case FindingKind::WrongResult:
      return Tr::tr("Wrong result");
    case FindingKind::Unsynchronized:
      return Tr::tr("Missing synchronization");
    case FindingKind::Crash:
      return Tr::tr("Crash");
    case FindingKind::ResourceLimit:
      return Tr::tr("Limit reached");
    case FindingKind::Warning:
      return Tr::tr("Warning");
    case FindingKind::Note:
      return Tr::tr("Note");
  }
  return {};
}

QString titleOf(const Finding& finding) {
  const QString kind = kindName(finding);
  return finding.line() > 0 ? Tr::tr("%1, line %2").arg(kind).arg(finding.line()) : kind;
}

QString explain(const Finding& finding) {
  const DetailText details(finding.details);
  QStringList all = sentencesOf(finding) + historyOf(finding);
  if (details.has(key::error))
    all.prepend(Tr::tr("%1 fails with %2.")
                    .arg(details.has(key::call) ? details.text(key::call) : Tr::tr("The launch"),
                         details.text(key::error)));
  if (details.has(key::at)) all << Tr::tr("This happens at %1.").arg(details.text(key::at));
  QString text = sentences(all);
  if (text.startsWith(threadOf(finding))) text[0] = text[0].toUpper();
  return text;
}

QString located(const QString& file, const Finding& finding) {
  const QString line = finding.line() > 0 ? QString(":%1").arg(finding.line()) : QString();
  return (finding.file().isEmpty() ? file : finding.file()) + line + ": " + kindName(finding) +
         ": " + explain(finding);
}

}  // namespace gpulab::text
