#include "gpu/simulator/ptx/source_types.h"

#include <ranges>

namespace gpulab::sim {
namespace {

constexpr int deepestType = 32;

bool isReference(const dwarf::Entry& type) {
  return type.tag == dwarf::Tag::Reference || type.tag == dwarf::Tag::RvalueReference;
}

SourceType::Pointer numberType(const dwarf::Entry& type, Type::Kind kind) {
  const Word bytes = type.number(dwarf::Attribute::ByteSize);
  if (bytes > sizeof(Word) || !std::has_single_bit(bytes)) return {};
  const bool isBoolean = type.number(dwarf::Attribute::Encoding) == dwarf::Boolean;
  SourceType made{isBoolean ? SourceType::Kind::Boolean : SourceType::Kind::Number,
                  bytes,
                  {kind, static_cast<std::uint8_t>(8 * bytes)}};
  for (const dwarf::Entry* child : type.children) {
    if (child->has(dwarf::Attribute::Value) && type.tag == dwarf::Tag::Enumeration)
      made.enumerators.try_emplace(made.number.extend(child->number(dwarf::Attribute::Value)),
                                   child->name);
  }
  return std::make_shared<const SourceType>(std::move(made));
}

Type::Kind kindOfEncoding(Word encoding) {
  if (encoding == dwarf::Float) return Type::Kind::Float;
  return encoding == dwarf::Signed || encoding == dwarf::SignedChar ? Type::Kind::Signed
                                                                    : Type::Kind::Unsigned;
}

}  // namespace

// The entry's type, with typedefs and qualifiers stripped.
const dwarf::Entry* SourceTypes::plainTypeOf(const dwarf::Entry& owner) const {
  using dwarf::Attribute, dwarf::Tag;
  const dwarf::Entry* type = unit_.follow(owner, Attribute::Type);
  for (int depth = 0; type && depth < deepestType; ++depth) {
    if (type->has(Attribute::ByteSize) || type->tag == Tag::Array || type->tag == Tag::Pointer ||
        isReference(*type))
      return type;
    type = unit_.follow(*type, Attribute::Type);
  }
  return nullptr;
}

// Only a variable's own pointer or reference is followed to a struct, since following members could
// lead round a cycle.
SourceType::Pointer SourceTypes::ofVariable(const dwarf::Entry& variable) {
  const dwarf::Entry* type = plainTypeOf(variable);
  const bool leadsOn = type && (isReference(*type) || type->tag == dwarf::Tag::Pointer);
  const SourceType::Pointer target = leadsOn ? of(*type, 0) : nullptr;
  if (!target) return of(variable, 0);
  return std::make_shared<const SourceType>(SourceType{
      .kind = isReference(*type) ? SourceType::Kind::Reference : SourceType::Kind::Pointer,
      .bytes = sizeof(Word),
      .element = target});
}

SourceType::Pointer SourceTypes::of(const dwarf::Entry& owner, int depth) {
  const dwarf::Entry* type = plainTypeOf(owner);
  if (!type || depth > deepestType) return {};
  if (made_.try_emplace(type).second) made_[type] = make(*type, depth + 1);
  return made_[type];
}

SourceType::Pointer SourceTypes::makeArray(const dwarf::Entry& type, int depth) {
  SourceType::Pointer made = of(type, depth);
  for (const dwarf::Entry* extent : std::views::reverse(type.children)) {
    if (!made || made->bytes == 0) return {};
    const Word bytes =
        (extent->number(dwarf::Attribute::Count) & lowBits(31)) * made->bytes & lowBits(32);
    made = std::make_shared<const SourceType>(
        SourceType{.kind = SourceType::Kind::Array, .bytes = bytes, .element = made});
  }
  return made;
}

SourceType::Pointer SourceTypes::make(const dwarf::Entry& type, int depth) {
  using dwarf::Attribute, dwarf::Tag;
  if (type.tag == Tag::Pointer || isReference(type)) {
    const dwarf::Entry* target = plainTypeOf(type);
    return std::make_shared<const SourceType>(
        SourceType{.kind = SourceType::Kind::Pointer,
                   .bytes = sizeof(Word),
                   .element = target && target->tag == Tag::Number ? of(type, depth) : nullptr});
  }
  if (type.tag == Tag::Array) return makeArray(type, depth);
  if (type.tag == Tag::Number)
    return numberType(type, kindOfEncoding(type.number(Attribute::Encoding)));
  if (type.tag == Tag::Enumeration) return numberType(type, Type::Kind::Signed);
  if (type.name == "__half") return numberType(type, Type::Kind::Float);
  if (type.name == "__nv_bfloat16") return numberType(type, Type::Kind::BrainFloat);

  SourceType made{SourceType::Kind::Struct, type.number(Attribute::ByteSize) & lowBits(32)};
  for (const dwarf::Entry* child : type.children) {
    if ((child->tag != Tag::Member && child->tag != Tag::Base) || child->has(Attribute::BitSize))
      continue;
    if (const SourceType::Pointer member = of(*child, depth))
      made.members.push_back({child->name, child->location.offset, member});
  }
  return std::make_shared<const SourceType>(std::move(made));
}

}  // namespace gpulab::sim
