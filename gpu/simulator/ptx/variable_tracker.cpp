#include "gpu/simulator/ptx/variable_tracker.h"

#include "gpu/simulator/ops/lanewise.h"

namespace gpulab::sim {

VariableTracker::VariableTracker(const dwarf::Unit& unit, Scope& scope)
    : unit_(unit), scope_(scope), types_(unit) {
  for (const auto& [offset, entry] : unit.entries()) {
    if (entry.tag == dwarf::Tag::Function && !entry.start.empty()) functions_[entry.start] = &entry;
  }
}

void VariableTracker::begin(Function& function) {
  function_ = &function;
  described_ = nullptr;
  labels_.clear();
  moves_.clear();
  copies_.clear();
}

void VariableTracker::collectMoves(const dwarf::Entry& entry) {
  if (const dwarf::Unit::LocationList* moves = unit_.locationListOf(entry)) {
    for (const auto& [label, location] : *moves)
      moves_.emplace(label, std::pair{&entry, &location});
  }
  for (const dwarf::Entry* child : entry.children) collectMoves(*child);
}

Operand VariableTracker::operandOf(const dwarf::Location& location) const {
  if (location.constant) return Operand::constant(*location.constant);
  if (!location.inRegister.empty()) return scope_.find(location.inRegister);
  Operand address = scope_.find(location.symbol);
  address.value += location.offset;
  return address;
}

void VariableTracker::passLabel(std::string_view label) {
  if (const auto found = functions_.find(label); found != functions_.end() && !described_)
    collectMoves(*(described_ = found->second));
  labels_[label] = function_->code.size();
  for (auto [move, end] = moves_.equal_range(label); move != end; ++move) {
    const auto& [variable, location] = move->second;
    const Operand value = operandOf(*location);
    if (!value.isRegister() && value.kind != Operand::Kind::Constant) continue;
    Operand& copy = copies_[variable];
    if (!copy) copy = scope_.newRegister(64);
    function_->code.push_back(
        {.operation = lanewise<same>, .spread = TaintRule::Copy, .to = {copy}, .from = {value}});
  }
}

// An inlined copy, or a method's body, has its name and its type elsewhere.
const dwarf::Entry& VariableTracker::declarationOf(const dwarf::Entry& entry) const {
  const dwarf::Entry* declaration = &entry;
  for (const dwarf::Attribute link : {dwarf::Attribute::Origin, dwarf::Attribute::Specification}) {
    if (const dwarf::Entry* linked = unit_.follow(*declaration, link)) declaration = linked;
  }
  return *declaration;
}

void VariableTracker::addVariable(const dwarf::Entry& entry, SourceScope& owner) {
  using dwarf::Attribute;
  const dwarf::Entry& declaration = declarationOf(entry);
  const Operand place = copies_.contains(&entry) ? copies_[&entry]
                        : entry.has(Attribute::Value)
                            ? Operand::constant(entry.number(Attribute::Value))
                            : operandOf(entry.location);
  const SourceType::Pointer type = types_.ofVariable(declaration);
  if (!place || place.kind == Operand::Kind::Function || !type || declaration.name.empty()) return;
  const Word line =
      entry.tag == dwarf::Tag::Parameter ? 0 : declaration.number(Attribute::DeclaredAt);
  owner.variables.push_back({declaration.name, type, static_cast<int>(line & lowBits(31)), place,
                             scope_.isShared(place)});
}

void VariableTracker::addScope(const dwarf::Entry& entry) {
  using dwarf::Tag;
  if (!labels_.contains(entry.start) || !labels_.contains(entry.end)) return;
  SourceScope added{labels_[entry.start], labels_[entry.end]};
  if (entry.tag != Tag::Scope)
    added.function = declarationOf(entry).name.empty() ? "?" : declarationOf(entry).name;
  added.calledAt = static_cast<int>(entry.number(dwarf::Attribute::CalledAt) & lowBits(31));
  for (const dwarf::Entry* child : entry.children) {
    if (child->tag == Tag::Parameter || child->tag == Tag::Variable) addVariable(*child, added);
  }
  function_->scopes.push_back(std::move(added));
  for (const dwarf::Entry* child : entry.children) {
    if (child->tag == Tag::Scope || child->tag == Tag::InlinedCall) addScope(*child);
  }
}

void VariableTracker::end() {
  if (described_) addScope(*described_);
  for (std::size_t at = 0; at < function_->code.size(); ++at) {
    Instruction& marker = function_->code[at];
    if (!marksLine(marker.action)) continue;
    marker.target = std::ranges::count_if(function_->scopes, [&](const SourceScope& each) {
      return each.calledAt != 0 && each.holds(at);
    });
  }
}

}  // namespace gpulab::sim
