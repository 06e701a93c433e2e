#pragma once

#include <map>

#include "gpu/simulator/storage.h"

namespace gpulab::sim {

// What memory held before a launch wrote to it, so that the launch can be taken back.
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

  // Undoes the writes, and keeps them instead: a second call does them again.
  void exchange() {
    for (auto& [key, page] : pages_) {
      Storage now = key.first->slice(key.second, page.size());
      key.first->copy(key.second, page, 0, page.size());
      page = std::move(now);
    }
  }

  // Leaves the values alone, and makes undefined just what is undefined in the kept pages.
  void imposeTaint() const {
    for (const auto& [key, page] : pages_) key.first->copyTaint(key.second, page, 0, page.size());
  }

 private:
  static constexpr std::size_t pageBytes = 4096;
  using Key = std::pair<Storage*, std::size_t>;

  std::map<Key, Storage> pages_;
  Key latest_{};
};

}  // namespace gpulab::sim
