// Saves a sweep as JSON, and opens a results file that holds either a report or a sweep.
#pragma once

#include <variant>

#include "gpu/results/run_log_json.h"
#include "gpu/results/sweep.h"

namespace gpulab {

// A result file with a "sweep" key, in which each result has parameters of its own.
QJsonObject toJson(const Sweep& sweep, const Explain& explain = {});

// These throw an Error whose details name the file.
std::variant<Report, Sweep> openResults(const QString& path);
void saveSweep(const Sweep& sweep, const QString& path, const Explain& explain = {});

}  // namespace gpulab
