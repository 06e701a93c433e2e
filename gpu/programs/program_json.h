// Converts a ProgramLog to and from JSON, and to a trace for Perfetto.
#pragma once

#include "gpu/programs/program_log.h"
#include "gpu/results/run_log_json.h"

namespace gpulab::programs {

constexpr int programFormat = 1;
// Indexed by WorkRecord::Kind.
inline constexpr std::array workKindNames{"kernel", "copy-to-gpu", "copy-to-host",
                                          "copy",   "memset",      "other"};

QJsonObject toJson(const ProgramLog& log, const Explain& explain);
// Treats the input as untrusted. Throws an Error that names the first bad key.
ProgramLog programFromJson(const QJsonObject& object);

// In the Trace Event Format, which Perfetto opens. The log must have a profile.
QJsonObject toTrace(const ProgramLog& log);

}  // namespace gpulab::programs
