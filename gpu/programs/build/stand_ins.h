// Replacements for the headers and names that old tutorials and Visual Studio projects expect, and
// that today's CUDA on Linux does not have.
#pragma once

#include "gpu/programs/build/build_directory.h"
#include "gpu/programs/build/diagnostics.h"

namespace gpulab::programs {

// Writes the headers of stand_ins/, and returns the folder that is to be searched last of all.
QString installStandInHeaders(const BuildDirectory& buildDirectory);

// A note for each of those headers that the compiler read, on the line that includes it.
QList<Finding> notesOnHeaders(const QStringList& dependencies, const UserFiles& files);

// A header of definitions for obsolete names. A name is defined only after it has caused a compile
// error, so a program's own definition wins, and a program that needs none is built exactly as nvcc
// would build it.
class Prelude {
 public:
  // Defines the obsolete names in these errors. Returns whether any was new, so that compiling
  // again may help.
  bool learnFrom(const QList<Diagnostic>& diagnostics);

  const QByteArray& text() const { return text_; }
  const QList<Finding>& notes() const { return notes_; }

 private:
  QByteArray text_;
  QList<Finding> notes_;
};

}  // namespace gpulab::programs
