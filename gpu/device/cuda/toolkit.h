#pragma once

#include <QLibrary>

namespace gpulab::cuda {

// Looks where the system does, then in the toolkit that built the program.
bool loadFromToolkit(QLibrary& library, const QString& name);
QStringList toolkitIncludeFolders();

}  // namespace gpulab::cuda
