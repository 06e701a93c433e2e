// An undo log of the pages of global memory that a launch writes, so that the launch can be rolled
// back.
#pragma once

#include <map>

#include "gpu/simulator/memory.h"

namespace gpulab::sim {

class Journal {
 public:
  void save(Storage& storage, std::size_t at, std::size_t bytes) {
    for (std::size_t page = at / pageBytes; page <= (at + bytes - 1) / pageBytes; ++page) {
      const Key key{&storage, page * pageBytes};
      if (key == latest_) continue;
      latest_ = key;
      if (!pages_.contains(key))
        pages_[key] = storage.slice(key.second, std::min(pageBytes, storage.size() - key.second));
    }
  }

  // Records that an array has just been allocated or freed. Its storage must outlive the journal.
  void saveAllocationChange(Array& array) { lives_.push_back(&array); }

  // Swaps the saved pages with memory: the first call undoes the writes, and a second redoes them.
  void exchange() {
    for (Array* array : lives_) array->freed = !array->freed;
    for (auto& [key, page] : pages_) {
      Storage now = key.first->slice(key.second, page.size());
      key.first->copy(key.second, page, 0, page.size());
      page = std::move(now);
    }
  }

  // Copies only the undefined bits from the saved pages to memory, and leaves the values alone.
  void restoreTaint() const {
    for (const auto& [key, page] : pages_) key.first->copyTaint(key.second, page, 0, page.size());
  }

  // A cell that the launch had made undefined before it was rolled back.
  struct TaintedCell {
    Storage* storage;
    std::size_t at;
    Taint taint;

    void spoil() const { storage->store(at, 4, storage->load(at, 4), taint); }
  };
  std::vector<TaintedCell> taintedCells() const {
    std::vector<TaintedCell> cells;
    for (const auto& [key, page] : pages_) {
      if (page.isDefined(0, page.size())) continue;
      for (std::size_t at = 0; at + 4 <= page.size(); at += 4) {
        const Taint taint = page.taint(at, 4);
        if (taint.origin != 0 && taint.origin != key.first->taint(key.second + at, 4).origin)
          cells.push_back({key.first, key.second + at, taint});
      }
    }
    return cells;
  }

 private:
  static constexpr std::size_t pageBytes = 4096;
  using Key = std::pair<Storage*, std::size_t>;

  std::map<Key, Storage> pages_;
  Key latest_{};
  std::vector<Array*> lives_;
};

}  // namespace gpulab::sim
