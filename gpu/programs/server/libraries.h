// What the simulated cuBLAS and cuRAND share: handles, status codes and checked access to memory.
#pragma once

#include "gpu/programs/server/runtime.h"

namespace gpulab::programs {

// Runs of bytes at equal distances, such as the columns of a matrix.
struct Strided {
  Word address = 0, runBytes = 0, runs = 1, pitch = 0;
};

enum class MemoryUse {
  Read,
  Write,
  Update,
  // Only some cells count, such as a triangle, so the others may be undefined.
  ReadPart,
  UpdatePart,
};

// Returns a pointer to the device memory that a library call works on, after checking it as a
// kernel's accesses would be. Null if the range is empty. Call Runtime::submit afterwards.
void* checkedDeviceMemory(Runtime& gpu, const Strided& memory, std::size_t cellBytes,
                          MemoryUse need, const char* argument);

void addLibraryHandle(Runtime& gpu, Word result, const Runtime::LibraryHandle& handle);

enum class HandleKind { Blas, Generator };
// Fails the call unless it is a handle of that library.
Runtime::LibraryHandle& libraryHandleOf(Runtime& gpu, Word handle, HandleKind kind);

struct LibraryStatus {
  int value;
  QString name;
};
// The cuBLAS or cuRAND status that corresponds to `error`. Nothing if `call` is in neither library.
std::optional<LibraryStatus> libraryStatusOf(const QString& call, cudaError_t error);

QString blasStatusName(int status);
QString randomStatusName(int status);

}  // namespace gpulab::programs
