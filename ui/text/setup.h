// Messages about downloading NVIDIA's toolkit, for `gpulab setup` and its dialog.
#pragma once

#include "gpu/problem.h"
#include "gpu/setup/install.h"

namespace gpulab::text {

QString ofSetup(const Problem& problem);
// What a part of the toolkit, such as "cublas", is for.
QString setupPart(const QString& id);
QString setupProgress(const setup::Progress& progress);
// Where the packages are installed, and under whose licence.
QString setupTerms();
// The message after installing: what works now, or what is still missing.
QString setupEnding(const QStringList& parts);

}  // namespace gpulab::text
