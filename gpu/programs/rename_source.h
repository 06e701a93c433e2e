// Gives a source file another name in findings, for when it was compiled under a name that its
// reader does not know.
#pragma once

#include "gpu/simulator/finding.h"

namespace gpulab::programs {

// Replaces the name in every place that the finding mentions. A place with no file keeps none.
void renameSource(Finding& finding, const QString& from, const QString& to);

}  // namespace gpulab::programs
