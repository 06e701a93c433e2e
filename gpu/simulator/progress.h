// Reports the progress of a long launch. Nothing else in the simulator depends on wall-clock time.
#pragma once

#include <QElapsedTimer>
#include <atomic>
#include <functional>
#include <thread>

namespace gpulab::sim {

struct LaunchProgress {
  qint64 done = 0, blocks = 0;
  double secondsLeft = 0;  // A lower bound until the first block has finished.

  double share() const { return static_cast<double>(done) / static_cast<double>(blocks); }
};

// Called on the launching thread twice a second, once a launch has run for a second.
using ProgressListener = std::function<void(const LaunchProgress&)>;

class Progress {
 public:
  ProgressListener listener;

  void start(qint64 blocks, int cores) {
    blocks_ = blocks;
    cores_ = cores;
    done_ = 0;
    nextMilliseconds_ = 1000;
    launcher_ = std::this_thread::get_id();
    timer_.start();
  }

  // Any thread may call these two.
  void add(qint64 blocks) { done_ += blocks; }
  void tick() {
    if (!listener || std::this_thread::get_id() != launcher_ || blocks_ == 0) return;
    const qint64 elapsed = timer_.elapsed();
    if (elapsed < nextMilliseconds_) return;
    nextMilliseconds_ = elapsed + 500;
    const qint64 done = done_;
    const qint64 measured = done > 0 ? done : std::min<qint64>(cores_, blocks_);
    const double share = static_cast<double>(blocks_ - measured) / static_cast<double>(measured);
    listener({done, blocks_, static_cast<double>(elapsed) / 1000 * share});
  }

 private:
  qint64 blocks_ = 0, nextMilliseconds_ = 0;
  int cores_ = 1;
  std::atomic<qint64> done_ = 0;
  std::thread::id launcher_;
  QElapsedTimer timer_;
};

}  // namespace gpulab::sim
