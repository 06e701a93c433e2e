#include "gpu/programs/server/footprint.h"

namespace gpulab::programs {

void Footprint::add(sim::Array& array, std::int64_t offset, std::int64_t bytes, Use use) {
  if (array.onHeap) return;
  if (!latestArray_ || latestArray_->first != &array) {
    const auto [entry, isNew] = arrays_.try_emplace(&array);
    if (isNew) entry->second.detailed = needsDetail_(array);
    latestArray_ = &*entry;
  }
  Summary& summary = latestArray_->second;
  const std::int64_t end = offset + bytes;
  if (use != Use::Read) {
    summary.writtenFrom = summary.written() ? std::min(summary.writtenFrom, offset) : offset;
    summary.writtenTo = std::max(summary.writtenTo, end);
  }
  while (summary.detailed && offset < end) {
    const Page page{&array, offset / pageBytes};
    if (!latestPage_ || latestPage_->first != page) latestPage_ = &*pages_.try_emplace(page).first;
    Marks& marks = latestPage_->second;
    Bits& bits = use == Use::Read ? marks.read : use == Use::Write ? marks.written : marks.atomic;
    const std::int64_t stop = std::min(end, (page.second + 1) * pageBytes);
    if (stop - offset == pageBytes) {
      bits.set();
    } else {
      for (std::int64_t at = offset; at < stop; ++at) bits[at % pageBytes] = true;
    }
    offset = stop;
  }
}

// As in the race check within a kernel, a store that leaves the value unchanged counts as a read,
// and volatile accesses are not marked, since they are meant to be concurrent.
void Footprint::accessed(const sim::Moment& /*moment*/, const sim::Access& access) {
  using Kind = sim::Access::Kind;
  if (access.kind != Kind::Atomic && access.ordering != sim::Ordering::Plain) {
    sim::forEachLane(access.global, [&](int lane) {
      // It is still a use of the array, and may have changed any of it.
      sim::Array& array = *access.places[lane].array;
      add(array, 0, 0, Use::Read);
      if (access.kind == Kind::Store && !array.onHeap)
        latestArray_->second = {latestArray_->second.detailed, 0, array.bytes};
    });
    return;
  }
  sim::forEachLane(access.global, [&](int lane) {
    const sim::Place& place = access.places[lane];
    add(*place.array, place.offset, access.bytes,
        access.kind == Kind::Atomic      ? Use::Atomic
        : sim::has(access.changed, lane) ? Use::Write
                                         : Use::Read);
  });
}

// We know only the bounds of what was written, not the exact bytes, so only the summary is updated.
void Footprint::arrayUsed(sim::Array& array, std::int64_t writtenFrom, std::int64_t writtenTo) {
  add(array, 0, 0, Use::Read);
  if (writtenTo == writtenFrom || array.onHeap) return;
  Summary& summary = latestArray_->second;
  summary.writtenFrom =
      summary.written() ? std::min(summary.writtenFrom, writtenFrom) : writtenFrom;
  summary.writtenTo = std::max(summary.writtenTo, writtenTo);
}

void Footprint::clear() {
  pages_.clear();
  arrays_.clear();
  latestArray_ = nullptr;
  latestPage_ = nullptr;
}

}  // namespace gpulab::programs
