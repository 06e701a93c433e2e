#include "gpu/debugger/recorded_array.h"

#include <ranges>

namespace gpulab::debugger {
namespace {

using Write = RecordedArray::Write;

// The writes to one word up to and including `step`, the latest first.
auto writesUpTo(const std::vector<Write>& writes, std::int64_t word, int step) {
  const auto keyOf = [](const Write& each) { return std::pair(each.word, each.step); };
  const auto end = std::ranges::upper_bound(writes, std::pair(word, step), {}, keyOf);
  const auto begin = std::ranges::lower_bound(writes.begin(), end, word, {}, &Write::word);
  return std::views::reverse(std::span(begin, end));
}

std::optional<std::uint8_t> byteAt(const RecordedArray& array, std::int64_t offset, int step) {
  const int shift = 8 * static_cast<int>(offset % RecordedArray::wordBytes);
  for (const Write& write : writesUpTo(array.writes, offset / RecordedArray::wordBytes, step)) {
    if ((write.mask >> shift & 1) == 0) continue;
    if ((write.undefined >> shift & 0xFF) != 0) return {};
    return write.bits >> shift;
  }
  const auto at = static_cast<std::size_t>(offset);
  if (!array.initial || at >= array.initial->bytes) return {};
  const sim::Storage& page = *array.initial->pages[at / ArrayCopy::pageBytes];
  if (page.undefinedBits()[at % ArrayCopy::pageBytes] != 0) return {};
  return page.data()[at % ArrayCopy::pageBytes];
}

}  // namespace

QString RecordedArray::nameOf(std::int64_t index) const {
  if (alias.isEmpty() && shape.cellBytes == elementBytes())
    return QString::fromStdString(shape.cellAt(index * elementBytes()));
  return name() + '[' + QString::number(index) + ']';
}

std::optional<Word> RecordedArray::valueAt(std::int64_t index, const sim::Part& part,
                                           int step) const {
  if (index < 0 || index >= elements()) return {};
  const std::int64_t start = index * elementBytes() + static_cast<std::int64_t>(part.offset);
  Word value = 0;
  for (int i = 0; i < part.bytes(); ++i) {
    const std::optional<std::uint8_t> byte = byteAt(*this, start + i, step);
    if (!byte) return {};
    value |= Word{*byte} << 8 * i;
  }
  return value;
}

const Write* RecordedArray::lastWrite(std::int64_t index, int step) const {
  const std::int64_t from = index * elementBytes();
  const std::int64_t to = from + elementBytes();
  const Write* latest = nullptr;
  for (std::int64_t word = from / wordBytes; index >= 0 && word * wordBytes < to; ++word) {
    const auto bitsBelow = [&](std::int64_t offset) {
      return sim::lowBits(
          8 * static_cast<int>(std::clamp<std::int64_t>(offset - word * wordBytes, 0, wordBytes)));
    };
    const Word elementBits = bitsBelow(to) & ~bitsBelow(from);
    for (const Write& write : writesUpTo(writes, word, step)) {
      if ((write.mask & elementBits) == 0) continue;
      if (!latest || write.step > latest->step) latest = &write;
      break;
    }
  }
  return latest;
}

}  // namespace gpulab::debugger
