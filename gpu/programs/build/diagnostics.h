// Parses the output of nvcc, g++ and the linker into errors and warnings on the user's lines.
#pragma once

#include "gpu/programs/user_files.h"
#include "gpu/simulator/finding.h"

namespace gpulab::programs {

// One message of nvcc, g++ or the linker.
struct Diagnostic {
  bool isError = false;
  SourceLine where{};  // In one of the user's files, or nowhere.
  QString text{};
  QString context{};  // All that the compiler printed with it, such as the line itself.

  Finding finding() const;
};

// A warning counts only on one of the user's own lines. An error inside a library's header is put
// on the user's line that led there.
QList<Diagnostic> diagnosticsIn(const QString& log, const UserFiles& files);

}  // namespace gpulab::programs
