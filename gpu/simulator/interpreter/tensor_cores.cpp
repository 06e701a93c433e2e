#include "gpu/simulator/fragment.h"
#include "gpu/simulator/interpreter/actions.h"
#include "gpu/simulator/ops/floats.h"

namespace gpulab::sim {
namespace {

constexpr int mostCells = 512;
constexpr int noExponent = -10'000;

// A whole matrix. A is kept by rows and B by columns, so that a sum runs along both.
struct Operands {
  std::array<double, mostCells> values;
  // The encoded exponents, so a subnormal has that of the least normal number.
  std::array<int, mostCells> exponents;
  std::array<Taint, mostCells> taints;
  bool anyUndefined = false;
};

int placeOf(const Fragment& fragment, int lane, int element) {
  const auto [row, column] = fragment.cellOf(lane, element);
  return fragment.role == Fragment::Role::B ? column * fragment.rows() + row
                                            : row * fragment.columns() + column;
}

int storedExponent(double value, Type type) {
  const int lowest = type.bits == 16 && type.kind == Type::Kind::Float ? -14 : -126;
  const int valueExponent = static_cast<int>(std::bit_cast<Word>(value) >> 52 & 0x7FF) - 1023;
  return value == 0 ? noExponent : std::max(valueExponent, lowest);
}

double elementValue(Word bits, Type type, bool isFactor) {
  if (!type.isFloat()) return static_cast<double>(static_cast<std::int64_t>(type.extend(bits)));
  if (type.kind == Type::Kind::BrainFloat) return toSingle({}, bits << 16);
  // TF32 has the ten highest bits of a float's fraction.
  if (isFactor && type.bits == 32) bits &= ~lowBits(13);
  return toDouble({.source = type}, bits);
}

void gatherMatrix(const Turn& turn, const Fragment& fragment, Type type, const Operand*& next,
                  Operands& into) {
  const int together = fragment.perRegister();
  for (int i = 0; i < fragment.registers(); ++i, ++next) {
    const Mask undefined = turn.undefined(*next);
    into.anyUndefined |= undefined != 0;
    for (int lane = 0; lane < warpSize; ++lane) {
      const Word bits = turn.valueOf(*next, lane);
      const Taint taint = has(undefined, lane) ? turn.taintOf(*next, lane) : Taint{};
      for (int part = 0; part < together; ++part) {
        const int at = placeOf(fragment, lane, i * together + part);
        const int shift = part * type.bits;
        into.values[at] = elementValue(bits >> shift, type, fragment.role != Fragment::Role::Sum);
        into.exponents[at] = storedExponent(into.values[at], type);
        into.taints[at] = {taint.bits >> shift & lowBits(type.bits), taint.origin};
      }
    }
  }
}

double powerOfTwo(int exponent) { return std::bit_cast<double>(Word(exponent + 1023) << 52); }

float towardsZero(double value) {
  const auto nearest = static_cast<float>(value);
  return std::abs(nearest) > std::abs(value) && std::abs(value) < 0x1p128
             ? std::nextafter(nearest, 0.0F)
             : nearest;
}

// Matches an H100 bit for bit: it aligns the exact products and the accumulator to the largest
// exponent among them, keeps 25 fraction bits of each, adds them exactly, and truncates the total.
double addProducts(double sum, Type sumType, const Operands& a, int row, const Operands& b,
                   int column, int count) {
  constexpr int keptBits = 25, lowestScale = -133;
  int largest = storedExponent(sum, sumType);
  double plain = sum;
  for (int i = 0; i < count; ++i) {
    largest = std::max(largest, a.exponents[row + i] + b.exponents[column + i]);
    plain += a.values[row + i] * b.values[column + i];
  }
  if (!std::isfinite(plain)) return plain;
  largest = std::max(largest, lowestScale);
  const double scale = powerOfTwo(keptBits - largest);
  auto total = static_cast<std::int64_t>(sum * scale);
  for (int i = 0; i < count; ++i)
    total += static_cast<std::int64_t>(a.values[row + i] * b.values[column + i] * scale);
  const double exact = static_cast<double>(total) * powerOfTwo(largest - keptBits);
  return sumType.bits == 16 ? exact : towardsZero(exact);
}

Word cellOfProduct(const Instruction& instruction, double sum, const Operands& a, int row,
                   const Operands& b, int column, int k) {
  const Form& form = instruction.form;
  if (form.type.isFloat() && form.type.bits < 64) {
    for (int i = 0; i < k; i += instruction.elements)
      sum = addProducts(sum, form.type, a, row + i, b, column + i, instruction.elements);
    return form.type.bits == 16 ? fromHalf({form.type}, sum)
                                : fromSingle({}, static_cast<float>(sum));
  }
  for (int i = 0; i < k; ++i) sum = std::fma(a.values[row + i], b.values[column + i], sum);
  if (form.type.isFloat()) return std::bit_cast<Word>(sum);
  if (form.saturates) sum = std::clamp<double>(sum, INT32_MIN, INT32_MAX);
  return static_cast<std::int64_t>(sum) & lowBits(32);
}

Taint firstTaint(const Operands& matrix, int from, int count) {
  for (int i = 0; i < count && matrix.anyUndefined; ++i) {
    if (matrix.taints[from + i]) return matrix.taints[from + i];
  }
  return {};
}

}  // namespace

void multiplyMatrices(const Turn& turn) {
  using Role = Fragment::Role;
  const Instruction& instruction = turn.instruction;
  const Form& form = instruction.form;
  const Call& operands = turn.frame.function.calls[instruction.target];
  const MatrixShape shape = MatrixShape::unpack(instruction.offset);
  if (turn.lanes != allLanes && turn.machine.observes())
    turn.machine.tell(&Observer::lanesMissed, turn.moment(), turn.lanes, ~turn.lanes);

  const Fragment sum{Role::Sum, shape, form.type.bits};
  Operands a, b, c;
  const Operand* next = operands.arguments.data();
  gatherMatrix(turn, {Role::A, shape, form.source.bits}, form.source, next, a);
  gatherMatrix(turn, {Role::B, shape, form.source.bits},
               {static_cast<Type::Kind>(form.mode), form.source.bits}, next, b);
  gatherMatrix(turn, sum, form.type, next, c);
  turn.block.step += shape.m * shape.n * shape.k / warpSize;

  for (int i = 0; i < sum.registers(); ++i) {
    forEachLane(turn.lanes, [&](int lane) {
      Word bits = 0;
      Taint spoiled;
      for (int part = 0; part < sum.perRegister(); ++part) {
        const auto [row, column] = sum.cellOf(lane, i * sum.perRegister() + part);
        const int at = row * shape.n + column;
        const int shift = part * form.type.bits;
        bits |=
            cellOfProduct(instruction, c.values[at], a, row * shape.k, b, column * shape.k, shape.k)
            << shift;
        for (const Taint taint : {firstTaint(a, row * shape.k, shape.k),
                                  firstTaint(b, column * shape.k, shape.k), firstTaint(c, at, 1)}) {
          if (taint) spoiled = {spoiled.bits | lowBits(form.type.bits) << shift, taint.origin};
        }
      }
      turn.write(operands.results[i], lane, bits, spoiled);
    });
  }
}

}  // namespace gpulab::sim
