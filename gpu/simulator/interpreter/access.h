// Steps shared by all memory instructions: resolving addresses, reading undefined bits, and
// notifying observers.
#pragma once

#include "gpu/simulator/interpreter/turn.h"

namespace gpulab::sim {

// Finds what each lane's address points at. A lane with a bad one is left out, so that the kernel
// can go on and show its other faults.
Access resolve(const Turn& turn, Access::Kind kind);
// The same for a generic address other than the instruction's own.
Access resolve(const Turn& turn, Access::Kind kind, const Operand& base, Word offset, int bytes);
// The same for generic addresses that the caller has worked out.
Access resolve(const Turn& turn, Access::Kind kind, const Lanes& where, int bytes);

// Returns the undefined bits at a place. For memory that was never written, this read is recorded
// as their origin.
inline Taint taintAt(const Turn& turn, int lane, Place place, int offset, int bytes) {
  if (!turn.machine.tracksUndefined()) return {};
  Taint taint = place.storage->taint(place.at + offset, bytes);
  if (taint && taint.origin == 0) {
    place.offset += offset;
    taint.origin = turn.newTaint(Cause::UnsetMemory, lane, place).origin;
  }
  return taint;
}

// Tells the observers, unless it was an uneventful access to a thread's own memory.
void announce(const Turn& turn, const Access& access);

}  // namespace gpulab::sim
