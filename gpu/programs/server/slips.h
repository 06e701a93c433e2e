// Warnings about uses of memory that are legal but almost surely mistakes, such as a size without
// its sizeof, or a leak. The note functions gather evidence, and the check functions report.
#pragma once

#include "gpu/programs/reporter.h"
#include "gpu/programs/server/allocations.h"

namespace gpulab::programs::slips {

// Looks for a cudaMemset value that was meant for whole elements, not bytes. The warning waits
// until the element type is known, which may be at the next launch.
void noteMemset(Allocation& allocation, int value, const SourceLine& where, Reporter& reporter);
void checkMemset(Allocation& allocation, Reporter& reporter);

void noteKernelUse(Allocation& allocation, bool wrote);
void noteRead(Allocation& allocation);
void noteCopyFromHost(Allocation& allocation, const SourceLine& where);
void noteTransfer(Allocation& allocation, Word offset, Word bytes, const SourceLine& where);
// Call this when the allocation is freed or the program exits.
void checkResults(const Allocation& allocation, Reporter& reporter);

void checkLeaks(Allocations& allocations, Reporter& reporter);

}  // namespace gpulab::programs::slips
