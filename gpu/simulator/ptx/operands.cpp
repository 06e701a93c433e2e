#include "gpu/simulator/ptx/operands.h"

#include <charconv>

#include "gpu/simulator/limits.h"
#include "gpu/simulator/ops/lanewise.h"

namespace gpulab::sim {
namespace {

using Kind = Operand::Kind;

Operand readConstant(Tokens& tokens) {
  const bool negative = tokens.peek() == "-";
  const std::string_view digits = tokens.peek(negative ? 1 : 0);
  if (digits.find('.') != std::string_view::npos) {
    double value = 0;
    if (std::from_chars(digits.begin(), digits.end(), value).ptr != digits.end())
      throw PtxError(digits);
    tokens.seek(tokens.position() + (negative ? 2 : 1));
    return {.kind = Kind::Constant,
            .bits = 64,
            .value = std::bit_cast<Word>(negative ? -value : value)};
  }
  Operand constant = Operand::constant(tokens.integer());
  if (digits.starts_with("0f") || digits.starts_with("0F")) constant.bits = 32;
  if (digits.starts_with("0d") || digits.starts_with("0D")) constant.bits = 64;
  if (negative && constant.bits != 0)
    constant.value = -constant.value ^ Word { 1 } << (constant.bits - 1);
  return constant;
}

bool hasAxes(Special which) {
  return which == Special::ThreadIndex || which == Special::BlockSize ||
         which == Special::BlockIndex || which == Special::GridSize;
}

Operand readSpecial(Tokens& tokens, std::string_view name) {
  static constexpr auto specials = std::to_array<std::pair<std::string_view, Special>>({
      {"%tid", Special::ThreadIndex},
      {"%ntid", Special::BlockSize},
      {"%ctaid", Special::BlockIndex},
      {"%nctaid", Special::GridSize},
      {"%laneid", Special::Lane},
      {"%warpid", Special::Warp},
      {"%lanemask_eq", Special::LaneMaskEq},
      {"%lanemask_lt", Special::LanesBelow},
      {"%lanemask_le", Special::LanesUpTo},
      {"%lanemask_gt", Special::LanesAbove},
      {"%lanemask_ge", Special::LanesFrom},
      {"%dynamic_smem_size", Special::DynamicSharedBytes},
      {"%clock", Special::Clock},
      {"%smid", Special::Unit},
      {"%reserved_smem_offset_1", Special::ReservedShared},
      {"%envreg1", Special::GridBarrierHigh},
      {"%envreg2", Special::GridBarrierLow},
  });
  if (name == "%clock64" || name == "%globaltimer" || name == "%globaltimer_lo") name = "%clock";
  // A launch without clusters has one block in each.
  if (name == "%clusterid") name = "%ctaid";
  if (name == "%nclusterid") name = "%nctaid";
  for (const auto& [spelling, which] : specials) {
    if (name != spelling) continue;
    Operand special = Operand::special(which);
    if (!hasAxes(which)) return special;
    for (const char* axis : {".x", ".y", ".z"}) {
      if (tokens.accept(axis)) return special;
      ++special.value;
    }
  }
  throw PtxError(name);
}

Operand readOperand(Tokens& tokens, Labels& labels, const Statement& statement) {
  if (tokens.atNumber()) return readConstant(tokens);
  const bool negated = tokens.accept("!");
  const std::string_view name = tokens.name();
  Operand known = statement.scope().find(name);
  if (negated) {
    statement.require(known.isRegister());
    return statement.compute(bitOperation("not"), {}, statement.scope().newRegister(1), {known})
        .to[0];
  }
  if (known.kind == Kind::Variable && tokens.accept("+")) known.value = tokens.integer();
  if (known || name == "_") return known;
  if (name == "%nsmid") return Operand::constant(limits::units);
  if (name == "%nwarpid") return Operand::constant(limits::threadsPerUnit / warpSize);
  if (name == "%cluster_ctarank" || name == "%is_explicit_cluster") return Operand::constant(0);
  if (name == "%cluster_nctarank") return Operand::constant(1);
  if (name == "WARP_SZ") return Operand::constant(warpSize);
  return name.starts_with('%') ? readSpecial(tokens, name) : labels.mention(name);
}

Statement::Group readGroup(Tokens& tokens, Labels& labels, const Statement& statement) {
  Statement::Group group;
  const auto readItems = [&](std::string_view separator) {
    do group.items.push_back(readOperand(tokens, labels, statement));
    while (tokens.accept(separator));
  };
  if (tokens.accept("[")) {
    group.isAddress = true;
    group.items = {statement.input(readOperand(tokens, labels, statement), {})};
    if (tokens.accept("+") || tokens.peek() == "-") group.offset = tokens.integer();
    // A texture or a surface is followed by the coordinates in it.
    if (tokens.accept(",")) {
      const bool braced = tokens.accept("{");
      readItems(",");
      if (braced) tokens.expect("}");
    }
    tokens.expect("]");
  } else if (tokens.accept("{")) {
    readItems(",");
    tokens.expect("}");
    if (tokens.accept("|")) readItems(",");
  } else if (tokens.accept("(")) {
    group.isList = true;
    if (tokens.peek() != ")") readItems(",");
    tokens.expect(")");
  } else {
    readItems("|");
  }
  return group;
}

}  // namespace

void readOperands(Tokens& tokens, Labels& labels, Statement& statement) {
  if (tokens.peek() == ";") return;
  do statement.groups.push_back(readGroup(tokens, labels, statement));
  while (tokens.accept(","));
}

}  // namespace gpulab::sim
