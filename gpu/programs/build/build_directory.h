// A temporary build folder, and the running of compilers and other tools in it, under limits and in
// a sandbox if the build is confined.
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
  QString toolPath;
  QStringList arguments;
  QString folder{};  // The working folder, if it is not the default one.
};

struct ToolOutcome {
  int status = 0;
  QString log{};  // Standard output and standard error together.
  bool gaveUp = false;

  bool failed() const { return status != 0; }
};

class BuildDirectory {
 public:
  // Unconfined tools work in `folder`, as the user's own would. Throws Error.
  BuildDirectory(Toolchain toolchain, Confinement confinement, const QString& folder, Stop stop);

  const Toolchain& toolchain() const { return toolchain_; }
  bool isConfined() const { return confinement_ != Confinement::None; }
  QString path(const QString& name) const { return scratch_.filePath(name); }
  // Writes a file in the scratch folder, creating its parents, and returns its path. Throws Error.
  QString write(const QString& name, const QByteArray& contents) const;
  // Returns nothing for a symlink, so that a confined tool cannot make us read an outside file.
  QByteArray read(const QString& name) const;

  // Runs the tools in parallel and waits for them all. Throws Stopped.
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
