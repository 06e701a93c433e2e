#pragma once

#include "gpu/programs/program_log.h"
#include "gpu/results/run_log_json.h"

namespace gpulab::programs {

QJsonObject toJson(const ProgramLog& log, const Explain& explain);

}  // namespace gpulab::programs
