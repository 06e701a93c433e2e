#pragma once

#include "gpu/experiments/instance.h"
#include "gpu/experiments/parameters.h"

// The comment that starts a user's file, such as "// experiment=matmul size=32 cover=8,8
// block=8,8".
namespace gpulab {

// Words of the form key=value, as people type them. Nothing if one is not, or a key comes twice.
std::optional<Parameters> settingsOf(const QString& words);
std::optional<Parameters> firstLineOf(const QString& text);
// Whether it has a line that is meant as one, even a mistyped one.
bool hasFirstLine(const QString& text);

// In a fixed order: what it answers, the size, the launch.
QString asWords(const Parameters& settings);
QString withoutFirstLine(const QString& text);
QString withFirstLine(const QString& text, const Parameters& settings);

struct LaunchRule {
  Launch launch{};
  std::optional<Dim3> cover{};  // Cells that one block covers, if the grid follows the size.

  static QStringList keys() { return {"grid", "cover", "block", "shared"}; }
  // Takes its words out of the settings. Nothing if there are none; throws if some are missing.
  static std::optional<LaunchRule> takeFrom(Parameters& settings);
  Parameters settings() const;
  Launch over(const Extent& extent) const;

  bool operator==(const LaunchRule&) const = default;
};

}  // namespace gpulab
