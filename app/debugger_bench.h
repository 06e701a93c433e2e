// Measures how quickly the debugger opens a block and steps, for `gpulab bench`.
#pragma once

#include "gpu/run/hardware.h"

namespace gpulab {

class Language;

struct DebuggerFigures {
  double openingMilliseconds = 0, medianStepMilliseconds = 0, slowestStepMilliseconds = 0;
};

// Opens the last block of the 1024³ multiply in a window of 1280 by 720, and steps both ways in
// each part of it. A step lasts until the window is drawn. Throws Error.
DebuggerFigures benchDebugger(const Hardware& hardware, Language& language);

}  // namespace gpulab
