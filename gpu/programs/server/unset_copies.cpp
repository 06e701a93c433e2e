#include "gpu/programs/server/unset_copies.h"

namespace gpulab::programs {

bool UnsetCopies::noteCopyToHost(Word address, const Allocation& from, std::int64_t offset,
                                 std::int64_t bytes, const SourceLine& where) {
  const sim::Array& array = *from.array;
  const auto mask = array.storage.undefinedBits().subspan(offset, bytes);
  if (std::ranges::all_of(mask, std::logical_not())) return false;
  Copy& copy = copies_[count_ % copies_.size()] = {
      address, array.storage.slice(offset, bytes), array.shape, offset, array.allocatedAt, where};
  copy.shape.name = from.hostName;
  client_.markUnset(count_++, address, mask);
  return true;
}

// A cell counts as unchanged if it still holds the simulator's filler for uninitialised memory,
// which the host is very unlikely to have written itself.
void UnsetCopies::noteCopyToDevice(Word address, const sim::Place& place,
                                   std::int64_t bytes) const {
  constexpr int cell = 4;
  for (const Copy& copy : copies_) {
    const Word end = std::min(address + bytes, copy.address + copy.storage.size());
    for (Word at = std::max(address, copy.address); at + cell <= end; at += cell) {
      const std::size_t there = place.at + (at - address);
      if (copy.storage.taint(at - copy.address, cell) && place.storage->holdsFiller(there, cell))
        place.storage->forget(there, cell);
    }
  }
}

QList<Finding> UnsetCopies::findingsForRead(Word copy, Word at, const SourceLine& where) const {
  const Copy& known = copies_[copy % copies_.size()];
  if (at >= known.storage.size()) return {};
  if (const sim::Taint taint = known.storage.taint(at, 1); taint.origin != 0) {
    context_.machine().reportUndefinedUse({.line = where.line, .file = where.file}, taint,
                                          sim::Use::Output);
    return context_.findings().take();
  }
  Finding finding{.cause = Cause::UnsetOnHost,
                  .cell = QString::fromStdString(
                      known.shape.cellAt(known.offset + static_cast<std::int64_t>(at)))};
  return {finding.placeAt(where)
              .mention(key::allocated, known.allocatedAt)
              .mention(key::copied, known.copiedAt)};
}

}  // namespace gpulab::programs
