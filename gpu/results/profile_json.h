#pragma once

#include <QJsonObject>
#include <functional>

#include "gpu/simulator/profile.h"

namespace gpulab {

namespace json {
class Field;
}

// Gives a finding its "message". Words are made outside gpu/.
using Explain = std::function<QString(const Finding&)>;

// The keys "counters", "lines", "findings" and "printed".
QJsonObject toJson(const Profile& profile, const Explain& explain = {});
// Throws Error.
Profile profileFromJson(const json::Field& result);

}  // namespace gpulab
