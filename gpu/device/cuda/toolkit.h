#pragma once

#include <QLibrary>

namespace gpulab::cuda {

// Looks beside the program, then where the system does, then in the toolkit that built it.
bool loadFromToolkit(QLibrary& library, const QString& name,
                     std::initializer_list<int> versions = {13, 12});
QStringList toolkitIncludeFolders();
// The folder of the toolkit that built the program, which may be gone.
QString builtWithToolkit();

// The arguments' types make the signature, so that building needs none of the library's headers.
template <typename... Arguments>
int callByName(QLibrary& library, const char* name, Arguments... arguments) {
  return reinterpret_cast<int (*)(Arguments...)>(library.resolve(name))(arguments...);
}

}  // namespace gpulab::cuda
