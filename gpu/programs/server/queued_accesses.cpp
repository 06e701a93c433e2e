#include "gpu/programs/server/queued_accesses.h"

#include <ranges>

namespace gpulab::programs {
namespace {

constexpr std::int64_t pageBytes = Footprint::pageBytes;

std::int64_t firstOf(const Footprint::Bits& bits, std::int64_t from = 0) {
  while (from < pageBytes && !bits[from]) ++from;
  return from;
}

Footprint::Bits clashOf(const Footprint::Marks& a, const Footprint::Marks& b) {
  return (a.written & (b.read | b.written | b.atomic)) | (a.read & (b.written | b.atomic)) |
         (a.atomic & (b.read | b.written));
}

}  // namespace

std::optional<QueuedAccesses::Conflict> QueuedAccesses::check(const Footprint& footprint,
                                                              const Work& work) const {
  for (const auto& [page, marks] : footprint.pages()) {
    const auto array = arrays_.find(page.first);
    if (array == arrays_.end()) continue;
    const auto entries = array->second.pages.find(page.second);
    if (entries == array->second.pages.end()) continue;
    for (const Entry& entry : entries->second) {
      if (streams_.comesAfter(work, *entry.work)) continue;
      if (const Footprint::Bits clash = clashOf(marks, entry.marks); clash.any())
        return Conflict{entry.work, page.first, page.second * pageBytes + firstOf(clash)};
    }
  }
  return {};
}

// Whatever comes after this work comes after the earlier work of its stream too, so this work's
// marks can take the place of those. That keeps a long loop of launches from piling up.
void QueuedAccesses::add(const Footprint& footprint, const WorkPointer& work) {
  for (const auto& [page, marks] : footprint.pages()) {
    Queued& queued = arrays_[page.first];
    queued.latest[work->stream] = work;
    std::vector<Entry>& entries = queued.pages[page.second];
    for (Entry& entry : entries) {
      if (entry.work->stream != work->stream) continue;
      entry.marks.read &= ~(marks.read | marks.written);
      entry.marks.atomic &= ~(marks.atomic | marks.written);
      entry.marks.written &= ~marks.written;
    }
    std::erase_if(entries, [&](const Entry& entry) {
      return entry.marks.none() || streams_.isDone(*entry.work);
    });
    entries.push_back({work, marks});
  }
}

Footprint::Bits QueuedAccesses::bytesConflictingWithHost(const Entry& entry, bool writes) const {
  if (streams_.isDone(*entry.work)) return {};
  return entry.marks.written | entry.marks.atomic | (writes ? entry.marks.read : Footprint::Bits());
}

std::optional<QueuedAccesses::Conflict> QueuedAccesses::checkHost(sim::Array& array,
                                                                  std::int64_t offset,
                                                                  std::int64_t bytes,
                                                                  bool writes) const {
  if (!arrays_.contains(&array)) return {};
  const Pages& pages = arrays_.at(&array).pages;
  const std::int64_t end = offset + bytes;
  for (const auto& [page, entries] : std::ranges::subrange(
           pages.lower_bound(offset / pageBytes), pages.upper_bound((end - 1) / pageBytes))) {
    const std::int64_t start = page * pageBytes;
    for (const Entry& entry : entries) {
      const std::int64_t first = firstOf(bytesConflictingWithHost(entry, writes),
                                         std::max<std::int64_t>(0, offset - start));
      if (first < pageBytes && start + first < end)
        return Conflict{entry.work, &array, start + first};
    }
  }
  return {};
}

runtime::Range QueuedAccesses::conflictFreeRangeAround(sim::Array& array, std::int64_t offset,
                                                       bool writes) const {
  const auto between = [](std::int64_t from, std::int64_t to) {
    return runtime::Range{static_cast<Word>(from), static_cast<Word>(to - from)};
  };
  if (!arrays_.contains(&array)) return between(0, array.bytes);
  const Pages& pages = arrays_.at(&array).pages;
  const auto next = pages.lower_bound(offset / pageBytes);
  if (next == pages.end() || next->first != offset / pageBytes) {
    return between(next == pages.begin() ? 0 : (std::prev(next)->first + 1) * pageBytes,
                   next == pages.end() ? array.bytes : next->first * pageBytes);
  }
  Footprint::Bits closed;
  for (const Entry& entry : next->second) closed |= bytesConflictingWithHost(entry, writes);
  std::int64_t from = offset % pageBytes;
  while (from > 0 && !closed[from - 1]) --from;
  const std::int64_t start = next->first * pageBytes;
  return between(start + from, std::min(array.bytes, start + firstOf(closed, from)));
}

void QueuedAccesses::forgetDone() {
  for (auto& [array, queued] : arrays_)
    std::erase_if(queued.latest, [&](const auto& entry) { return streams_.isDone(*entry.second); });
  std::erase_if(arrays_, [](const auto& entry) { return entry.second.latest.empty(); });
}

void QueuedAccesses::forget(sim::Array& array) { arrays_.erase(&array); }

std::vector<sim::Array*> QueuedAccesses::arrays() const {
  const auto keys = std::views::keys(arrays_);
  return {keys.begin(), keys.end()};
}

}  // namespace gpulab::programs
