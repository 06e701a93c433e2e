// Messages for typical beginners' mistakes, which name the cause and not only its symptom.
#pragma once

#include "gpu/details.h"

namespace gpulab::text {

// `details` come from a finding or from RunLog::repeatedWrites. Returns empty unless they show one
// of these mistakes.
QString slipIn(const Details& details);

}  // namespace gpulab::text
