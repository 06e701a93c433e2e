#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"
#include "gpu/simulator/texture.h"

namespace gpulab::sim {
namespace {

// Emits a texture or surface instruction, with the object's handle in `address`, the coordinates in
// `from`, and their geometry in the mode.
Instruction& addTexelAction(Statement& s, Action action, std::size_t position, Type coordinates) {
  const int which = s.takeRequired({".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"});
  const Geometry geometry = geometries[which];
  const std::size_t count = geometry.axes + (geometry.layered ? 1 : 0);
  const std::vector<Operand>& given = s.group(position).items;
  s.require(s.group(position).isAddress && given.size() > count && given[0].isRegister());
  Instruction& instruction = s.add(action);
  instruction.address = given[0];
  instruction.form = {.source = coordinates, .mode = static_cast<std::uint8_t>(which)};
  for (std::size_t i = 0; i < count; ++i) instruction.from[i] = s.input(given[i + 1], coordinates);
  return instruction;
}

// Mipmaps are not simulated, so the level is ignored. For a gather, the instruction's `offset`
// holds the channel plus one.
void decodeSample(Statement& s) {
  const bool gathers = s.opcode() == "tld4";
  const int gathered = gathers ? 1 + s.takeRequired({".r", ".g", ".b", ".a"}) : 0;
  const std::size_t extras = s.take(".level") ? 1 : s.take(".grad") ? 2 : 0;
  s.require(s.take(".v4") && s.takeType().bits == 32 && s.groups.size() == 2 + extras);
  const std::vector<Operand>& results = s.group(0).items;
  s.require(results.size() == mostOperands);
  Instruction& sample = addTexelAction(s, Action::Sample, 1, s.takeType());
  sample.offset = gathered;
  for (std::size_t i = 0; i < results.size(); ++i) {
    s.require(!results[i] || results[i].isRegister());
    sample.to[i] = results[i];
  }
}

// A surface access becomes a plain load or store, so every analysis sees it as one.
void decodeSurfaceAccess(Statement& s) {
  const bool loads = s.opcode() == "suld";
  s.require(s.take(".b"));
  const Type type = s.takeType();
  const std::size_t elements = s.takeVectorLength();
  const std::vector<Operand>& values = s.group(loads ? 0 : 1).items;
  s.require(values.size() == elements && type.bytes() > 0 && type.bytes() * elements <= 16);
  const Operand address = s.scope().newRegister(64);
  const Operand inside = s.scope().newRegister(1);
  Instruction& locate =
      addTexelAction(s, Action::LocateTexel, loads ? 1 : 0, {Type::Kind::Signed, 32});
  s.require(!locate.guard && !geometries[locate.form.mode].cube);
  locate.to = {address, inside};
  locate.elements = type.bytes() * elements;
  locate.offset = s.takeRequired({".trap", ".clamp", ".zero"});

  for (std::size_t i = 0; loads && i < elements; ++i)
    s.compute(lanewise<same>, {}, values[i], {Operand::constant(0)});
  Instruction& access = s.add(loads ? Action::Load : Action::Store);
  access.guard = inside;
  access.address = address;
  access.form.type = type;
  access.elements = elements;
  for (std::size_t i = 0; i < elements; ++i)
    (loads ? access.to : access.from)[i] = s.input(values[i], type);
}

void decodeQuery(Statement& s) {
  s.require(s.take(".b32") && s.group(1).isAddress);
  const Operand result = s.output();
  Instruction& query = s.add(Action::QueryTexture);
  query.form.mode = s.takeRequired({".width", ".height", ".depth"});
  query.address = s.group(1).items[0];
  query.to[0] = result;
}

}  // namespace

bool decodeTexture(Statement& s) {
  const std::string_view name = s.opcode();
  if (name == "tex" || name == "tld4") {
    decodeSample(s);
  } else if (name == "suld" || name == "sust") {
    decodeSurfaceAccess(s);
  } else if (name == "txq" || name == "suq") {
    decodeQuery(s);
  } else {
    return false;
  }
  return true;
}

}  // namespace gpulab::sim
