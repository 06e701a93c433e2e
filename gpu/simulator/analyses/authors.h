#pragma once

#include <unordered_map>

#include "gpu/simulator/observer.h"

namespace gpulab::sim {

// Who last wrote each four bytes of global memory.
class Authors final : public Observer {
 public:
  void launchStarted(const Moment& moment) override { launches_[moment.step] = *moment.launch; }

  void accessed(const Moment& moment, const Access& access) override {
    if (access.kind == Access::Kind::Load) return;
    forEachLane(access.global, [&](int lane) {
      const Place& place = access.places[lane];
      std::vector<Author>& authors = authors_[place.array];
      authors.resize(place.array->bytes / 4 + 1);
      std::fill_n(authors.begin() + place.offset / 4, (access.bytes + 3) / 4,
                  Author{static_cast<std::uint32_t>(moment.step), static_cast<int>(moment.block),
                         moment.threadOf(lane), moment.line});
    });
  }

  std::optional<Site> of(const Array& array, std::int64_t offset) const {
    if (!authors_.contains(&array)) return {};
    const Author& author = authors_.at(&array)[offset / 4];
    if (author.step == 0) return {};
    const ActiveLaunch& launch = std::prev(launches_.upper_bound(author.step))->second;
    return Moment{&launch, author.block, 0, author.line, author.step}.siteOf(author.thread);
  }

 private:
  struct Author {
    std::uint32_t step = 0;
    int block = 0, thread = 0, line = 0;
  };

  std::map<qint64, ActiveLaunch> launches_;  // By their first step.
  std::unordered_map<const Array*, std::vector<Author>> authors_;
};

}  // namespace gpulab::sim
