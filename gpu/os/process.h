#pragma once

#include <QString>

// What the system says about a process, and about this one.
namespace gpulab::os {

// The folder of the running program. Unlike Qt's, it is known before there is an application.
QString ownFolder();
// What to start for another GPU Lab. In the archive that is its launcher, since the running file
// may be only the loader that the launcher chose.
QString ownProgram();

// Has this process killed when the one that started it ends.
void endWithParent();
qint64 residentBytes(qint64 process);
// Such as SIGSEGV.
QString signalName(int number);

}  // namespace gpulab::os
