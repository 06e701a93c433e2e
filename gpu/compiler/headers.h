// The headers that a kernel compiled by NVRTC may include, and the filter that blocks all others.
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
// Whether this is a stand-in header, or one of the toolkit headers that kernels may use.
bool isKnownHeader(const QString& name);
// Whether the source names a toolkit header that declares its own fixed-width integer types.
bool includesToolkit(const QString& source);

// The source, changed so that it can include nothing but known headers. Lines keep their numbers.
QString withIncludesRestricted(QString source);

}  // namespace gpulab::compiler
