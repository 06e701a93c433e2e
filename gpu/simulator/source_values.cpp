#include "gpu/simulator/source_values.h"

#include <charconv>

#include "gpu/simulator/ops/floats.h"
#include "gpu/simulator/thread_state.h"

namespace gpulab::sim {
namespace {

template <typename Number>
QString shortestText(Number value) {
  std::array<char, 32> letters{};
  return QString::fromLatin1(
      letters.data(), std::to_chars(letters.begin(), letters.end(), value).ptr - letters.data());
}

// Empty structs can nest without adding a part, so the visits are counted too.
void collectParts(const Part& whole, std::vector<Part>& parts, int& visitsLeft) {
  if (--visitsLeft < 0 || parts.size() == ThreadState::mostValues) return;
  const SourceType& type = *whole.type;
  if (type.kind == SourceType::Kind::Array) {
    const Word count = std::min<Word>(type.bytes / type.element->bytes, ThreadState::mostElements);
    for (Word i = 0; i < count; ++i) {
      collectParts({whole.name + '[' + QString::number(i) + ']', type.element,
                    whole.offset + i * type.element->bytes},
                   parts, visitsLeft);
    }
  } else if (type.kind == SourceType::Kind::Struct) {
    for (const auto& [name, offset, member] : type.members) {
      collectParts({name.empty() ? whole.name : whole.name + '.' + QString::fromStdString(name),
                    member, whole.offset + offset},
                   parts, visitsLeft);
    }
  } else {
    parts.push_back(whole);
  }
}

}  // namespace

std::vector<Part> partsOf(const QString& name, const SourceType::Pointer& type) {
  std::vector<Part> parts;
  int visitsLeft = 4 * ThreadState::mostValues;
  collectParts({name, type->kind == SourceType::Kind::Reference ? type->element : type}, parts,
               visitsLeft);
  return parts;
}

double numberOf(const SourceType& type, Word bits) {
  if (type.number.isFloat()) return toDouble({.source = type.number}, bits);
  const Word whole = type.number.extend(bits);
  return type.number.isSigned() ? static_cast<double>(static_cast<qint64>(whole))
                                : static_cast<double>(whole);
}

QString pointerText(Word address, const QString& cell) {
  if (address == 0) return "nullptr";
  if (cell.isEmpty()) return "0x" + QString::number(address, 16);
  return '&' + cell;
}

QString numberText(const SourceType& type, Word bits) {
  const Word whole = type.number.extend(bits);
  if (type.kind == SourceType::Kind::Boolean) return whole != 0 ? "true" : "false";
  if (type.enumerators.contains(whole)) return QString::fromStdString(type.enumerators.at(whole));
  if (!type.number.isFloat())
    return type.number.isSigned() ? QString::number(static_cast<qint64>(whole))
                                  : QString::number(whole);
  const double value = numberOf(type, bits);
  return type.number.bits == 64 ? shortestText(value) : shortestText(static_cast<float>(value));
}

}  // namespace gpulab::sim
