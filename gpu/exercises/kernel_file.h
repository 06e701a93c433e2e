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
  QString like{};  // A variant whose signature and inputs it has, and its launch if none is given.
  Parameters parameters{};
  std::optional<LaunchRule> launch{};
  bool isProgram = false;  // It has a main() and no first line, and only its path and text count.
  bool declaresExercise = false;
  bool sharesFolder = false;      // With other students' answers, and perhaps the teacher's.
  bool launchIsBorrowed = false;  // From the exercise, since the file gives none or that is fixed.

  const CustomTask* custom() const { return exercise ? exercise->custom() : nullptr; }
  QString experimentId() const { return experiment ? experiment->id : QString(); }
  bool followsSize() const { return !launch || launch->cover; }
  bool isReference() const { return custom() && declaresExercise && exercise->hasReference; }
  const Variant& variant() const;
  compiler::Signature signature() const;
  Exercise::Form form() const;
  // For another process, which may not have the exercise: the first line names the experiment.
  QString standAloneText() const;
  // The stated one first.
  QList<Parameters> sizes() const;
  // Those values that make up a size, as on a first line.
  QString describe(const Parameters& size) const;

  bool operator==(const KernelFile&) const = default;
};

inline bool isKernelFile(const QString& path) { return path.endsWith(".cu", Qt::CaseInsensitive); }

// With plain line ends and spaces.
QString asCompiled(const QString& text);

// These throw Error. `overrides` replace parameters of the first line. Given an exercise, only the
// launch is taken from that line.
QString readKernelText(const QString& path);
KernelFile parseKernelFile(const QString& text, const Parameters& overrides = {},
                           const std::shared_ptr<const Exercise>& exercise = {});
KernelFile openKernelFile(const QString& path, const Parameters& overrides = {},
                          const std::shared_ptr<const Exercise>& exercise = {});

bool isWholeProgram(const QString& text);
// As the two above, but they take a whole program too, unless there is an exercise to answer.
KernelFile parseKernelOrProgram(const QString& text, const Parameters& overrides = {});
KernelFile openKernelOrProgram(const QString& path, const Parameters& overrides = {},
                               const std::shared_ptr<const Exercise>& exercise = {});

}  // namespace gpulab
