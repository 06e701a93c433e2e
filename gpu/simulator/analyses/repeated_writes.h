// Notices when the threads or the blocks of a launch all write the same elements. That is no fault
// in itself, but it is the cause of a beginner's unwritten output, race or slow kernel.
#pragma once

#include <map>

#include "gpu/details.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

class RepeatedWrites final : public Observer {
 public:
  void launchStarted(const Moment& moment) override;
  void accessed(const Moment& moment, const Access& access) override;
  void blockEnded(qint64 block) override;

  // Details for a finding. Empty unless the latest launch repeated its writes in one of these ways:
  //   whole_job      every thread makes this many writes, to the same elements
  //   ignored_index  the built-in index that makes no difference to what is written
  // `repeated_cell` is one of those elements, and `repeaters` is how many wrote it.
  Details details() const;

 private:
  // A digest of which elements were written. Equal sums of hashed addresses stand for equal sets.
  struct Footprint {
    quint64 sum = 0;
    qint64 writes = 0;
    Word lowest = ~Word{0}, highest = 0;

    void add(const Footprint& other);
    bool operator==(const Footprint&) const = default;
  };

  Launch launch_;
  std::map<qint64, std::vector<Footprint>> running_;  // By block, and then by thread.
  Footprint firstBlock_, firstThread_;
  QString firstCell_;
  qint64 blocksAlike_ = 0, threadsAlike_ = 0, writers_ = 0;
  bool repeatsAlongX_ = false, repeatsAlongY_ = false;
};

}  // namespace gpulab::sim
