// What a run leaves behind so that its launches can be replayed: the simulated GPU, the code, and
// the memory from before each launch.
#pragma once

#include <mutex>

#include "gpu/debugger/memory_snapshot.h"
#include "gpu/simulator/context.h"

namespace gpulab::debugger {

class Archive final : public sim::Observer {
 public:
  // Once snapshots have stored or compared this many bytes, later launches get no snapshot.
  static constexpr qint64 mostKeptBytes = 256 << 20, mostComparedBytes = qint64{4} << 30;
  static constexpr int mostLaunches = 100'000;

  struct Written {
    Word from = 0, to = 0;

    bool holds(Word address) const { return address >= from && address < to; }
  };
  // A write to device memory by a host call: a copy, a memset or a library routine.
  struct HostWrite {
    Written range;
    QString call;
    SourceLine where;
  };
  struct Entry {
    QString kernel;
    std::string symbol;
    std::shared_ptr<sim::Image> image;
    sim::ActiveLaunch launch;
    std::shared_ptr<const MemorySnapshot> memory{};  // Null if it was not kept.
    std::map<Word, sim::Texture> textures{};
    // The host's writes since the previous launch, in order.
    std::vector<HostWrite> writtenBefore{};
    std::map<const sim::Array*, Written> written{};
  };

  // Registers itself as an observer of the context. Launches before `keepFrom` get no snapshot,
  // which saves the limits for later ones.
  Archive(std::shared_ptr<sim::Context> context, int keepFrom);

  // Call these two during the run. Add each launch just before it runs.
  void addLaunch(Entry entry);
  void addHostWrite(HostWrite write);
  // Call this once the run has ended, and before memory shared with the user's program is unmapped.
  void seal();

  // Any thread may read these once it is sealed.
  const std::vector<Entry>& launches() const { return launches_; }
  const sim::SourceFiles& files() const { return context_->files(); }

  // Locks the simulated GPU while it lives, in order to replay one launch.
  class Replay {
   public:
    // The launch must have a memory snapshot.
    Replay(Archive& archive, int launch, const Stop& stop);

    const Entry& entry() const { return entry_; }
    sim::GlobalMemory& memory() const { return context_.memory(); }
    // Throws Halt if it cannot be loaded.
    sim::LoadedKernel& kernel(sim::Build build) const {
      return entry_.image->kernel(entry_.symbol, build);
    }
    // Restores memory, textures and the device heap to their state at the start of the launch.
    void rewind() const;
    // Returns what halted the kernel, if anything did.
    std::optional<Finding> run(sim::Build build, sim::BlockSampler blocks,
                               sim::Context::Observers observers) const;

   private:
    std::scoped_lock<std::mutex> lock_;
    sim::Context& context_;
    const Entry& entry_;
  };

  void accessed(const sim::Moment& moment, const sim::Access& access) override;
  void arrayUsed(sim::Array& array, std::int64_t writtenFrom, std::int64_t writtenTo) override;

 private:
  void forgetRefusedLaunch();

  std::shared_ptr<sim::Context> context_;
  int keepFrom_;
  std::vector<Entry> launches_;
  std::vector<HostWrite> hostWrites_;
  qint64 keptBytes_ = 0, comparedBytes_ = 0;
  std::mutex mutex_;
};

}  // namespace gpulab::debugger
