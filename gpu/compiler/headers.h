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
// One of those, or of the toolkit's that kernels use.
bool isKnownHeader(const QString& name);
// One of those headers of the toolkit that declare integer types of their own.
bool includesToolkit(const QString& source);

// The source, changed so that it can include nothing but known headers. Lines keep their numbers.
QString withoutOtherFiles(QString source);

}  // namespace gpulab::compiler
