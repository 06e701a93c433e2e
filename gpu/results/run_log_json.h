#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <functional>

#include "gpu/simulator/run_log.h"

namespace gpulab {

namespace json {
class Field;
}

// Gives a finding its "message". Words are made outside gpu/.
using Explain = std::function<QString(const Finding&)>;

QJsonObject toJson(const Sample& sample);
QJsonObject toJson(const Counters& counters);
QJsonArray toJson(const QList<Finding>& findings, const Explain& explain);
// The keys "counters", "lines", "findings" and "printed".
QJsonObject toJson(const RunLog& log, const Explain& explain = {});
// These throw Error.
Counters readCounters(const json::Field& field);
Sample readSample(const json::Field& field);
Finding readFinding(const json::Field& field);
RunLog runLogFromJson(const json::Field& result);

}  // namespace gpulab
