// Parses an nvcc command line, and vets the options that an untrusted source file asks for.
#pragma once

#include <QStringList>

namespace gpulab::programs {

// An nvcc command line, sorted by what each word is for.
struct NvccArguments {
  enum class Goal { Program, Objects, DeviceLink, Other };

  // Options files are read from `folder`. Throws Error.
  static NvccArguments parse(const QStringList& tokens, const QString& folder);

  bool isCuda(const QString& source) const {
    return language.isEmpty() ? source.endsWith(".cu", Qt::CaseInsensitive) : language == "cu";
  }

  Goal goal = Goal::Program;
  QStringList inputs{};          // Sources, objects and archives, in their order.
  QStringList options{};         // For every step.
  QStringList libraries{};       // The -l options, without those of CUDA.
  QStringList forRealGpu{};      // Ignored for the simulator: CUDA's libraries, -G and so on.
  QStringList libraryFolders{};  // They are among the options too.
  QString language{}, output{}, outputFolder{};

  // The dependency file for make (-MD, -MP, -MF and -MT).
  bool listsDependencies = false, listsPhonyTargets = false;
  QString dependencyFile{}, dependencyTarget{};
};

bool isSourceFile(const QString& path);

// The options on a first line such as "// nvcc: -lcublas".
QStringList optionsOnFirstLine(const QString& source);

// Throws Error for an option that could make the compiler run or load something of the file's
// choice.
void requireHarmless(const QStringList& options);

}  // namespace gpulab::programs
