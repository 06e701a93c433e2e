#pragma once

#include <QString>
#include <span>

namespace gpulab::compiler {

struct Header {
  const char* name;
  const char* text = "";
};

// NVRTC has no host headers, though it has most of what kernels want from them built in.
std::span<const Header> standInHeaders();

// The source, changed so that it can include nothing but known headers. Lines keep their numbers.
QString withoutOtherFiles(QString source);

}  // namespace gpulab::compiler
