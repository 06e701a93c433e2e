// A user's .cu file, parsed: which experiment or exercise it answers, at what size, and with what
// launch.
#pragma once

#include "gpu/exercises/exercise.h"
#include "gpu/experiments/experiment.h"

namespace gpulab {

constexpr qint64 largestKernelBytes = 256 << 10;

// A user's kernel. Its first line says which experiment or exercise it answers, and its launch.
struct KernelFile {
  QString path{};
  QString text{};
  const Experiment* experiment = nullptr;  // Null if it answers a custom task.
  std::shared_ptr<const Exercise> exercise{};
  // The variant whose signature and inputs the kernel uses, and whose launch it uses if the file
  // gives none.
  QString like{};
  Parameters parameters{};
  std::optional<LaunchRule> launch{};
  // The file has a main() and no first line. Only `path` and `text` are then meaningful.
  bool isProgram = false;
  bool declaresExercise = false;
  // Its folder also holds other students' answers, and perhaps the teacher's.
  bool sharesFolder = false;
  // The launch is the exercise's, because the file gives none or the exercise fixes it.
  bool launchIsBorrowed = false;

  const CustomTask* custom() const { return exercise ? exercise->custom() : nullptr; }
  QString experimentId() const { return experiment ? experiment->id : QString(); }
  bool followsSize() const { return !launch || launch->cover; }
  bool isReference() const { return custom() && declaresExercise && exercise->hasReference; }
  const Variant& variant() const;
  compiler::Signature signature() const;
  Exercise::Form form() const;
  // The text with a first line that names the experiment instead of the exercise, for a process
  // that may not have the exercise.
  QString standAloneText() const;
  // Every size at which to check the kernel, starting with `parameters`.
  QList<Parameters> sizes() const;
  // A short label for a size, in the first line's key=value form.
  QString describe(const Parameters& size) const;

  bool operator==(const KernelFile&) const = default;
};

inline bool isKernelFile(const QString& path) { return path.endsWith(".cu", Qt::CaseInsensitive); }

// The text as the compiler gets it, with line ends and non-ASCII spaces normalised.
QString asCompiled(const QString& text);

// These throw Error. `overrides` replace parameters of the first line. Given an exercise, only the
// launch is taken from that line.
QString readKernelText(const QString& path);
KernelFile parseKernelFile(const QString& text, const Parameters& overrides = {},
                           const std::shared_ptr<const Exercise>& exercise = {});
KernelFile openKernelFile(const QString& path, const Parameters& overrides = {},
                          const std::shared_ptr<const Exercise>& exercise = {});

bool isWholeProgram(const QString& text);
// Like parseKernelFile() and openKernelFile(), but these also accept a whole program, unless an
// exercise is given.
KernelFile parseKernelOrProgram(const QString& text, const Parameters& overrides = {});
KernelFile openKernelOrProgram(const QString& path, const Parameters& overrides = {},
                               const std::shared_ptr<const Exercise>& exercise = {});

}  // namespace gpulab
