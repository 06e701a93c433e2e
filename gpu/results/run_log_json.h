// Converts the simulator's RunLog (counters, findings and coverage) to and from JSON.
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <functional>

#include "gpu/simulator/run_log.h"

namespace gpulab {

namespace json {
class Field;
}

// Supplies a finding's "message". It is a callback because translated text is made in ui/, which
// gpu/ cannot include.
using Explain = std::function<QString(const Finding&)>;

QJsonObject toJson(const Sample& sample);
QJsonObject toJson(const Counters& counters);
QJsonArray toJson(const QList<Finding>& findings, const Explain& explain);
// Writes "counters", "lines" and "findings", and "printed" and "coverage" if there are any.
QJsonObject toJson(const RunLog& log, const Explain& explain = {});
// These throw Error.
Counters readCounters(const json::Field& field);
Sample readSample(const json::Field& field);
Finding readFinding(const json::Field& field);
RunLog runLogFromJson(const json::Field& result);

}  // namespace gpulab
