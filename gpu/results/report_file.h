// Opens and saves reports as JSON files, and writes any file atomically.
#pragma once

#include "gpu/results/report.h"
#include "gpu/results/run_log_json.h"

namespace gpulab {

constexpr qint64 largestReportBytes = 16 << 20;

// All of these throw an Error whose details name the file.
Report openReport(const QString& path);
void saveReport(const Report& report, const QString& path, const Explain& explain = {});

// Atomic: after a failure, an earlier file of that name is as it was.
void saveFile(const QByteArray& bytes, const QString& path);
Error wrongExtension(const QString& path, const QStringList& choices);

}  // namespace gpulab
