// A fault, warning or note about a user's code, with the thread and the line where it arose.
#pragma once

#include <optional>

#include "gpu/details.h"
#include "gpu/launch.h"
#include "gpu/simulator/causes.h"
#include "gpu/simulator/source_files.h"

namespace gpulab {

// One thread at one point of a simulation.
struct Site {
  int line = 0;
  Dim3 block{0, 0, 0}, thread{0, 0, 0};
  qint64 step = 0;  // Instructions that all warps had run by then.
  QString file{};
  int launch = 0;  // The launch's index in the run.

  bool operator==(const Site&) const = default;
};

struct Finding {
  Cause cause;
  Details details{};
  std::optional<Site> site{};
  // The other side of a race, or where an undefined value came to matter.
  std::optional<Site> other{};
  QString cell{};    // Such as "tile[3][4]", or an address.
  int hostLine = 0;  // Used when no GPU thread is involved.
  QString hostFile{};

  FindingKind kind() const { return kindOf(cause); }
  // 0 when there is none.
  int line() const { return site ? site->line : hostLine; }
  QString file() const { return site ? site->file : hostFile; }

  Finding& placeAt(const SourceLine& where) {
    hostFile = where.file;
    hostLine = where.line;
    return *this;
  }
  // Names another line that plays a part, such as the one that "allocated" the memory.
  Finding& mention(key::Line role, const SourceLine& where) {
    if (where.line > 0) details.set(role, where);
    return *this;
  }

  bool operator==(const Finding&) const = default;
};

}  // namespace gpulab
