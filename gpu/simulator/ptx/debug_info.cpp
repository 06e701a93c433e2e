#include "gpu/simulator/ptx/debug_info.h"

#include <utility>

#include "gpu/simulator/ptx/tokens.h"
#include "gpu/simulator/ptx/type.h"

namespace gpulab::sim {
namespace {

// DWARF's own numbers.
enum Tag { ArrayType = 0x01, Parameter = 0x05, PointerType = 0x0F, Subrange = 0x21 };
enum Attribute {
  Location = 0x02,
  Name = 0x03,
  ByteSize = 0x0B,
  Count = 0x37,
  Encoding = 0x3E,
  TypeOf = 0x49,
  LinkageName = 0x2007
};
enum Layout {
  Address = 1,
  Block2 = 3,
  Data2 = 5,
  Data4,
  Data8,
  Text,
  Block,
  Block1,
  Data1,
  Flag,
  Signed,
  Unsigned = 0x0F,
  Reference = 0x13
};
constexpr int floatEncoding = 4, addressOperator = 3, plusOperator = 0x23;

class Section {
 public:
  Section(Tokens& tokens, std::string_view name) {
    tokens.seek(0);
    while (tokens.skipPast(".section") && !tokens.accept(name)) continue;
    if (!tokens.accept("{")) return;
    while (const auto type = Type::named(tokens.next())) {
      do append(tokens, type->bytes());
      while (tokens.accept(","));
    }
  }

  bool atEnd() const { return position >= bytes_.size(); }

  Word fixed(int bytes) {
    Word value = 0;
    for (int i = 0; i < bytes; ++i) {
      if (atEnd()) throw NotUnderstood("DWARF");
      value |= Word{bytes_[position++]} << 8 * i;
    }
    return value;
  }

  Word varying() {
    Word value = 0;
    for (int shift = 0;; shift = std::min(shift + 7, 63)) {
      const Word byte = fixed(1);
      value |= (byte & 0x7F) << shift;
      if (byte < 0x80) return value;
    }
  }

  std::string text() {
    std::string letters;
    while (const Word letter = fixed(1)) letters += static_cast<char>(letter);
    return letters;
  }

  std::size_t position = 0;
  std::map<std::size_t, std::string_view> symbols;

 private:
  void append(Tokens& tokens, int bytes) {
    if (!tokens.atNumber()) symbols[bytes_.size()] = tokens.next();
    const Word value = tokens.atNumber() || tokens.accept("+") ? tokens.integer() : 0;
    for (int i = 0; i < bytes; ++i) bytes_.push_back(value >> 8 * i);
  }

  std::vector<std::uint8_t> bytes_;
};

struct Abbreviation {
  Word tag = 0;
  std::vector<std::pair<Word, Word>> fields{};
};

struct Entry {
  Word tag = 0;
  std::map<Word, Word> numbers{};
  std::string name{}, linkageName{};
  std::string_view symbol{};
  Word offset = 0;
  std::vector<std::int64_t> extents{};
};

std::map<Word, Abbreviation> readAbbreviations(Section section) {
  std::map<Word, Abbreviation> all;
  while (const Word code = section.atEnd() ? 0 : section.varying()) {
    Abbreviation& abbreviation = all[code] = {section.varying()};
    section.fixed(1);
    while (const Word attribute = section.varying())
      abbreviation.fields.emplace_back(attribute, section.varying());
    section.varying();
  }
  return all;
}

void readBlock(Section& info, Word length, bool isLocation, Entry& entry) {
  const std::size_t end = info.position + (length & lowBits(32));
  if (isLocation && length >= 9 && info.fixed(1) == addressOperator) {
    entry.symbol = info.symbols[info.position];
    info.fixed(8);
    if (length > 9 && info.fixed(1) == plusOperator) entry.offset = info.varying();
  }
  info.position = end;
}

Word readNumber(Section& info, Word layout) {
  if (layout == Data1 || layout == Flag || layout == Block1) return info.fixed(1);
  if (layout == Data2 || layout == Block2) return info.fixed(2);
  if (layout == Data4 || layout == Reference) return info.fixed(4);
  if (layout == Data8 || layout == Address) return info.fixed(8);
  if (layout == Signed || layout == Unsigned || layout == Block) return info.varying();
  throw NotUnderstood("DWARF");
}

Entry readEntry(Section& info, const Abbreviation& abbreviation) {
  Entry entry{abbreviation.tag};
  for (const auto& [attribute, layout] : abbreviation.fields) {
    if (layout == Text) {
      const std::string text = info.text();
      if (attribute == Name) entry.name = text;
      if (attribute == LinkageName) entry.linkageName = text;
    } else if (layout == Block || layout == Block1 || layout == Block2) {
      readBlock(info, readNumber(info, layout), attribute == Location, entry);
    } else {
      entry.numbers[attribute] = readNumber(info, layout);
    }
  }
  return entry;
}

// Follows typedefs, qualifiers and arrays down to the type of one cell. For a parameter, it goes on
// through the first pointer.
Shape shapeOf(Entry variable, const std::map<Word, Entry>& entries) {
  constexpr int deepest = 32;
  Shape shape{variable.name};
  bool passesPointer = variable.tag == Parameter && variable.symbol.empty();
  Entry type = std::move(variable);
  for (int depth = 0; depth < deepest && entries.contains(type.numbers[TypeOf]); ++depth) {
    type = entries.at(type.numbers[TypeOf]);
    shape.extents.insert(shape.extents.end(), type.extents.begin(), type.extents.end());
    if (type.tag == PointerType && std::exchange(passesPointer, false)) {
      shape.extents = {0};
      continue;
    }
    if (shape.cellType.empty()) shape.cellType = type.name;
    const Word bytes = type.tag == PointerType ? 8 : type.numbers[ByteSize] & lowBits(24);
    if (bytes == 0) continue;
    shape.cellBytes = static_cast<int>(bytes);
    shape.floating = type.numbers[Encoding] == floatEncoding;
    return shape;
  }
  return {};
}

}  // namespace

DebugInfo debugInfoIn(std::string_view debugPtx) {
  Tokens tokens(debugPtx);
  auto abbreviations = readAbbreviations({tokens, ".debug_abbrev"});
  Section info(tokens, ".debug_info");
  constexpr int headerBytes = 11;
  info.position = headerBytes;

  std::map<Word, Entry> entries;
  Entry* array = nullptr;
  while (!info.atEnd()) {
    const std::size_t start = info.position;
    const Word code = info.varying();
    if (code == 0) continue;
    Entry& entry = entries[start] = readEntry(info, abbreviations[code]);
    if (entry.tag == ArrayType) array = &entry;
    if (entry.tag == Subrange && array)
      array->extents.push_back(entry.numbers[Count] & lowBits(31));
  }

  DebugInfo found;
  std::vector<Shape>* parameters = nullptr;
  for (const auto& [start, entry] : entries) {
    // A function's parameters are the entries that follow it directly.
    if (entry.tag != Parameter) parameters = nullptr;
    if (parameters) {
      Entry parameter = entry;
      parameter.symbol = {};
      parameters->push_back(shapeOf(parameter, entries));
    }
    if (!entry.linkageName.empty()) parameters = &(found.parameters[entry.linkageName] = {});
    if (entry.symbol.empty()) continue;
    if (const Shape shape = shapeOf(entry, entries); !shape.name.empty())
      found.shapes[std::string(entry.symbol)][entry.offset] = shape;
  }
  return found;
}

}  // namespace gpulab::sim
