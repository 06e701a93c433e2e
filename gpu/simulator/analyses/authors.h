#pragma once

#include <map>

#include "gpu/simulator/observer.h"

namespace gpulab::sim {

// Who last wrote each four bytes of global memory, as far as the checked blocks show.
class Authors final : public Observer {
 public:
  void launchStarted(const Moment& moment) override {
    latest_ = moment.launch->index;
    launches_[latest_] = *moment.launch;
  }

  void accessed(const Moment& moment, const Access& access) override {
    if (access.kind == Access::Kind::Load) return;
    Key key;
    Page* page = nullptr;
    forEachLane(access.global, [&](int lane) {
      const Place& place = access.places[lane];
      for (std::int64_t at = place.offset; at < place.offset + access.bytes; at += 4) {
        const Key own{place.array, at / 4 / pageCells};
        if (std::exchange(key, own) != own) page = &pages_[own];
        (*page)[at / 4 % pageCells] = {moment.step, moment.block, latest_, moment.threadOf(lane),
                                       moment.line};
      }
    });
  }

  void arrayUsed(Array& array, std::int64_t writtenFrom, std::int64_t writtenTo) override {
    if (writtenTo > writtenFrom) lastUnwatched_[&array] = latest_;
  }

  std::optional<Site> of(const Array& array, std::int64_t offset) const {
    const auto page = pages_.find({&array, offset / 4 / pageCells});
    if (page == pages_.end()) return {};
    const Author& author = page->second[offset / 4 % pageCells];
    const auto unwatched = lastUnwatched_.find(&array);
    if (author.step == 0 ||
        (unwatched != lastUnwatched_.end() && unwatched->second > author.launch))
      return {};
    return Moment{&launches_.at(author.launch), author.block, 0, author.line, author.step}.siteOf(
        author.thread);
  }

 private:
  struct Author {
    qint64 step = 0, block = 0;
    int launch = 0, thread = 0, line = 0;
  };
  static constexpr std::int64_t pageCells = 32;
  using Page = std::array<Author, pageCells>;
  using Key = std::pair<const Array*, std::int64_t>;

  std::map<int, ActiveLaunch> launches_;
  int latest_ = 0;
  std::map<Key, Page> pages_;
  std::map<const Array*, int> lastUnwatched_;  // The latest launch that wrote unseen.
};

}  // namespace gpulab::sim
