// Sentences that narrate a debugger step: what the threads do, and what their accesses cost.
#pragma once

// A step of the debugger, in words.

#include "gpu/debugger/search.h"

namespace gpulab::text {

// A linear index as coordinates in `size`: "2" if there is one axis, and otherwise "(2, 1)".
QString position(qint64 index, const Dim3& size);
// Blocks by threads, such as "3 × 4 threads" or "2×2 × 4×4 threads".
QString shapeOf(const Launch& launch);
QString nameOf(debugger::Activity activity);

// What the threads do, such as "Threads 0–3 of block 2 read a and write b".
QString narrate(const debugger::Recording& recording, int step);
// Like narrate(), for the threads that access an array out of bounds. Empty if none does.
QString narrateOverrun(const debugger::Recording& recording, int step);
// How many threads skip this line or have reached the barrier. Empty if neither applies.
QString narrateOthers(const debugger::Recording& recording, int step);
// What one warp's memory request costs, and why.
QString narrateCost(const debugger::Recording& recording, const debugger::Touch& touch);
// A short form of narrateCost().
QString briefCost(const debugger::Recording& recording, const debugger::Touch& touch);

// Says which thread or host call wrote an element. `launch` is the launch in which the user chose
// that element.
QString whoWrote(const QString& element, const debugger::Writer& writer, int launch);

}  // namespace gpulab::text
