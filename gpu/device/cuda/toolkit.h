// Finds the CUDA toolkit's libraries and headers at run time, and calls library functions by name.
#pragma once

#include <QLibrary>

namespace gpulab::cuda {

// The major versions of CUDA that can be used, the newest first.
constexpr std::initializer_list<int> toolkitVersions{13, 12};
// Built-in machine code starts with Turing, and so does CUDA 13.
constexpr int oldestBuiltFor = 75;

// The newest major version that both this machine's driver and such a card can run.
int newestToolkitFor(int capability);

// Looks beside the program, then where the system does, then in the toolkit that built it, and last
// in those that were fetched, the older of which serves an old driver or card.
bool loadFromToolkit(QLibrary& library, const QString& name,
                     std::initializer_list<int> versions = toolkitVersions);
// The include folders to pass to the NVRTC of that major version.
QStringList toolkitIncludeFolders(int major);
// The folder of the toolkit that built the program, which may be gone.
QString builtWithToolkit();
// The folder in which `gpulab setup` installs the toolkit.
QString fetchedToolkit();

// Calls a library function that returns a status. The signature is deduced from the arguments, so
// the build needs none of the library's headers, but the types must match the function's.
template <typename... Arguments>
int callByName(QLibrary& library, const char* name, Arguments... arguments) {
  return reinterpret_cast<int (*)(Arguments...)>(library.resolve(name))(arguments...);
}

}  // namespace gpulab::cuda
