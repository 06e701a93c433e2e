// Reads the DWARF 2 sections that -G appends to PTX. They are text, with names in place of
// addresses, so no library can read them. Malformed input throws PtxError.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gpu/simulator/lanes.h"
#include "gpu/simulator/ptx/tokens.h"

namespace gpulab::sim::dwarf {

// The values are those of DW_TAG_*, DW_AT_* and DW_ATE_* in the DWARF standard.
enum class Tag {
  Array = 0x01,
  Class = 0x02,
  Enumeration = 0x04,
  Parameter = 0x05,
  Scope = 0x0B,
  Member = 0x0D,
  Pointer = 0x0F,
  Reference = 0x10,
  Struct = 0x13,
  Union = 0x17,
  Base = 0x1C,
  InlinedCall = 0x1D,
  Subrange = 0x21,
  Number = 0x24,
  Function = 0x2E,
  Variable = 0x34,
  RvalueReference = 0x42,
};
enum class Attribute {
  Location = 0x02,
  Name = 0x03,
  ByteSize = 0x0B,
  BitSize = 0x0D,
  Start = 0x11,
  End = 0x12,
  Value = 0x1C,
  Origin = 0x31,
  Count = 0x37,
  MemberOffset = 0x38,
  DeclaredAt = 0x3B,
  Encoding = 0x3E,
  Specification = 0x47,
  Type = 0x49,
  CalledAt = 0x59,
  LinkageName = 0x2007,
};
enum Encoding { Boolean = 2, Float = 4, Signed = 5, SignedChar = 6 };

// Where a variable is. At most one of `symbol`, `inRegister` and `constant` is set.
struct Location {
  std::string_view symbol{};  // The variable lies at this symbol's address plus `offset`.
  std::string inRegister{};
  std::optional<Word> constant{};
  Word offset = 0;
};

struct Entry {
  Tag tag{};
  std::map<Attribute, Word> numbers{};
  std::string name{}, linkageName{};
  std::string_view start{}, end{};  // The labels around its code.
  Location location{};              // For a member, just its offset.
  std::vector<const Entry*> children{};

  bool has(Attribute attribute) const { return numbers.contains(attribute); }
  Word number(Attribute attribute) const { return has(attribute) ? numbers.at(attribute) : 0; }
};

class Unit {
 public:
  // The PTX text must outlive this object.
  explicit Unit(std::string_view debugPtx);
  Unit(const Unit&) = delete;
  Unit& operator=(const Unit&) = delete;
  ~Unit() = default;

  // All entries, by their offset in .debug_info.
  const std::map<Word, Entry>& entries() const { return entries_; }
  // Null if it has no such attribute.
  const Entry* follow(const Entry& entry, Attribute attribute) const;

  // A location list, for a variable that moves between registers: each label at which it moves, and
  // its new location.
  using LocationList = std::vector<std::pair<std::string_view, Location>>;
  const LocationList* locationListOf(const Entry& variable) const;

 private:
  std::map<Word, Entry> entries_;
  std::map<Word, LocationList> moves_;
};

}  // namespace gpulab::sim::dwarf
