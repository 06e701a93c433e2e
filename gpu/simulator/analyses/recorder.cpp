#include "gpu/simulator/analyses/recorder.h"

#include "gpu/simulator/analyses/traffic.h"
#include "gpu/simulator/ops/floats.h"

namespace gpulab::sim {
namespace {

constexpr std::size_t mostEvents = 50'000, mostArrays = 8;
constexpr std::int64_t mostCells = 1 << 16;

// A struct is shown word by word.
int cellBytesOf(const Shape& shape) {
  return shape.cellBytes <= 8 && std::has_single_bit(static_cast<unsigned>(shape.cellBytes))
             ? shape.cellBytes
             : 4;
}

// To the compiler, the 16-bit floats are structs.
Type::Kind kindOf(const Shape& shape) {
  if (shape.cellBytes == 2 && shape.cellType.ends_with("bfloat16")) return Type::Kind::BrainFloat;
  const bool isHalf = shape.cellBytes == 2 && shape.cellType.ends_with("half");
  return shape.floating || isHalf ? Type::Kind::Float : Type::Kind::Signed;
}

double valueAt(const Array& array, const Storage& storage, std::int64_t cell) {
  const int bytes = cellBytesOf(array.shape);
  const std::int64_t at = cell * bytes;
  if (at + bytes > array.bytes || storage.taint(at, bytes)) return NAN;
  const Word bits = storage.load(at, bytes);
  const Type type{kindOf(array.shape), static_cast<std::uint8_t>(8 * bytes)};
  return type.isFloat() ? toDouble({.source = type}, bits)
                        : static_cast<double>(static_cast<std::int64_t>(type.extend(bits)));
}

}  // namespace

int Recorder::show(const Array& array) {
  if (const auto found = shown_.find(&array); found != shown_.end()) return found->second;
  const Shape& shape = array.shape;
  const int bytes = cellBytesOf(shape);
  const std::int64_t cells = array.bytes / bytes;
  if (cells == 0 || cells > mostCells || trace_.arrays.size() == mostArrays) {
    trace_.arraysLeftOut = true;
    return -1;
  }

  // A plain list is folded so that a column is a bank or, if it is short, a row is a sector.
  constexpr int shortList = 64, sectorSize = 32;
  const int fold =
      array.space != Space::Shared && cells <= shortList ? sectorSize / bytes : bankCount;
  const std::int64_t row =
      shape.extents.size() > 1 ? shape.extents.back() * shape.cellBytes / bytes : 0;
  const int columns = static_cast<int>(std::min(cells, row > 0 ? row : fold));
  Trace::Array shown{QString::fromStdString(shape.name),
                     array.space == Space::Shared,
                     blocksToCover(static_cast<int>(cells), columns),
                     columns,
                     bytes,
                     row == 0};
  for (std::int64_t cell = 0; cell < cells; ++cell)
    shown.initial.push_back(shown.shared ? NAN : valueAt(array, array.storage, cell));
  shown.startsEmpty = std::isnan(shown.initial.front());
  trace_.arrays.push_back(std::move(shown));
  return shown_[&array] = static_cast<int>(trace_.arrays.size()) - 1;
}

void Recorder::noteStartingValues() {
  if (!trace_.events.empty()) return;
  for (const auto& [array, index] : shown_) {
    if (index < 0 || trace_.arrays[index].shared) continue;
    for (std::int64_t cell = 0; double& value : trace_.arrays[index].initial)
      value = valueAt(*array, array->storage, cell++);
  }
}

Trace::Event* Recorder::add(Trace::Action action, const Moment& moment, Mask lanes) {
  trace_.cutShort = trace_.events.size() == mostEvents;
  if (trace_.cutShort) return nullptr;
  return &trace_.events.emplace_back(Trace::Event{action, moment.siteOf(0), moment.warp, lanes});
}

void Recorder::accessed(const Moment& moment, const Access& access) {
  for (Mask rest = access.global | access.shared; rest != 0;) {
    const Array* array = access.places[firstLane(rest)].array;
    Mask lanes = 0;
    forEachLane(rest,
                [&](int lane) { lanes |= access.places[lane].array == array ? maskOf(lane) : 0; });
    addAccess(moment, access, *array, lanes);
    rest &= ~lanes;
  }
}

void Recorder::addAccess(const Moment& moment, const Access& access, const Array& array,
                         Mask lanes) {
  const bool loads = access.kind == Access::Kind::Load;
  Trace::Event* event = add(loads                                ? Trace::Action::Load
                            : access.kind == Access::Kind::Store ? Trace::Action::Store
                                                                 : Trace::Action::Atomic,
                            moment, lanes);
  if (!event) return;
  event->others = access.refused | access.misaligned;
  event->array = show(array);
  const int bytes = cellBytesOf(array.shape);
  event->cellsPerLane = std::max(1, access.bytes / bytes);
  forEachLane(lanes, [&](int lane) {
    const int first = event->cells[lane] = static_cast<int>(access.places[lane].offset / bytes);
    for (int i = 0; !loads && i < event->cellsPerLane; ++i)
      event->written.push_back(valueAt(array, *access.places[lane].storage, first + i));
  });

  std::array<int, bankCount> banks{};
  const Cost cost =
      array.space == Space::Shared ? wavefrontsOf(access, lanes, &banks) : sectorsOf(access, lanes);
  event->cost = cost.actual;
  event->fewest = cost.fewest;
  std::ranges::copy(banks, event->banks.begin());
}

void Recorder::branched(const Moment& moment, Mask lanes, Mask taken) {
  if (taken == 0 || taken == lanes) return;
  if (Trace::Event* event = add(Trace::Action::Split, moment, lanes)) event->others = taken;
}

void Recorder::barrierPassed(std::span<const Waiter> waiters, const std::optional<Leaver>&) {
  for (const Waiter& waiter : waiters) add(Trace::Action::Barrier, waiter.moment, waiter.lanes);
}

void Recorder::finish(const RunLog& log) {
  trace_.log = log;
  std::vector<Trace::Event>& events = trace_.events;
  for (const Finding& finding : log.findings) {
    if (!finding.site) continue;
    const Site& site = *finding.site;
    const auto [from, to] = std::ranges::equal_range(
        events, site.step, {}, [](const Trace::Event& event) { return event.site.step; });
    if (from != to) continue;
    const int thread = static_cast<int>(indexOf(site.thread, trace_.launchOf(site).block));
    const Mask lane = maskOf(thread % warpSize);
    events.insert(to, {Trace::Action::Fault, site, thread / warpSize, lane, lane});
  }
}

}  // namespace gpulab::sim
