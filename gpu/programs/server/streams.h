// Tracks with vector clocks the order that CUDA guarantees among streams and the host.
#pragma once

#include <QString>
#include <map>
#include <memory>

#include "gpu/runtime/protocol.h"
#include "gpu/simulator/source_files.h"

namespace gpulab::programs {

using runtime::Word;

// A vector clock: a tick for each stream. A stream without an entry is at the tick that the host
// has already waited for.
using VectorClock = std::map<Word, Word>;

// A launch, copy or memset in a stream.
struct Work {
  QString name;
  SourceLine where;
  Word stream = 0, tick = 0;
};
using WorkPointer = std::shared_ptr<const Work>;

// The simulator does each piece of work immediately, in call order. This class keeps the weaker
// order that a GPU guarantees, which is all that a program may rely on.
class Streams {
 public:
  // CUDA's own handle for the default stream.
  static constexpr Word legacy = 1;

  struct Stream {
    unsigned flags = 0;
    int priority = 0;
    int number = 0;
    bool destroyed = false;
    Word completed = 0;
    VectorClock clock{};
    // For each tick, the bytes in the longest chain of dependent copies up to it.
    std::vector<qint64> chains{0};
  };

  Word create(unsigned flags, int priority);
  Word ofThread(Word thread);
  // Null unless it exists and has not been destroyed.
  Stream* find(Word handle);
  // The default stream is 0, and the others count on in the order in which they were made.
  int numberOf(Word handle) const { return streams_.at(handle).number; }
  bool onlyLegacy() const { return streams_.size() == 1; }

  // The clock of all the work that new work in this stream would have to wait for.
  VectorClock front(Word stream);
  WorkPointer enqueue(Word stream, const QString& name, const SourceLine& where,
                      qint64 copiedBytes = 0);
  qint64 longestChain() const { return longestChain_; }
  void makeWait(Word stream, const VectorClock& clock);

  // Records that the host has waited for all work up to `clock`.
  void await(const VectorClock& clock);
  VectorClock everything() const;

  bool isDone(const Work& work) const { return streams_.at(work.stream).completed >= work.tick; }
  // Whether `latest` is ordered after `earlier`. It must be the newest work in its stream.
  bool comesAfter(const Work& latest, const Work& earlier) const;

 private:
  qint64 chainAt(const VectorClock& clock) const;
  void join(VectorClock& into, const VectorClock& other) const;

  std::map<Word, Stream> streams_{{legacy, {}}};
  std::map<Word, Word> threads_;
  qint64 awaitedChain_ = 0, longestChain_ = 0;
  VectorClock busy_;  // The last tick of each stream that has work which nobody has waited for.
};

}  // namespace gpulab::programs
