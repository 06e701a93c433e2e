#pragma once

// What a run leaves behind so that its launches can be replayed: the simulated GPU, the code, and
// the memory from before each launch.

#include <mutex>

#include "gpu/debugger/memory_snapshot.h"
#include "gpu/simulator/context.h"

namespace gpulab::debugger {

class Archive final : public sim::Observer {
 public:
  // Past either of these, the memory of later launches is not kept.
  static constexpr qint64 mostKeptBytes = 256 << 20, mostComparedBytes = qint64{4} << 30;
  static constexpr int mostLaunches = 100'000;

  struct Written {
    Word from = 0, to = 0;

    bool holds(Word address) const { return address >= from && address < to; }
  };
  // A copy, a memset or a library's call.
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
    std::vector<HostWrite> writtenBefore{};  // Since the launch before, in order.
    std::map<const sim::Array*, Written> written{};
  };

  // Watches the context from now on. Launches before `keepFrom` do not use up the limits.
  Archive(std::shared_ptr<sim::Context> context, int keepFrom);

  // While the run lasts. Add a launch just before it runs.
  void addLaunch(Entry entry);
  void addHostWrite(HostWrite write);
  // Once the run has ended, and before memory that it shared with a program is unmapped.
  void seal();

  // Any thread may read these once it is sealed.
  const std::vector<Entry>& launches() const { return launches_; }
  const sim::SourceFiles& files() const { return context_->files(); }

  // Sole use of the simulated GPU, for one launch.
  class Replay {
   public:
    // The launch must have been kept.
    Replay(Archive& archive, int launch, const Stop& stop);

    const Entry& entry() const { return entry_; }
    sim::GlobalMemory& memory() const { return context_.memory(); }
    // Throws Halt if it cannot be loaded.
    sim::LoadedKernel& kernel(sim::Build build) const {
      return entry_.image->kernel(entry_.symbol, build);
    }
    // Back to the start of the launch.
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
