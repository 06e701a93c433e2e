#include "gpu/programs/server/streams.h"

#include <driver_types.h>

namespace gpulab::programs {

// Handles look like pointers, and are never given out twice.
Word Streams::create(unsigned flags, int priority) {
  constexpr Word first = 0x6000'0000'0000, spacing = 16;
  const Word handle = first + spacing * streams_.size();
  streams_.emplace(handle, Stream{flags, priority, static_cast<int>(streams_.size())});
  return handle;
}

Word Streams::ofThread(Word thread) {
  Word& handle = threads_[thread];
  if (handle == 0) handle = create(cudaStreamDefault, 0);
  return handle;
}

Streams::Stream* Streams::find(Word handle) {
  const auto found = streams_.find(handle);
  return found == streams_.end() || found->second.destroyed ? nullptr : &found->second;
}

void Streams::join(VectorClock& into, const VectorClock& other) const {
  for (const auto& [stream, tick] : other) {
    if (tick > streams_.at(stream).completed) into[stream] = std::max(into[stream], tick);
  }
}

// The default stream waits for the others, and they for it, unless they are non-blocking.
VectorClock Streams::front(Word stream) {
  const auto blocks = [&](Word which) {
    return (streams_.at(which).flags & cudaStreamNonBlocking) == 0;
  };
  VectorClock clock;
  join(clock, streams_.at(stream).clock);
  if (stream != legacy) {
    if (blocks(stream)) join(clock, streams_.at(legacy).clock);
    return clock;
  }
  for (const auto& [other, tick] : busy_) {
    if (blocks(other)) join(clock, streams_.at(other).clock);
  }
  return clock;
}

qint64 Streams::chainAt(const VectorClock& clock) const {
  qint64 longest = awaitedChain_;
  for (const auto& [stream, tick] : clock)
    longest = std::max(longest, streams_.at(stream).chains[tick]);
  return longest;
}

WorkPointer Streams::enqueue(Word stream, const QString& name, const SourceLine& where,
                             qint64 copiedBytes) {
  Stream& state = streams_.at(stream);
  state.clock = front(stream);
  state.chains.push_back(chainAt(state.clock) + copiedBytes);
  longestChain_ = std::max(longestChain_, state.chains.back());
  const Word tick = std::max(state.clock[stream], state.completed) + 1;
  busy_[stream] = state.clock[stream] = tick;
  return std::make_shared<const Work>(Work{name, where, stream, tick});
}

void Streams::makeWait(Word stream, const VectorClock& clock) {
  enqueue(stream, {}, {});
  join(streams_.at(stream).clock, clock);
}

void Streams::await(const VectorClock& clock) {
  awaitedChain_ = chainAt(clock);
  for (const auto& [stream, tick] : clock) {
    Word& completed = streams_.at(stream).completed;
    completed = std::max(completed, tick);
    if (const auto last = busy_.find(stream); last != busy_.end() && last->second <= completed)
      busy_.erase(last);
  }
}

VectorClock Streams::everything() const { return busy_; }

bool Streams::comesAfter(const Work& latest, const Work& earlier) const {
  const VectorClock& clock = streams_.at(latest.stream).clock;
  const auto known = clock.find(earlier.stream);
  return isDone(earlier) || (known != clock.end() && known->second >= earlier.tick);
}

}  // namespace gpulab::programs
