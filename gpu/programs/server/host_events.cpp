// Handlers for the "@" events, in which the runtime reports what the host code does.
#include <csignal>

#include "gpu/os/process.h"
#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/slips.h"

namespace gpulab::programs {
namespace {

// The gap between registered ranges that holds the address. No GPU work can use that memory.
Range ordinaryMemoryAround(Runtime& gpu, Word address) {
  const bool low = address < runtime::deviceStart;
  Word from = low ? 0 : runtime::deviceEnd;
  Word to = low ? runtime::deviceStart : ~Word{0};
  for (const Allocation* each : gpu.allocations.registered()) {
    const sim::Array& array = *each->array;
    if (array.address > address) to = std::min(to, array.address);
    if (array.address < address) from = std::max(from, array.address + array.bytes);
  }
  return {from, to - from};
}

void touched(Runtime& gpu, Word address, Word bytes, Word writes) {
  const Allocation* allocation = gpu.allocations.at(address);
  if (!sim::addresses::isGlobal(address) && !allocation)
    gpu.call.safe = ordinaryMemoryAround(gpu, address);
  if (!allocation || !allocation->isHostAccessible()) return;
  sim::Array& array = *allocation->array;
  const auto offset = static_cast<std::int64_t>(address - array.address);
  if (const auto conflict = gpu.queued.checkHost(
          array, offset, static_cast<std::int64_t>(std::min<Word>(bytes, array.bytes)),
          writes != 0)) {
    gpu.report(Finding{.cause = Cause::TouchedTooEarly,
                       .details = {{key::work, conflict->work->name}},
                       .cell = allocation->cellAt(conflict->offset)}
                   .mention(key::earlier, conflict->work->where)
                   .mention(key::allocated, array.allocatedAt));
    // Report the array only once. Its other elements would give the same finding, at the cost of a
    // round trip each.
    gpu.queued.forget(array);
  }
  gpu.call.safe = gpu.queued.conflictFreeRangeAround(array, offset, writes != 0);
  gpu.call.safe.start += array.address;
}

void readUnset(Runtime& gpu, Word copy, Word at) {
  for (const Finding& finding : gpu.unset.findingsForRead(copy, at, gpu.call.where))
    gpu.report(finding);
}

Finding ofDeviceAddress(Runtime& gpu, const sim::Place& place) {
  sim::Array& array = *place.array;
  Finding finding{.cause = Cause::FreedOnHost, .cell = sim::cellAt(array, place.offset)};
  if (!array.freed) {
    const Allocation& allocation = gpu.allocations.of(array);
    finding = {.cause = allocation.isHostAccessible() ? Cause::PastHostArray : Cause::DevicePointer,
               .cell = allocation.cellAt(place.offset)};
  }
  return finding.mention(key::allocated, array.allocatedAt).mention(key::freed, array.freedAt);
}

void signalled(Runtime& gpu, int signal, Word address) {
  if (signal == SIGXCPU) gpu.connectionEnd.stoppedAt = gpu.call.where;
  if (signal == SIGXCPU || std::exchange(gpu.connectionEnd.signalExplained, true)) return;
  Finding crash{Cause::HostCrash, {{key::signal, os::signalName(signal)}}};
  if (signal == SIGSEGV || signal == SIGBUS) {
    constexpr Word page = 4096;
    const runtime::Backtrace& backtrace = gpu.call.request.backtrace;
    const auto isAtTop = [&](const auto& frame) {
      return Range{frame.stack - page, 2 * page}.contains({address, 1});
    };
    if (const sim::Place place = gpu.context.memory().locate(address); place.array) {
      crash = ofDeviceAddress(gpu, place);
    } else if (address < page) {
      crash.details.set(key::null, true);
    } else if (std::ranges::any_of(std::span(backtrace.frames).first(backtrace.depth), isAtTop)) {
      crash.details.set(key::stack, true);
    }
  }
  gpu.report(crash);
}

// free() or delete, of a pointer that CUDA gave. The C library would crash on it.
void freedOnHost(Runtime& gpu, Word address) {
  gpu.connectionEnd.signalExplained = true;
  const sim::Place place = gpu.context.memory().locate(address);
  Finding finding{Cause::BadFree};
  if (place.array && place.array->freed) finding = {Cause::DoubleFree};
  if (place.array && !place.array->freed)
    finding.details.set(key::right, gpu.allocations.of(*place.array).releasedBy());
  if (place.array)
    finding.mention(key::allocated, place.array->allocatedAt)
        .mention(key::freed, place.array->freedAt);
  gpu.report(finding);
}

Word exited(Runtime& gpu, int status) {
  if (!gpu.printed.empty()) {
    const Work& work = *gpu.printed.front().first;
    gpu.report(Finding{Cause::PrintfLost, {{key::work, work.name}}}.placeAt(work.where));
  }
  for (const auto& [address, allocation] : gpu.allocations.all())
    slips::checkResults(allocation, gpu.reporter);
  // A program that gives up on an error need not tidy up.
  const bool clean = gpu.reporter.log().findings.isEmpty();
  if (status == 0 && clean) slips::checkLeaks(gpu.allocations, gpu.reporter);
  return gpu.options.reportsInExitStatus && status == 0 && !clean ? 1 : status;
}

}  // namespace

Handlers hostEvents() {
  return {{"@touch", deviceFreeHandler(touched)},
          {"@unset", deviceFreeHandler(readUnset)},
          {"@signal", deviceFreeHandler(signalled)},
          {"@free", deviceFreeHandler(freedOnHost)},
          {"@exit", deviceFreeHandler(exited)}};
}

}  // namespace gpulab::programs
