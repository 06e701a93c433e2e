// The stand-alone CUDA program generated around a kernel file, or the problem that prevents it.
#pragma once

#include "gpu/exercises/kernel_file.h"
#include "ui/pages/code/code_view.h"

namespace gpulab {

struct WholeProgram {
  static WholeProgram around(const QString& text);

  // Shows the source scrolled to main(), or the problem as a comment.
  void showIn(CodeView& view) const;

  QString source{};
  std::optional<Problem> problem{};
};

}  // namespace gpulab
