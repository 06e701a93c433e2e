// Sentences on which blocks the simulator has checked, and on how long a launch still needs.
#pragma once

#include "gpu/simulator/coverage.h"

namespace gpulab::text {

// Such as "About 3 min left".
QString timeLeft(double seconds);

// Says which blocks were checked wholly and partly. Both are lists such as "0–2, 63", and either
// may be empty.
QString checkedBlocks(qint64 blocks, const QString& whole, const QString& partly);
// Empty if every block was checked.
QString checkedBlocks(const Coverage& coverage);
// Such as "18 of 4,096".
QString shareChecked(const Coverage& coverage);
// Explains which checks cover only the sampled blocks.
QString samplingCaveat();

}  // namespace gpulab::text
