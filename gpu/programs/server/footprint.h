// Records which bytes of global memory one launch, copy or library call reads and writes, so that
// races between streams, or with the host, can be found.
#pragma once

#include <bitset>
#include <map>

#include "gpu/simulator/observer.h"

namespace gpulab::programs {

class Footprint final : public sim::Observer {
 public:
  static constexpr std::int64_t pageBytes = 1024;
  using Bits = std::bitset<pageBytes>;
  using Page = std::pair<sim::Array*, std::int64_t>;

  enum class Use { Read, Write, Atomic };
  struct Marks {
    Bits read{}, written{}, atomic{};

    bool none() const { return read.none() && written.none() && atomic.none(); }
  };
  struct Summary {
    bool detailed = false;
    std::int64_t writtenFrom = 0, writtenTo = 0;

    bool written() const { return writtenTo > writtenFrom; }
  };

  // Single bytes are marked only in arrays for which `needsDetail` is true. Others get only a
  // Summary.
  explicit Footprint(std::function<bool(sim::Array&)> needsDetail)
      : needsDetail_(std::move(needsDetail)) {}

  void add(sim::Array& array, std::int64_t offset, std::int64_t bytes, Use use);
  void accessed(const sim::Moment& moment, const sim::Access& access) override;
  void arrayUsed(sim::Array& array, std::int64_t writtenFrom, std::int64_t writtenTo) override;
  void clear();

  const std::map<Page, Marks>& pages() const { return pages_; }
  const std::map<sim::Array*, Summary>& arrays() const { return arrays_; }

 private:
  std::function<bool(sim::Array&)> needsDetail_;
  std::map<Page, Marks> pages_;
  std::map<sim::Array*, Summary> arrays_;
  // The latest lookups are cached, since neighbouring lanes nearly always use the same array and
  // page.
  std::pair<sim::Array* const, Summary>* latestArray_ = nullptr;
  std::pair<const Page, Marks>* latestPage_ = nullptr;
};

}  // namespace gpulab::programs
