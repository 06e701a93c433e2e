// Beginners' slips behind compiler errors whose own text does not name them.
#pragma once

#include <QVariantMap>

namespace gpulab::compiler {

// Details for the error's finding: `missing_axis` names a built-in index without its .x, and
// `missing_address` a function that was given a value for a pointer. `context` is what the compiler
// printed after the message, which repeats the line.
QVariantMap slipBehind(const QString& message, const QString& context);

}  // namespace gpulab::compiler
