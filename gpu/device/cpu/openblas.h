#pragma once

#include <QString>

namespace gpulab::cpu {

// An OpenBLAS older than the CPU takes it for a Pentium 4, which would flatter the GPU fivefold.
// This sets an environment variable, so call it before any thread starts.
void matchOpenBlasToCpu();

// Such as "OpenBLAS 0.3.21, SkylakeX".
QString openBlasName();
int openBlasThreads();

}  // namespace gpulab::cpu
