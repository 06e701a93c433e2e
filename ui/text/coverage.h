// What the simulator has checked, and how long it still needs.
#pragma once

#include "gpu/simulator/coverage.h"

namespace gpulab::text {

// Such as "About 3 min left".
QString timeLeft(double seconds);

// The blocks are lists such as "0–2, 63". Either may be empty.
QString checkedBlocks(qint64 blocks, const QString& whole, const QString& partly);
// Empty if every block was checked.
QString checkedBlocks(const Coverage& coverage);
// Such as "18 of 4,096".
QString shareChecked(const Coverage& coverage);
// What a sample leaves out.
QString samplingCaveat();

}  // namespace gpulab::text
