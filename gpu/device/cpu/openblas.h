// Sets up and describes OpenBLAS, the CPU library that GPU kernels are compared with.
#pragma once

#include <QString>

namespace gpulab::cpu {

// Selects OpenBLAS kernels that suit this CPU, and limits its threads. An OpenBLAS older than the
// CPU takes it for a Pentium 4, which would flatter the GPU fivefold. This sets an environment
// variable, so call it before any thread starts.
void matchOpenBlasToCpu();

// Such as "OpenBLAS 0.3.21, SkylakeX".
QString openBlasName();
int openBlasThreads();

}  // namespace gpulab::cpu
