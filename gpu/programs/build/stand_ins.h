// What old tutorials and Visual Studio files expect, and today's CUDA on Linux does not have.
#pragma once

#include "gpu/programs/build/diagnostics.h"
#include "gpu/programs/build/workshop.h"

namespace gpulab::programs {

// Writes the headers of stand_ins/, and returns the folder that is to be searched last of all.
QString installStandInHeaders(const Workshop& workshop);

// A note for each of those headers that the compiler read, on the line that includes it.
QList<Finding> notesOnHeaders(const QStringList& dependencies, const UserFiles& files);

// Names get a definition only once the compiler has stumbled over them, so a program that has its
// own keeps that, and one that needs none is built exactly as nvcc would.
class Prelude {
 public:
  // Returns whether these errors call for any name that it did not have.
  bool learnFrom(const QList<Diagnostic>& diagnostics);

  const QByteArray& text() const { return text_; }
  const QList<Finding>& notes() const { return notes_; }

 private:
  QByteArray text_;
  QList<Finding> notes_;
};

}  // namespace gpulab::programs
