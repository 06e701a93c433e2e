#include "gpu/programs/server/slips.h"

namespace gpulab::programs::slips {

// Bytes such as 0x3f, 0x7f and 0xff are used on purpose, to make every cell huge or -1.
void noteMemset(Allocation& allocation, int value, const SourceLine& where, Reporter& reporter) {
  constexpr int smallestPattern = 16;
  const bool meantAsNumber = (value > 0 && value < smallestPattern) || value < -1 || value > 0xFF;
  const auto byte = static_cast<std::uint8_t>(value);
  allocation.memset.reset();
  if (!meantAsNumber || static_cast<unsigned>(value) == byte * 0x01010101U) return;
  allocation.memset =
      Finding{Cause::MemsetValue, {{key::array, allocation.name()}, {key::value, value}}}.placeAt(
          where);
  checkMemset(allocation, reporter);
}

void checkMemset(Allocation& allocation, Reporter& reporter) {
  if (!allocation.memset || !allocation.typed) return;
  Finding finding = std::move(*allocation.memset);
  allocation.memset.reset();
  const sim::Shape& shape = allocation.array->shape;
  if (shape.cellBytes == 1 || shape.cellBytes > 8 || shape.cellType.starts_with("uchar")) return;
  const Word bits =
      static_cast<std::uint8_t>(finding.details.get(key::value)) * 0x0101010101010101U &
      sim::lowBits(8 * shape.cellBytes);
  finding.details.set(
      key::becomes, !shape.floating ? QString::number(bits)
                    : shape.cellBytes == 8
                        ? QString::number(std::bit_cast<double>(bits))
                        : QString::number(std::bit_cast<float>(static_cast<std::uint32_t>(bits))));
  reporter.report(finding);
}

void noteKernelUse(Allocation& allocation, bool wrote) {
  allocation.holdsUnreadResults = wrote && !allocation.isHostAccessible();
  allocation.overwritten.reset();
}

void noteRead(Allocation& allocation) { noteKernelUse(allocation, false); }

// A benchmark also overwrites results that it never read, but then it goes on to use the memory.
void noteCopyFromHost(Allocation& allocation, const SourceLine& where) {
  if (std::exchange(allocation.holdsUnreadResults, false))
    allocation.overwritten =
        Finding{Cause::ResultsOverwritten, {{key::array, allocation.name()}}}.placeAt(where);
}

// The first of four chunks of floats looks just like a size without its sizeof, so the verdict
// waits to see whether another part follows.
void noteTransfer(Allocation& allocation, Word offset, Word bytes, const SourceLine& where) {
  allocation.isCopiedInParts |= offset > 0;
  if (offset > 0 || std::cmp_greater_equal(bytes, allocation.array->bytes)) return;
  allocation.copiesOfStart.try_emplace(
      where.line,
      Finding{Cause::SizeInElements, {{key::bytes, static_cast<qint64>(bytes)}}}.placeAt(where));
}

void checkResults(const Allocation& allocation, Reporter& reporter) {
  const sim::Shape& shape = allocation.array->shape;
  for (auto [line, copy] : allocation.copiesOfStart) {
    const qint64 bytes = copy.details.get(key::bytes);
    // One whole element is usually a result, such as a sum.
    if (allocation.isCopiedInParts || !allocation.typed || bytes == shape.cellBytes ||
        bytes * shape.cellBytes != allocation.array->bytes)
      continue;
    copy.details.set(key::array, allocation.name());
    copy.details.set(key::room, qint64{allocation.array->bytes});
    reporter.report(copy);
  }
  if (allocation.overwritten) reporter.report(*allocation.overwritten);
}

void checkLeaks(Allocations& allocations, Reporter& reporter) {
  std::map<std::pair<QString, int>, Finding> byLine;
  for (const auto& [address, allocation] : allocations.all()) {
    const SourceLine& where = allocation.array->allocatedAt;
    if (where.line == 0 || allocation.belongsToGraph || allocation.array->onHeap) continue;
    Finding& leak =
        byLine
            .try_emplace(
                {where.file, where.line},
                Finding{Cause::Leak, {{key::right, allocation.releasedBy()}}}.placeAt(where))
            .first->second;
    leak.details.set(key::bytes, leak.details.get(key::bytes) + allocation.array->bytes);
  }
  for (const auto& [where, leak] : byLine) reporter.report(leak);
}

}  // namespace gpulab::programs::slips
