// The initial state of a page's switches, for slides and exports, where no user can set them.
#pragma once

namespace gpulab {

struct PageOptions {
  bool pinnedCopies = false;       // The Time page shows the times of copies from pinned memory.
  bool explainsGains = true;       // The Time page gives the simulated cause of each bar's gain.
  bool opensAtMemoryCost = false;  // The Threads page opens at the costliest memory access.
  // The Code page shows the diff from the step before, puts the OpenCL form or the header beside
  // the kernel, and scrolls to the end of the source.
  bool showsChanges = false, besideOpenCl = true, prefersEndOfCode = false;
};

}  // namespace gpulab
