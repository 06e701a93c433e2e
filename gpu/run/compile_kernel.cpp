#include "gpu/run/compile_kernel.h"

#include <QRegularExpression>

#include "gpu/compiler/compiler.h"
#include "gpu/exercises/starters.h"

namespace gpulab {

CompiledKernel compileKernel(const KernelFile& file, const Stop& stop, int capability) {
  // Only a C++ name tells the types of the parameters.
  static const QRegularExpression plainName(R"(extern[ \t]*"C"(?=\s*__global__))");
  const compiler::Compiled compiled = compiler::compile(
      QString(file.text).remove(plainName), stop,
      capability > 0 ? QStringList{compiler::machineCodeOption + QString::number(capability)}
                     : QStringList());
  const QString entry = compiler::entryFor(file.signature(), compiled.ptx.optimised);
  return {
      {compiler::sourceName, entry, {}, compiled.ptx, compiled.machineCode},
      compiled.errors.isEmpty() && entry.isEmpty() ? QList{wrongSignature(file)} : compiled.errors,
      compiled.firstHostLine};
}

Finding wrongSignature(const KernelFile& file) {
  const compiler::Signature wanted = file.signature();
  const int line = compiler::Signature::of(file.text, wanted.name).line;
  Finding finding{.cause = Cause::WrongSignature,
                  .details = {{"text", wanted.text()}},
                  .hostLine = line > 0 ? line : compiler::Signature::of(file.text).line};
  // The kernel may be right, and the first line wrong.
  if (line == 0 && !file.exercise) {
    const Parameters other = suggestedFirstLine(file.text);
    if (other["experiment"] != file.experimentId())
      finding.details["first_line"] = "// " + asWords(other);
  }
  return finding;
}

}  // namespace gpulab
