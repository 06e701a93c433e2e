// Recognises common beginners' mistakes behind compiler errors whose text does not name them.
#pragma once

#include "gpu/details.h"

namespace gpulab::compiler {

// Returns details for the error's finding: `missing_axis` names a built-in index without its .x,
// `missing_address` a function that was given a value for a pointer, and `undeclared` a short
// unknown name. `texture_reference` marks the textures of older books. `context` is what the
// compiler printed after the message, which repeats the line.
Details commonMistakeBehind(const QString& message, const QString& context);

}  // namespace gpulab::compiler
