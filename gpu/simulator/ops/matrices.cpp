// The tensor cores' instructions. Those that only move a fragment become plain loads, stores and
// shuffles, which every analysis then sees as such.
#include "gpu/required.h"
#include "gpu/simulator/fragment.h"
#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {
namespace {

using Role = Fragment::Role;

MatrixShape takeShape(Statement& s) {
  constexpr std::array<MatrixShape, 10> shapes{{{16, 16, 16},
                                                {32, 8, 16},
                                                {8, 32, 16},
                                                {16, 16, 8},
                                                {8, 8, 4},
                                                {16, 8, 4},
                                                {16, 8, 8},
                                                {16, 8, 16},
                                                {16, 8, 32},
                                                {8, 8, 16}}};
  return shapes[s.takeRequired({".m16n16k16", ".m32n8k16", ".m8n32k16", ".m16n16k8", ".m8n8k4",
                                ".m16n8k4", ".m16n8k8", ".m16n8k16", ".m16n8k32", ".m8n8k16"})];
}

// Takes the remaining modifiers as element types. TF32 is read as f32, since a 32-bit factor is
// always TF32.
std::vector<Type> takeElementTypes(Statement& s) {
  std::vector<Type> types;
  for (const std::string_view modifier : s.modifiers) {
    const std::optional<Type> type = Type::named(modifier == ".tf32" ? ".f32" : modifier);
    s.require(type && type->bits >= 8 && !type->paired);
    types.push_back(required(type));
  }
  s.modifiers.clear();
  return types;
}

// A wmma fragment of halves holds each element more than once, so only its first registers are
// used.
std::vector<Operand> registersOf(const Statement& s, std::size_t position,
                                 const Fragment& fragment) {
  const std::vector<Operand>& given = s.group(position).items;
  s.require(fragment.registers() > 0 && std::ssize(given) >= fragment.registers() &&
            (fragment.role == Role::Sum || fragment.shape.k % (4 * fragment.perRegister()) == 0));
  std::vector<Operand> registers;
  registers.reserve(fragment.registers());
  for (int i = 0; i < fragment.registers(); ++i) registers.push_back(s.input(given[i], {}));
  return registers;
}

void decodeProduct(Statement& s, bool isWmma) {
  const MatrixShape shape = takeShape(s);
  for (int factor = 0; factor < 2; ++factor) s.takeRequired({".row", ".col"});
  Form form{.saturates = s.take(".satfinite")};
  s.take(".rn");
  std::vector<Type> types = takeElementTypes(s);
  constexpr Type half{Type::Kind::Float, 16};
  if (isWmma && types.size() == 2) types.insert(types.begin() + 1, {half, half});
  s.require(types.size() == 4 && types[1].bits == types[2].bits && types[0].bits == types[3].bits &&
            types[0].isFloat() == types[1].isFloat());
  form.type = types[0];
  form.source = types[1];
  form.mode = static_cast<std::uint8_t>(types[2].kind);

  Call operands{.arguments = {}, .results = registersOf(s, 0, {Role::Sum, shape, form.type.bits})};
  s.require(std::ranges::all_of(operands.results, &Operand::isRegister));
  for (int i = 0; i < 3; ++i) {
    std::ranges::copy(registersOf(s, i + 1, {static_cast<Role>(i), shape, types[i + 1].bits}),
                      std::back_inserter(operands.arguments));
  }
  Instruction& product = s.add(Action::MultiplyMatrices);
  product.form = form;
  // How many products are added at once. A `wmma` of TF32 is two of the hardware's instructions.
  product.elements = isWmma && form.source.bits == 32 ? shape.k / 2 : shape.k;
  product.offset = shape.packed();
  product.target = s.function().calls.size();
  s.function().calls.push_back(operands);
}

void joinLanes(const Statement& s) {
  s.add(Action::WarpBarrier).address = Operand::constant(allLanes);
}

Operand computed(const Statement& s, Operation operation, const Form& form, int bits,
                 std::initializer_list<Operand> from) {
  return s.compute(operation, form, s.scope().newRegister(bits), from).to[0];
}

bool takeMatrixSpace(Statement& s) {
  return s.takeOneOf({".global", ".shared", ".shared::cta"}).value_or(0) > 0;
}

void addMatrixAccess(const Statement& s, bool loads, const Operand& value, int bits,
                     const Operand& address, Word offset, bool inShared) {
  s.require(!loads || value.isRegister());
  Instruction& access = s.add(loads ? Action::Load : Action::Store);
  access.form.type = {Type::Kind::Unsigned, static_cast<std::uint8_t>(bits)};
  access.address = address;
  access.offset = offset;
  access.inShared = inShared;
  (loads ? access.to : access.from)[0] = value;
}

// `which` is the packed shape with the element's number above it. The mode is the role, with the
// bit above it set for a matrix that lies column by column.
constexpr int byColumns = 4;
Word elementAddress(const Form& f, Word base, Word stride, Word lane, Word which) {
  const Fragment fragment{static_cast<Role>(f.mode % byColumns), MatrixShape::unpack(which),
                          f.type.bits};
  const auto [row, column] = fragment.cellOf(static_cast<int>(lane), static_cast<int>(which >> 24));
  stride &= lowBits(32);
  return base +
         (f.mode >= byColumns ? column * stride + row : row * stride + column) * f.type.bytes();
}

Word withPart(const Form& f, Word whole, Word part) {
  // NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): the mode is a position within 32 bits.
  return (whole & lowBits(f.mode)) | (part & lowBits(f.type.bits)) << f.mode;
}
Word partOf(const Form& f, Word whole) { return whole >> f.mode; }

// Copies the loaded registers into those that hold the same elements again.
void fillRepeats(const Statement& s, const std::vector<Operand>& loaded) {
  const std::vector<Operand>& all = s.group(0).items;
  for (std::size_t i = loaded.size(); i < all.size(); ++i)
    s.compute(lanewise<same>, {}, all[i], {loaded[i % loaded.size()]}).spread = TaintRule::Copy;
}

// A register's elements are adjacent in memory only for row-major A and accumulators, and for
// column-major B. Otherwise each element needs its own access.
int accessesPerRegister(const Fragment& fragment, bool inColumns) {
  return inColumns == (fragment.role == Role::B) ? 1 : fragment.perRegister();
}

void decodeFragmentMove(Statement& s, bool loads) {
  const auto role = static_cast<Role>(std::min(2, s.takeRequired({".a", ".b", ".c", ".d"})));
  const bool inColumns = s.takeRequired({".row", ".col"}) == 1;
  const MatrixShape shape = takeShape(s);
  const bool inShared = takeMatrixSpace(s);
  const std::vector<Type> types = takeElementTypes(s);
  const Statement::Group& base = s.group(loads ? 1 : 0);
  s.require(types.size() == 1 && base.isAddress);
  const Type type = types[0];
  const Fragment fragment{role, shape, type.bits};
  const std::vector<Operand> registers = registersOf(s, loads ? 0 : 1, fragment);
  const int packedStride = inColumns ? fragment.rows() : fragment.columns();
  const Operand stride = s.groups.size() > 2 ? s.input(2) : Operand::constant(packedStride);
  const Form layout{
      .type = type,
      .mode = static_cast<std::uint8_t>(static_cast<int>(role) + (inColumns ? byColumns : 0))};
  const int parts = accessesPerRegister(fragment, inColumns);
  const int bits = parts == 1 ? std::max<int>(32, type.bits) : type.bits;

  joinLanes(s);
  for (int i = 0; i < fragment.registers(); ++i) {
    Operand gathered = Operand::constant(0);
    for (int part = 0; part < parts; ++part) {
      const Word which = shape.packed() | Word(i * fragment.perRegister() + part) << 24;
      const Operand address = computed(
          s, lanewise<elementAddress>, layout, 64,
          {base.items[0], stride, Operand::special(Special::Lane), Operand::constant(which)});
      const Form place{.type = type, .mode = static_cast<std::uint8_t>(part * bits)};
      const Operand value = parts == 1 ? registers[i] : s.scope().newRegister(32);
      if (parts > 1 && !loads)
        s.compute(lanewise<partOf>, place, value, {registers[i]}).spread = TaintRule::Bitwise;
      addMatrixAccess(s, loads, value, bits, address, base.offset, inShared);
      if (parts == 1 || !loads) continue;
      const Operand more = part + 1 == parts ? registers[i] : s.scope().newRegister(32);
      s.compute(lanewise<withPart>, place, more, {std::exchange(gathered, more), value}).spread =
          TaintRule::Bitwise;
    }
  }
  if (loads) fillRepeats(s, registers);
  joinLanes(s);
}

Operand fromLane(const Statement& s, const Operand& value, Operation source, int mode) {
  const Operand lane = computed(s, source, {.mode = static_cast<std::uint8_t>(mode)}, 32,
                                {Operand::special(Special::Lane)});
  const Operand result = s.scope().newRegister(value.isRegister() ? value.bits : 64);
  Instruction& shuffle = s.add(Action::Shuffle);
  shuffle.form.mode = static_cast<std::uint8_t>(ShuffleMode::Index);
  shuffle.address = Operand::constant(allLanes);
  shuffle.from = {value, lane, Operand::constant(warpSize - 1)};
  return shuffle.to[0] = result;
}

// In a matrix of 8 × 8 halves, each lane holds two neighbours of one row.
Word holderOfRowAddress(const Form& f, Word lane) { return Word{8} * f.mode + lane / 4; }
Word addressOfPair(const Form&, Word row, Word lane) { return row + lane % 4 * 4; }
Word holderOfMirror(const Form& f, Word lane) { return (lane % 4 * 2 + f.mode) * 4 + lane / 8; }
Word mirroredPair(const Form&, Word first, Word second, Word lane) {
  const Word shift = lane / 4 % 2 * 16;
  return (first >> shift & 0xFFFF) | (second >> shift & 0xFFFF) << 16;
}

void transposeInto(const Statement& s, const Operand& to, const Operand& from) {
  const Operand first = fromLane(s, from, lanewise<holderOfMirror>, 0);
  const Operand second = fromLane(s, from, lanewise<holderOfMirror>, 1);
  s.compute(lanewise<mirroredPair>, {}, to, {first, second, Operand::special(Special::Lane)})
      .spread = TaintRule::Bitwise;
}

void decodeRowsMove(Statement& s, bool loads) {
  const std::size_t count = std::size_t{1} << s.takeRequired({".x1", ".x2", ".x4"});
  const bool transposes = s.take(".trans");
  const bool inShared = takeMatrixSpace(s);
  const Statement::Group& rows = s.group(loads ? 1 : 0);
  const std::vector<Operand>& values = s.group(loads ? 0 : 1).items;
  s.require(s.take(".m8n8") && s.take(".b16") && rows.isAddress && values.size() == count);
  // Compute all addresses first, since a result may overwrite the register that holds them.
  std::vector<Operand> pairs;
  for (std::size_t i = 0; i < count; ++i) {
    const Operand row =
        fromLane(s, rows.items[0], lanewise<holderOfRowAddress>, static_cast<int>(i));
    pairs.push_back(
        computed(s, lanewise<addressOfPair>, {}, row.bits, {row, Operand::special(Special::Lane)}));
  }
  joinLanes(s);
  for (std::size_t i = 0; i < count; ++i) {
    const Operand value = transposes ? s.scope().newRegister(32) : s.input(values[i], {});
    if (transposes && !loads) transposeInto(s, value, s.input(values[i], {}));
    addMatrixAccess(s, loads, value, 32, pairs[i], rows.offset, inShared);
    if (transposes && loads) transposeInto(s, values[i], value);
  }
  joinLanes(s);
}

}  // namespace

bool decodeMatrix(Statement& s) {
  const std::string_view name = s.opcode();
  if (name != "wmma" && name != "mma" && !name.ends_with("matrix")) return false;
  s.require(s.take(".sync") && s.take(".aligned"));
  if (name == "mma" || (name == "wmma" && s.take(".mma"))) {
    decodeProduct(s, name == "wmma");
  } else if (name == "wmma") {
    decodeFragmentMove(s, s.takeRequired({".store", ".load"}) == 1);
  } else if (name == "movmatrix") {
    s.require(s.take(".m8n8") && s.take(".trans") && s.take(".b16"));
    transposeInto(s, s.output(), s.input(1));
  } else {
    s.require(name == "ldmatrix" || name == "stmatrix");
    decodeRowsMove(s, name == "ldmatrix");
  }
  return true;
}

}  // namespace gpulab::sim
