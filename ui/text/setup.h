#pragma once

#include "gpu/problem.h"
#include "gpu/setup/install.h"

// Sentences about fetching NVIDIA's toolkit.
namespace gpulab::text {

QString ofSetup(const Problem& problem);
// What a part is for.
QString setupPart(const QString& id);
QString setupProgress(const setup::Progress& progress);
// Where it goes, and on whose terms.
QString setupTerms();
// What can be done now, or what is still missing.
QString setupEnding(const QStringList& parts);

}  // namespace gpulab::text
