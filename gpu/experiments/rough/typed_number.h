// Parses a number that the user wants tested for roughness, which may be a telephone number.
#pragma once

#include <QString>
#include <optional>

namespace gpulab::rough {

// A whole number, or a Japanese or Russian telephone number without its country code or its trunk
// prefix: 080-1234-5678, +81 80 1234 5678, +7 912 345-67-89, 8 (912) 345-67-89.
std::optional<qint64> readTypedNumber(const QString& typed);

}  // namespace gpulab::rough
