// Beginners' slips, in words that name the cause and not only its effect.
#pragma once

#include <QVariantMap>

namespace gpulab::text {

// Empty unless these details, of a finding or of a run's repeated writes, tell of such a slip.
QString slipIn(const QVariantMap& details);

}  // namespace gpulab::text
