#pragma once

#include <QDeadlineTimer>
#include <QTemporaryDir>
#include <optional>

#include "gpu/os/sandbox.h"
#include "gpu/programs/build/toolchain.h"
#include "gpu/programs/confinement.h"
#include "gpu/stop.h"

namespace gpulab::programs {

struct ToolRun {
  QString program;
  QStringList arguments;
  QString folder{};  // If it is not the workshop's own working folder.
};

struct ToolOutcome {
  int status = 0;
  QString log{};  // Standard output and standard error together.
  bool gaveUp = false;

  bool failed() const { return status != 0; }
};

// A scratch folder, and the compilers at work in it.
class Workshop {
 public:
  // Unconfined tools work in `folder`, as the user's own would. Throws Error.
  Workshop(Toolchain toolchain, Confinement confinement, const QString& folder, Stop stop);

  const Toolchain& toolchain() const { return toolchain_; }
  bool isConfined() const { return confinement_ != Confinement::None; }
  QString path(const QString& name) const { return scratch_.filePath(name); }
  // Makes the folders that it needs, and returns its path. Throws Error.
  QString write(const QString& name, const QByteArray& contents) const;
  // Empty unless it is a plain file, so that a link which a confined tool left leads nowhere.
  QByteArray read(const QString& name) const;

  // All at once. Throws Stopped.
  QList<ToolOutcome> run(const QList<ToolRun>& tools) const;
  ToolOutcome run(const ToolRun& tool) const { return run(QList{tool}).first(); }
  ToolRun nvcc(const QStringList& arguments) const { return {toolchain_.tool("nvcc"), arguments}; }

 private:
  Toolchain toolchain_;
  Confinement confinement_;
  Stop stop_;
  QTemporaryDir scratch_;
  QString folder_;
  std::optional<os::Sandbox> sandbox_;
  QDeadlineTimer deadline_{QDeadlineTimer::Forever};
};

}  // namespace gpulab::programs
