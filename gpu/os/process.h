// Facts about processes: this program's own path, a process's memory use, and signal names.
#pragma once

#include <QString>

namespace gpulab::os {

// The folder of the running program. Unlike Qt's, it is known before there is an application.
QString executableFolder();
// The executable to run for another GPU Lab process. In the portable archive that is the launcher,
// since /proc/self/exe may be only the dynamic loader that the launcher chose.
QString executablePath();

// Has this process killed when the one that started it ends.
void endWithParent();
qint64 residentBytes(qint64 process);
// Such as SIGSEGV.
QString signalName(int number);

}  // namespace gpulab::os
