// Converts a Report to and from its JSON form, which saved files and remote links share.
#pragma once

#include <QJsonObject>

#include "gpu/results/report.h"
#include "gpu/results/run_log_json.h"

namespace gpulab {

constexpr int reportFormat = 1;

QJsonObject toJson(const Report& report, const Explain& explain = {});

// Trusts nothing: throws an Error that names the first key that is missing or out of bounds.
Report reportFromJson(const QJsonObject& object);

namespace json {
class Field;
}

// Parts of a report that are also sent over a link on their own.
QJsonObject toJson(const Parameters& parameters);
QJsonObject toJson(const Problem& problem);
QJsonObject toJson(const Reading& reading);
QJsonObject toJson(const Tile& tile);
Parameters readParameters(const json::Field& field, const Experiment& experiment);
Problem readProblem(const json::Field& field);
Reading readReading(const json::Field& field);
Tile readTile(const json::Field& field);

}  // namespace gpulab
