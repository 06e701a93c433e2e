// Warnings about allocations: what is legal, but almost surely not what was meant.
#pragma once

#include "gpu/programs/reporter.h"
#include "gpu/programs/server/allocations.h"

namespace gpulab::programs::slips {

// The verdict waits until the type of the cells is known, which may be at the next launch.
void noteMemset(Allocation& allocation, int value, const SourceLine& where, Reporter& reporter);
void checkMemset(Allocation& allocation, Reporter& reporter);

void noteKernelUse(Allocation& allocation, bool wrote);
void noteRead(Allocation& allocation);
void noteCopyFromHost(Allocation& allocation, const SourceLine& where);
void noteTransfer(Allocation& allocation, Word offset, Word bytes, const SourceLine& where);
// Once nothing can use the allocation any more.
void checkResults(const Allocation& allocation, Reporter& reporter);

void checkLeaks(Allocations& allocations, Reporter& reporter);

}  // namespace gpulab::programs::slips
