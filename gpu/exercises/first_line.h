// Reads and writes the "first line": the comment that says which task a user's file answers and how
// to launch its kernel, such as `// experiment=matmul size=32 cover=8,8 block=8,8`.
#pragma once

#include "gpu/experiments/instance.h"
#include "gpu/experiments/parameters.h"

namespace gpulab {

// Parses key=value pairs, allowing stray spaces and full-width characters. Returns nothing if a
// word has no "=" or a key is repeated.
std::optional<Parameters> settingsOf(const QString& words);
std::optional<Parameters> firstLineOf(const QString& text);
// Whether the text has a line that is meant as a first line, even if it would not parse.
bool hasFirstLine(const QString& text);

// Formats settings as key=value pairs in a fixed order: the task, the size, the launch.
QString settingsText(const Parameters& settings);
QString withoutFirstLine(const QString& text);
QString withFirstLine(const QString& text, const Parameters& settings);

struct LaunchRule {
  Launch launch{};
  // The cells that one block covers. If set, the grid is computed from the size.
  std::optional<Dim3> cover{};

  static QStringList keys() { return {"grid", "cover", "block", "shared"}; }
  // Removes the launch keys from `settings` and parses them. Returns nothing if there are none, and
  // throws Error unless there is `block` and exactly one of `grid` and `cover`.
  static std::optional<LaunchRule> takeFrom(Parameters& settings);
  Parameters settings() const;
  Launch over(const Extent& extent) const;

  bool operator==(const LaunchRule&) const = default;
};

}  // namespace gpulab
