#include "gpu/simulator/ptx/dwarf.h"

#include "gpu/simulator/ptx/type.h"

namespace gpulab::sim::dwarf {
namespace {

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
  SignedData,
  UnsignedData = 0x0F,
  Offset = 0x13
};
enum Operator {
  AddressOf = 3,
  UnsignedConstant = 0x10,
  SignedConstant,
  Plus = 0x23,
  Zero = 0x30,
  InRegister = 0x90,
  IsValue = 0x9F
};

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
      if (atEnd()) throw PtxError("DWARF");
      value |= Word{bytes_[position++]} << 8 * i;
    }
    return value;
  }

  Word readUleb128() {
    Word value = 0;
    for (int shift = 0;; shift = std::min(shift + 7, 63)) {
      const Word byte = fixed(1);
      value |= (byte & 0x7F) << shift;
      if (byte < 0x80) return value;
    }
  }

  Word readSleb128() {
    const std::size_t start = position;
    const Word bits = readUleb128();
    return Type{Type::Kind::Signed,
                static_cast<std::uint8_t>(std::min<std::size_t>(64, 7 * (position - start)))}
        .extend(bits);
  }

  std::string_view symbol() {
    const std::string_view name = symbols_[position];
    fixed(8);
    return name;
  }

  std::string text() {
    std::string letters;
    while (const Word letter = fixed(1)) letters += static_cast<char>(letter);
    return letters;
  }

  std::size_t position = 0;

 private:
  void append(Tokens& tokens, int bytes) {
    if (!tokens.atNumber()) symbols_[bytes_.size()] = tokens.next();
    const Word value = tokens.atNumber() || tokens.accept("+") ? tokens.integer() : 0;
    for (int i = 0; i < bytes; ++i) bytes_.push_back(value >> 8 * i);
  }

  std::vector<std::uint8_t> bytes_;
  std::map<std::size_t, std::string_view> symbols_;
};

struct Abbreviation {
  Tag tag{};
  bool hasChildren = false;
  std::vector<std::pair<Attribute, Word>> fields{};
};

std::map<Word, Abbreviation> readAbbreviations(Section section) {
  std::map<Word, Abbreviation> all;
  while (const Word code = section.atEnd() ? 0 : section.readUleb128()) {
    Abbreviation& abbreviation = all[code] = {static_cast<Tag>(section.readUleb128())};
    abbreviation.hasChildren = section.fixed(1) != 0;
    while (const Word attribute = section.readUleb128())
      abbreviation.fields.emplace_back(static_cast<Attribute>(attribute), section.readUleb128());
    section.readUleb128();
  }
  return all;
}

// A location that needs any other operator is left empty.
Location readLocation(Section& section, Word length) {
  constexpr Word literals = 32;
  const std::size_t end = section.position + (length & lowBits(32));
  Location location;
  for (bool known = true; known && section.position < end;) {
    const Word operation = section.fixed(1);
    if (operation == AddressOf) {
      location.symbol = section.symbol();
    } else if (operation == Plus) {
      location.offset = section.readUleb128();
    } else if (operation == InRegister) {
      // The register's number is its name, letter by letter.
      for (Word name = section.readUleb128(); name != 0; name >>= 8)
        location.inRegister.insert(0, 1, static_cast<char>(name));
    } else if (operation == UnsignedConstant || operation == SignedConstant) {
      location.constant =
          operation == SignedConstant ? section.readSleb128() : section.readUleb128();
    } else if (operation - Zero < literals) {
      location.constant = operation - Zero;
    } else if (operation != IsValue) {
      known = false;
      location = {};
    }
  }
  section.position = end;
  return location;
}

Word readNumber(Section& info, Word layout) {
  if (layout == Data1 || layout == Flag || layout == Block1) return info.fixed(1);
  if (layout == Data2 || layout == Block2) return info.fixed(2);
  if (layout == Data4 || layout == Offset) return info.fixed(4);
  if (layout == Data8) return info.fixed(8);
  if (layout == SignedData) return info.readSleb128();
  if (layout == UnsignedData || layout == Block) return info.readUleb128();
  throw PtxError("DWARF");
}

void readBlock(Section& info, Word length, Attribute attribute, Entry& entry) {
  if (attribute == Attribute::Location || attribute == Attribute::MemberOffset) {
    entry.location = readLocation(info, length);
  } else if (attribute == Attribute::Value && length <= sizeof(Word)) {
    entry.numbers[attribute] = info.fixed(static_cast<int>(length));
  } else {
    info.position += length & lowBits(32);
  }
}

Entry readEntry(Section& info, const Abbreviation& abbreviation) {
  Entry entry{abbreviation.tag};
  for (const auto& [attribute, layout] : abbreviation.fields) {
    if (layout == Text) {
      const std::string text = info.text();
      if (attribute == Attribute::Name) entry.name = text;
      if (attribute == Attribute::LinkageName) entry.linkageName = text;
    } else if (layout == Address) {
      (attribute == Attribute::End ? entry.end : entry.start) = info.symbol();
    } else if (layout == Block || layout == Block1 || layout == Block2) {
      readBlock(info, readNumber(info, layout), attribute, entry);
    } else {
      entry.numbers[attribute] = readNumber(info, layout);
    }
  }
  return entry;
}

}  // namespace

Unit::Unit(std::string_view debugPtx) {
  Tokens tokens(debugPtx);
  auto abbreviations = readAbbreviations({tokens, ".debug_abbrev"});
  Section info(tokens, ".debug_info");
  constexpr std::size_t headerBytes = 11, deepest = 200;
  info.position = headerBytes;
  for (std::vector<Entry*> parents; !info.atEnd();) {
    const std::size_t start = info.position;
    const Word code = info.readUleb128();
    if (code == 0) {
      if (!parents.empty()) parents.pop_back();
      continue;
    }
    Entry& entry = entries_[start] = readEntry(info, abbreviations[code]);
    if (!parents.empty()) parents.back()->children.push_back(&entry);
    if (abbreviations[code].hasChildren) parents.push_back(&entry);
    if (parents.size() > deepest) throw PtxError("DWARF");
  }

  for (Section lists(tokens, ".debug_loc"); !lists.atEnd();) {
    LocationList& moves = moves_[lists.position];
    for (std::string_view from; from = lists.symbol(), !lists.symbol().empty();)
      moves.emplace_back(from, readLocation(lists, lists.fixed(2)));
  }
}

const Entry* Unit::follow(const Entry& entry, Attribute attribute) const {
  const auto found = entries_.find(entry.number(attribute));
  return found == entries_.end() ? nullptr : &found->second;
}

const Unit::LocationList* Unit::locationListOf(const Entry& variable) const {
  const auto found = moves_.find(variable.number(Attribute::Location));
  return variable.has(Attribute::Location) && found != moves_.end() ? &found->second : nullptr;
}

}  // namespace gpulab::sim::dwarf
