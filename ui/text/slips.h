// Messages for typical beginners' mistakes, which name the cause and not only its symptom.
#pragma once

#include <QVariantMap>

namespace gpulab::text {

// `details` come from a finding or from RunLog::repeatedWrites. Returns empty unless they show one
// of these mistakes.
QString slipIn(const QVariantMap& details);

}  // namespace gpulab::text
