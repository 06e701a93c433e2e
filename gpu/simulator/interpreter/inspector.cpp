#include "gpu/simulator/interpreter/inspector.h"

#include <ranges>

#include "gpu/simulator/interpreter/actions.h"

namespace gpulab::sim {
namespace {

bool isValue(const Operand& place) {
  return place.isRegister() || place.kind == Operand::Kind::Constant;
}

// The scopes that contain an instruction, the innermost first.
std::vector<const SourceScope*> scopesAround(const Function& function, std::size_t at) {
  std::vector<const SourceScope*> around;
  for (const SourceScope& scope : std::views::reverse(function.scopes)) {
    if (scope.holds(at)) around.push_back(&scope);
  }
  return around;
}

}  // namespace

// A variable in an inner scope hides an outer one of the same name.
std::vector<const SourceVariable*> Inspector::variables() const {
  const Function& function = turn_.frame.function;
  const int line = turn_.moment().siteOf(0).line;
  std::vector<const SourceVariable*> visible;
  for (const SourceScope* scope :
       scopesAround(function, &turn_.instruction - function.code.data())) {
    for (const SourceVariable& variable : std::views::reverse(scope->variables)) {
      if (variable.declaredAt > line ||
          std::ranges::count(visible, variable.name, &SourceVariable::name) > 0)
        continue;
      visible.insert(
          std::ranges::lower_bound(visible, variable.declaredAt, {}, &SourceVariable::declaredAt),
          &variable);
    }
    if (!scope->function.empty()) break;
  }
  return visible;
}

std::vector<Part> Inspector::partsOf(const SourceVariable& variable) {
  const SourceType::Kind kind = variable.type->kind;
  if (isValue(variable.place) &&
      (kind == SourceType::Kind::Array || kind == SourceType::Kind::Struct))
    return {};
  return sim::partsOf(QString::fromStdString(variable.name), variable.type);
}

std::optional<Word> Inspector::heldIn(const Operand& place, int bytes, int lane) const {
  if (place.isRegister()) {
    const Register& holder = turn_.registerOf(place);
    if (has(holder.unset, lane) || (holder.taintOf(lane).bits & lowBits(8 * bytes)) != 0) return {};
  }
  return turn_.valueOf(place, lane) & lowBits(8 * bytes);
}

std::optional<Word> Inspector::storedAt(Word address, int bytes, int lane) const {
  const Place place = locate(address, lane);
  if (!place.holds(bytes) || (address & (bytes - 1)) != 0 || place.storage->taint(place.at, bytes))
    return {};
  return place.storage->load(place.at, bytes);
}

std::optional<Word> Inspector::read(const SourceVariable& variable, const Part& part,
                                    int lane) const {
  const auto readVariable = [&](Word offset, int bytes) {
    return isValue(variable.place) ? heldIn(variable.place, bytes, lane)
                                   : storedAt(addressOf(variable, lane) + offset, bytes, lane);
  };
  if (variable.type->kind != SourceType::Kind::Reference)
    return readVariable(part.offset, part.bytes());
  const std::optional<Word> referent = readVariable(0, sizeof(Word));
  return referent ? storedAt(*referent + part.offset, part.bytes(), lane) : std::nullopt;
}

QString Inspector::textOf(const Part& part, Word bits, int lane) const {
  if (part.type->kind != SourceType::Kind::Pointer) return numberText(*part.type, bits);
  const Place place = locate(bits, lane);
  return pointerText(bits, place.array
                               ? QString::fromStdString(place.array->shape.cellAt(place.offset))
                               : QString());
}

QList<StackEntry> Inspector::calls() const {
  QList<StackEntry> entries;
  std::size_t at = &turn_.instruction - turn_.frame.function.code.data();
  int line = turn_.moment().siteOf(0).line;
  for (const Frame* frame = &turn_.frame; frame; frame = frame->caller.get()) {
    for (const SourceScope* scope : scopesAround(frame->function, at)) {
      if (scope->function.empty()) continue;
      entries.append(
          {QString::fromStdString(scope->function), std::exchange(line, scope->calledAt)});
    }
    at = frame->callAt;
    line = turn_.machine.launch.files->at(frame->callLine).line;
  }
  return entries;
}

Mask Inspector::lanesInCall() const {
  Mask lanes = turn_.lanes;
  for (const Path& path : turn_.warp.paths)
    lanes |= path.frame.get() == &turn_.frame ? path.lanes : 0;
  return lanes;
}

ThreadState Inspector::stateOf(int lane) const {
  ThreadState state{.site = turn_.moment().siteOf(lane), .calls = calls()};
  for (const SourceVariable* variable : variables()) {
    QList<VariableValue> values;
    // On the line that declares it, a variable is shown only once it has a value, as in a `for`.
    bool isShown = variable->declaredAt != state.site.line;
    for (const Part& part : partsOf(*variable)) {
      const std::optional<Word> bits = read(*variable, part, lane);
      values.append({part.name, bits ? std::optional(textOf(part, *bits, lane)) : std::nullopt});
      isShown |= bits.has_value();
    }
    if (isShown) state.variables << values.mid(0, ThreadState::mostValues - state.variables.size());
  }
  return state;
}

// A line starts when a lane comes from another, or goes round a loop that lies within it.
void startLine(const Turn& turn) {
  if (!turn.machine.observes()) return;
  const Instruction& mark = turn.instruction;
  auto& visits = turn.frame.lineVisits;
  visits.resize(std::max<std::size_t>(visits.size(), mark.target + 1));
  Mask starting = 0;
  forEachLane(turn.lanes, [&](int lane) {
    Frame::LineVisit& visit = visits[mark.target][lane];
    if (visit.first && visit.first->line == mark.line) {
      if (&mark >= visit.first && &mark <= visit.latest) starting |= maskOf(lane);
      visit.latest = &mark;
    } else if (mark.action == Action::StartLine) {
      starting |= maskOf(lane);
      visit = {&mark, &mark};
    }
    if (mark.action != Action::StartLine) return;
    for (auto& deeper : std::span(visits).subspan(mark.target + 1)) deeper[lane] = {};
  });
  if (starting != 0)
    turn.machine.tell(&Observer::lineStarted, turn.moment(), starting, Inspector(turn));
}

}  // namespace gpulab::sim
