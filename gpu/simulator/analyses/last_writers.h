// Remembers which thread last wrote each byte of global memory, so that a wrong output cell can be
// traced to a line.
#pragma once

#include <map>

#include "gpu/simulator/observer.h"

namespace gpulab::sim {

// Sees only the checked blocks. Most stores are of whole words, which take one record per word.
class LastWriters final : public Observer {
 public:
  void launchStarted(const Moment& moment) override {
    latest_ = moment.launch->index;
    launches_[latest_] = *moment.launch;
  }

  void accessed(const Moment& moment, const Access& access) override {
    if (access.kind == Access::Kind::Load) return;
    const int unit = access.bytes >= word ? word : 1;
    Key key;
    Page* page = nullptr;
    forEachLane(access.global, [&](int lane) {
      const Place& place = access.places[lane];
      for (std::int64_t at = place.offset; at < place.offset + access.bytes; at += unit) {
        const std::int64_t cell = unit == word ? at / word : at;
        const Key laneKey{place.array, unit, cell / pageCells};
        if (std::exchange(key, laneKey) != laneKey) page = &pages_[laneKey];
        (*page)[cell % pageCells] = {moment.step, moment.block, latest_, moment.threadOf(lane),
                                     moment.line};
      }
    });
  }

  void arrayUsed(Array& array, std::int64_t writtenFrom, std::int64_t writtenTo) override {
    if (writtenTo > writtenFrom) lastUncheckedWrite_[&array] = latest_;
  }

  std::optional<Site> of(const Array& array, std::int64_t offset) const {
    const WriteRecord author =
        std::ranges::max(lastWriteAt(array, word, offset), lastWriteAt(array, 1, offset), {},
                         [](const WriteRecord& each) { return std::pair(each.launch, each.step); });
    const auto unwatched = lastUncheckedWrite_.find(&array);
    if (author.step == 0 ||
        (unwatched != lastUncheckedWrite_.end() && unwatched->second > author.launch))
      return {};
    return Moment{&launches_.at(author.launch), author.block, 0, author.line, author.step}.siteOf(
        author.thread);
  }

 private:
  struct WriteRecord {
    qint64 step = 0, block = 0;
    int launch = 0, thread = 0, line = 0;
  };
  static constexpr int word = 4;
  static constexpr std::int64_t pageCells = 32;
  using Page = std::array<WriteRecord, pageCells>;
  using Key = std::tuple<const Array*, int, std::int64_t>;

  WriteRecord lastWriteAt(const Array& array, int unit, std::int64_t offset) const {
    const auto page = pages_.find({&array, unit, offset / unit / pageCells});
    return page == pages_.end() ? WriteRecord() : page->second[offset / unit % pageCells];
  }

  std::map<int, ActiveLaunch> launches_;
  int latest_ = 0;
  std::map<Key, Page> pages_;
  // For each array, the latest launch whose unchecked blocks wrote it.
  std::map<const Array*, int> lastUncheckedWrite_;
};

}  // namespace gpulab::sim
