#include "gpu/os/process.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <QDir>
#include <QFileInfo>
#include <csignal>
#include <cstring>

#include "gpu/os/machine.h"

namespace gpulab::os {

QString executableFolder() { return QFileInfo("/proc/self/exe").canonicalPath(); }

QString executablePath() {
  const QDir folder(executableFolder());
  return QFileInfo(folder.exists("gpulab-ld.so") ? folder.filePath("../bin/gpulab")
                                                 : "/proc/self/exe")
      .canonicalFilePath();
}

void endWithParent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

qint64 residentBytes(qint64 process) {
  return systemFile(QString("/proc/%1/statm").arg(process)).section(' ', 1, 1).toLongLong() *
         sysconf(_SC_PAGESIZE);
}

QString signalName(int number) { return QString("SIG") + sigabbrev_np(number); }

}  // namespace gpulab::os
