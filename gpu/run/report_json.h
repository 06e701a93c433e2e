#pragma once

#include <QJsonObject>

#include "gpu/run/profile_json.h"
#include "gpu/run/report.h"

namespace gpulab {

constexpr int reportFormat = 1;

QJsonObject toJson(const Report& report, const Explain& explain = {});

// Trusts nothing: throws an Error that names the first key that is missing or out of bounds.
Report reportFromJson(const QJsonObject& object);

}  // namespace gpulab
