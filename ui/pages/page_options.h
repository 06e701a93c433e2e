#pragma once

namespace gpulab {

// How a page starts, where there is no user to work its switches: on a slide, or in an export.
struct PageOptions {
  bool pinnedCopies = false;       // On the Time page.
  bool explainsGains = true;       // There too, beside each bar.
  bool opensAtMemoryCost = false;  // On the Threads page.
  // On the Code page.
  bool showsChanges = false, besideOpenCl = true, prefersEndOfCode = false;
};

}  // namespace gpulab
