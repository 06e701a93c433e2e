#pragma once

#include "gpu/exercises/kernel_file.h"
#include "ui/pages/code/code_view.h"

namespace gpulab {

// The whole program around a kernel's text, or why there is none.
struct WholeProgram {
  static WholeProgram around(const QString& text);

  // Opens at main().
  void showIn(CodeView& view) const;

  QString source{};
  std::optional<Problem> problem{};
};

}  // namespace gpulab
