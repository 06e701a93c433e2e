#pragma once

// A step of the debugger, in words.

#include "gpu/debugger/search.h"

namespace gpulab::text {

// "2" where there is one axis, and else "(2, 1)".
QString position(qint64 index, const Dim3& size);
// Blocks by threads, such as "3 × 4 threads" or "2×2 × 4×4 threads".
QString shapeOf(const Launch& launch);
QString nameOf(debugger::Activity activity);

// What the threads do, such as "Threads 0–3 of block 2 read a and write b".
QString narrate(const debugger::Recording& recording, int step);
// The same for those that leave their array. Empty if none does.
QString narrateOverrun(const debugger::Recording& recording, int step);
// What the other threads do meanwhile. Empty if that is nothing worth a word.
QString narrateOthers(const debugger::Recording& recording, int step);
// What one request costs, and why.
QString narrateCost(const debugger::Recording& recording, const debugger::Touch& touch);
// The same in a few words.
QString briefCost(const debugger::Recording& recording, const debugger::Touch& touch);

// `launch` is the one in which the element was chosen.
QString whoWrote(const QString& element, const debugger::Writer& writer, int launch);

}  // namespace gpulab::text
