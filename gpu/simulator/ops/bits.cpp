#include <algorithm>

#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {
namespace {

Word low32(Word a) { return a & lowBits(32); }

Word both(const Form&, Word a, Word b) { return a & b; }
Word either(const Form&, Word a, Word b) { return a | b; }
Word differing(const Form&, Word a, Word b) { return a ^ b; }
Word inverse(const Form&, Word a) { return ~a; }
Word isZero(const Form& f, Word a) { return f.type.extend(a) == 0; }

Word shiftLeft(const Form&, Word a, Word b) { return low32(b) >= 64 ? 0 : a << low32(b); }
Word shiftRight(const Form& f, Word a, Word b) {
  if (!f.type.isSigned()) return low32(b) >= 64 ? 0 : f.type.extend(a) >> low32(b);
  return static_cast<std::int64_t>(f.type.extend(a)) >> std::min<Word>(low32(b), 63);
}

enum FunnelMode { ToTheLeft = 1, Wraps = 2 };
Word funnelShift(const Form& f, Word a, Word b, Word c) {
  const Word by = (f.mode & Wraps) != 0 ? c & 31 : std::min<Word>(low32(c), 32);
  const Word joined = b << 32 | low32(a);
  return (f.mode & ToTheLeft) != 0 ? joined << by >> 32 : joined >> by;
}

Word ones(const Form& f, Word a) { return std::popcount(f.type.extend(a)); }
Word leadingZeros(const Form& f, Word a) { return f.type.bits - std::bit_width(f.type.extend(a)); }

Word highestBit(const Form& f, Word a) {
  const Word value = f.type.extend(a);
  const Word position = std::bit_width(f.type.isSigned() && value >> 63 != 0 ? ~value : value);
  return f.mode != 0 && position != 0 ? f.type.bits - position : position - 1;
}

Word mirrored(const Form& f, Word a) {
  Word result = 0;
  for (int bit = 0; bit < f.type.bits; ++bit) result = result << 1 | (a >> bit & 1);
  return result;
}

Word extractField(const Form& f, Word a, Word start, Word length) {
  length &= 0xFF;
  if (length == 0) return 0;
  const Type field{f.type.kind, static_cast<std::uint8_t>(std::min<Word>(length, 64))};
  return field.extend(shiftRight(f, a, start & 0xFF));
}

Word insertField(const Form& f, Word field, Word base, Word start, Word length) {
  const Word place = shiftLeft(f, lowBits(static_cast<int>(length & 0xFF)), start & 0xFF);
  return (base & ~place) | (shiftLeft(f, field, start & 0xFF) & place);
}

Word permuteBytes(const Form&, Word a, Word b, Word selectors) {
  const Word bytes = b << 32 | low32(a);
  Word result = 0;
  for (int i = 0; i < 4; ++i) {
    const Word selector = selectors >> 4 * i;
    const Word byte = bytes >> 8 * (selector & 7) & 0xFF;
    result |= ((selector & 8) != 0 ? (byte >> 7) * 0xFF : byte) << 8 * i;
  }
  return result;
}

Word truthTable(const Form&, Word a, Word b, Word c, Word table) {
  Word result = 0;
  for (int row = 0; row < 8; ++row) {
    if ((table >> row & 1) != 0)
      result |= ((row & 4) != 0 ? a : ~a) & ((row & 2) != 0 ? b : ~b) & ((row & 1) != 0 ? c : ~c);
  }
  return result;
}

// For bmsk and szext: mode 1 (.wrap) takes a position or a width modulo 32, and mode 0 clamps it.
Word bitsWithin(const Form& f, Word count) {
  return f.mode != 0 ? count & 31 : std::min<Word>(low32(count), 32);
}
Word fieldMask(const Form& f, Word start, Word length) {
  return lowBits(static_cast<int>(bitsWithin(f, length))) << bitsWithin(f, start);
}
Word extendField(const Form& f, Word a, Word length) {
  return extractField(f, a, 0, bitsWithin(f, length));
}

// The position of the n-th set bit from `base` on, upwards or, for a negative n, downwards.
Word nthSetBit(const Form&, Word mask, Word base, Word n) {
  const auto offset = static_cast<std::int32_t>(n);
  if (offset == 0) return (mask >> (base & 31) & 1) != 0 ? base : ~Word{0};
  std::int64_t left = std::abs(std::int64_t{offset});
  for (Word at = low32(base); at < 32; at += offset > 0 ? 1 : -1) {
    if ((mask >> at & 1) != 0 && --left == 0) return at;
  }
  return ~Word{0};
}

constexpr TaintRule bitwise = TaintRule::Bitwise;
constexpr std::array bitOpcodes{
    Opcode{"and", 2, lanewise<both>, bitwise},
    Opcode{"or", 2, lanewise<either>, bitwise},
    Opcode{"xor", 2, lanewise<differing>, bitwise},
    Opcode{"not", 1, lanewise<inverse>, bitwise},
    Opcode{"shl", 2, lanewise<shiftLeft>, bitwise},
    Opcode{"shr", 2, lanewise<shiftRight>, bitwise},
    Opcode{"shf", 3, lanewise<funnelShift>, bitwise},
    Opcode{"brev", 1, lanewise<mirrored>, bitwise},
    Opcode{"bfe", 3, lanewise<extractField>, bitwise},
    Opcode{"bfi", 4, lanewise<insertField>, bitwise},
    Opcode{"prmt", 3, lanewise<permuteBytes>, bitwise},
    Opcode{"lop3", 4, lanewise<truthTable>, bitwise},
    Opcode{"szext", 2, lanewise<extendField>, bitwise},
    Opcode{"bmsk", 2, lanewise<fieldMask>},
    Opcode{"fns", 3, lanewise<nthSetBit>},
    Opcode{"cnot", 1, lanewise<isZero>},
    Opcode{"popc", 1, lanewise<ones>},
    Opcode{"clz", 1, lanewise<leadingZeros>},
    Opcode{"bfind", 1, lanewise<highestBit>},
};

}  // namespace

Operation bitOperation(std::string_view opcode) {
  const auto* found = std::ranges::find(bitOpcodes, opcode, &Opcode::name);
  return found == bitOpcodes.end() ? nullptr : found->operation;
}

bool decodeBits(Statement& s) {
  const auto* found = std::ranges::find(bitOpcodes, s.opcode(), &Opcode::name);
  if (found == bitOpcodes.end()) return false;
  Form form{s.takeType()};
  if (s.opcode() == "bfind") form.mode = s.take(".shiftamt");
  if (s.opcode() == "bmsk" || s.opcode() == "szext")
    form.mode = s.takeRequired({".clamp", ".wrap"});
  if (s.opcode() == "shf") {
    form.mode = ToTheLeft * s.takeRequired({".r", ".l"});
    form.mode |= Wraps * s.takeRequired({".clamp", ".wrap"});
  }
  s.computeAll(found->operation, form, found->inputs).spread = found->spread;
  return true;
}

}  // namespace gpulab::sim
