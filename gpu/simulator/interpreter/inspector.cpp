#include "gpu/simulator/interpreter/inspector.h"

#include <charconv>
#include <ranges>

#include "gpu/simulator/interpreter/actions.h"
#include "gpu/simulator/ops/floats.h"

namespace gpulab::sim {
namespace {

// The fewest digits that tell it from every other number of its type.
template <typename Number>
QString shortestText(Number value) {
  std::array<char, 32> letters{};
  return QString::fromLatin1(
      letters.data(), std::to_chars(letters.begin(), letters.end(), value).ptr - letters.data());
}

QString numberText(const SourceType& type, Word bits) {
  const Word whole = type.number.extend(bits);
  if (type.kind == SourceType::Kind::Boolean) return whole != 0 ? "true" : "false";
  if (type.enumerators.contains(whole)) return QString::fromStdString(type.enumerators.at(whole));
  if (!type.number.isFloat())
    return type.number.isSigned() ? QString::number(static_cast<qint64>(whole))
                                  : QString::number(whole);
  const double value = toDouble({.source = type.number}, bits);
  return type.number.bits == 64 ? shortestText(value) : shortestText(static_cast<float>(value));
}

class VariableReader {
 public:
  VariableReader(const Turn& turn, int lane) : turn_(turn), lane_(lane) {}

  // On the line that declares it, a variable is shown only once it has a value, as in a `for`.
  void add(const SourceVariable& variable, bool isDeclaredHere) {
    const QString name = QString::fromStdString(variable.name);
    const Operand& place = variable.place;
    const qsizetype before = values.size();
    if (place.isRegister() || place.kind == Operand::Kind::Constant) {
      addValue(name, *variable.type, heldIn(place, *variable.type));
    } else {
      addAt(name, *variable.type,
            turn_.valueOf(place, lane_) + (variable.inShared ? addresses::sharedWindow : 0));
    }
    const auto isDefined = [](const VariableValue& each) { return each.value.has_value(); };
    if (isDeclaredHere && std::none_of(values.begin() + before, values.end(), isDefined))
      values.resize(before);
  }

  QList<VariableValue> values;

 private:
  std::optional<Word> heldIn(const Operand& place, const SourceType& type) const {
    if (place.isRegister()) {
      const Register& holder = turn_.registerOf(place);
      if (has(holder.unset, lane_) ||
          (holder.taintOf(lane_).bits & lowBits(static_cast<int>(8 * type.bytes))) != 0)
        return {};
    }
    return turn_.valueOf(place, lane_);
  }

  std::optional<Word> storedAt(Word address, int bytes) const {
    const Place place = turn_.block.locate(address, turn_.warp, lane_);
    if (!place.holds(bytes) || address % bytes != 0 || place.storage->taint(place.at, bytes))
      return {};
    return place.storage->load(place.at, bytes);
  }

  QString pointerText(Word address) const {
    if (address == 0) return "nullptr";
    const Place place = turn_.block.locate(address, turn_.warp, lane_);
    return place.array ? '&' + QString::fromStdString(place.array->shape.cellAt(place.offset))
                       : "0x" + QString::number(address, 16);
  }

  void addValue(const QString& name, const SourceType& type, std::optional<Word> bits) {
    using Kind = SourceType::Kind;
    if (values.size() >= ThreadState::mostValues) return;
    if (!bits) {
      values.append({name, {}});
    } else if (type.kind == Kind::Reference) {
      addAt(name, *type.element, *bits);
    } else if (type.kind != Kind::Array && type.kind != Kind::Struct) {
      values.append(
          {name, type.kind == Kind::Pointer ? pointerText(*bits) : numberText(type, *bits)});
    }
  }

  void addAt(const QString& name, const SourceType& type, Word address) {
    if (--partsLeft_ < 0) return;
    if (type.kind == SourceType::Kind::Array) {
      const Word count =
          std::min<Word>(type.bytes / type.element->bytes, ThreadState::mostElements);
      for (Word i = 0; i < count; ++i)
        addAt(name + '[' + QString::number(i) + ']', *type.element,
              address + i * type.element->bytes);
    } else if (type.kind == SourceType::Kind::Struct) {
      for (const SourceType::Member& member : type.members)
        addAt(member.name.empty() ? name : name + '.' + QString::fromStdString(member.name),
              *member.type, address + member.offset);
    } else {
      addValue(name, type, storedAt(address, static_cast<int>(type.bytes)));
    }
  }

  const Turn& turn_;
  int lane_;
  int partsLeft_ = 4 * ThreadState::mostValues;  // Empty structs can nest without adding a value.
};

// From the innermost out.
std::vector<const SourceScope*> scopesAround(const Function& function, std::size_t at) {
  std::vector<const SourceScope*> around;
  for (const SourceScope& scope : std::views::reverse(function.scopes)) {
    if (scope.holds(at)) around.push_back(&scope);
  }
  return around;
}

// In the order of their declarations. An inner one hides an outer one of the same name.
std::vector<const SourceVariable*> variablesInSight(const Function& function, std::size_t at,
                                                    int line) {
  std::vector<const SourceVariable*> visible;
  for (const SourceScope* scope : scopesAround(function, at)) {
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

}  // namespace

ThreadState Inspector::stateOf(int lane) const {
  ThreadState state{turn_.moment().siteOf(lane)};
  std::size_t at = &turn_.instruction - turn_.frame.function.code.data();
  VariableReader reader(turn_, lane);
  for (const SourceVariable* variable : variablesInSight(turn_.frame.function, at, state.site.line))
    reader.add(*variable, variable->declaredAt == state.site.line);
  state.variables = reader.values;

  int line = state.site.line;
  for (const Frame* frame = &turn_.frame; frame; frame = frame->caller.get()) {
    for (const SourceScope* scope : scopesAround(frame->function, at)) {
      if (scope->function.empty()) continue;
      state.calls.append(
          {QString::fromStdString(scope->function), std::exchange(line, scope->calledAt)});
    }
    at = frame->callAt;
    line = turn_.machine.launch.files->at(frame->callLine).line;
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
