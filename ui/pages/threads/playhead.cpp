#include "ui/pages/threads/playhead.h"

#include <algorithm>

namespace gpulab {

using Event = Trace::Event;

Playhead::Playhead(const Trace& trace) : trace_(&trace) {
  setFilter({});
  const auto interest = [&](const Event& event) {
    const bool inShared = event.array >= 0 && trace.arrays[event.array].shared;
    return std::tuple(1.0 * event.cost / std::max(1, event.fewest),
                      inShared && event.action == Trace::Action::Load);
  };
  if (trace.events.empty()) return;
  const Event& model = *std::ranges::max_element(trace.events, {}, interest);
  // Of its like in that block, the middle one has some of the work done and some to come.
  std::vector<const Event*> alike;
  for (const Event& each : trace.events) {
    if (interest(each) == interest(model) && each.site.block == model.site.block)
      alike.push_back(&each);
  }
  jumpTo(*alike[alike.size() / 2]);
}

bool Playhead::passes(const Event& event) const {
  const auto& [block, warp, thread] = filter_;
  return (block < 0 || block == indexOf(event.site.block, trace_->launchOf(event.site).grid)) &&
         (warp < 0 || warp == event.warp) &&
         (thread < 0 ||
          (thread / sim::warpSize == event.warp && sim::has(event.lanes, thread % sim::warpSize)));
}

void Playhead::setFilter(const Filter& filter) {
  const Event* before = event();
  filter_ = filter;
  shown_.clear();
  for (const Event& each : trace_->events) {
    if (passes(each)) shown_.push_back(&each);
  }
  position_ = 0;
  if (!before) return;
  const auto likeness = [&](const Event* each) {
    return std::tuple(each == before, each->site.line == before->site.line,
                      each->action == before->action);
  };
  seek(static_cast<int>(std::ranges::max_element(shown_, {}, likeness) - shown_.begin()));
}

void Playhead::seek(int position) { position_ = std::max(0, std::min(position, length() - 1)); }

const Event* Playhead::event() const { return shown_.empty() ? nullptr : shown_[position_]; }

void Playhead::jumpTo(const Event& event) {
  if (!passes(event)) setFilter({});
  seek(static_cast<int>(std::ranges::lower_bound(shown_, &event) - shown_.begin()));
}

// One that concerns no thread, such as a cell never written, shows at the end.
void Playhead::jumpTo(const Finding& finding) {
  if (trace_->events.empty()) return;
  const auto found = std::ranges::find_if(trace_->events, [&](const Event& each) {
    return finding.site && each.site.step == finding.site->step &&
           each.warp ==
               indexOf(finding.site->thread, trace_->launchOf(*finding.site).block) / sim::warpSize;
  });
  jumpTo(found == trace_->events.end() ? trace_->events.back() : *found);
}

void Playhead::jumpToLine(int line) {
  for (int ahead = 1; ahead <= length(); ++ahead) {
    const int position = (position_ + ahead) % length();
    if (shown_[position]->site.line == line) return seek(position);
  }
}

bool Playhead::concerns(const Event& event, int array) const {
  const Event* current = this->event();
  return event.array == array &&
         (!trace_->arrays[array].shared || (current && event.site.block == current->site.block));
}

std::vector<double> Playhead::contents(int array) const {
  std::vector<double> cells = trace_->arrays[array].initial;
  for (const Event* each = trace_->events.data(); event() && each <= event(); ++each) {
    if (each->written.empty() || !concerns(*each, array)) continue;
    auto value = each->written.begin();
    sim::forEachLane(each->lanes, [&](int lane) {
      for (int i = 0; i < each->cellsPerLane; ++i, ++value) {
        if (each->cells[lane] + i < std::ssize(cells)) cells[each->cells[lane] + i] = *value;
      }
    });
  }
  return cells;
}

std::optional<Playhead::Touch> Playhead::authorOf(int array, int cell) const {
  std::optional<Touch> found;
  for (const Event& each : trace_->events) {
    if (!concerns(each, array) || (found && each.written.empty())) continue;
    // Shared memory is used again and again, so there the write on show counts, if there is one.
    if (trace_->arrays[array].shared && &each > event() && found && !found->event->written.empty())
      break;
    sim::forEachLane(each.lanes, [&](int lane) {
      if (cell >= each.cells[lane] && cell < each.cells[lane] + each.cellsPerLane)
        found = {&each, lane};
    });
  }
  return found;
}

}  // namespace gpulab
