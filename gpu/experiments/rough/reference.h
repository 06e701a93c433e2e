// Counts rough numbers by inclusion and exclusion, as the reference for every variant. It shares no
// code with any of them.
#pragma once

#include <QtGlobal>
#include <span>

#include "gpu/stop.h"

namespace gpulab::rough {

qint64 referenceCount(qint64 first, qint64 count, std::span<const int> primes, const Stop& stop);

// About how many products of the primes, beyond the first six, have a multiple among `count`
// numbers that end at `last`. Inclusion and exclusion visits each of them.
double termsOfInclusion(std::span<const int> primes, qint64 last, qint64 count);

}  // namespace gpulab::rough
