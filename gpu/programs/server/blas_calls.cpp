// cuBLAS's handles, settings and copies.
#include "gpu/programs/server/blas.h"
#include "gpu/programs/server/transfer.h"

namespace gpulab::programs {
namespace {

Runtime::LibraryHandle& blasOf(Runtime& gpu, Word handle) {
  return libraryHandleOf(gpu, handle, HandleKind::Blas);
}

void createBlas(Runtime& gpu, Word result) { addLibraryHandle(gpu, result, {}); }
void destroyBlas(Runtime& gpu, Word handle) {
  blasOf(gpu, handle);
  gpu.libraryHandles.erase(handle);
}

void setBlasStream(Runtime& gpu, Word handle, Word stream) {
  blasOf(gpu, handle).stream = gpu.streamOf(stream);
}
void getBlasStream(Runtime& gpu, Word handle, Word result) {
  const Word stream = blasOf(gpu, handle).stream;
  gpu.put(result, stream == Streams::legacy ? 0 : stream, "streamId");
}

void setPointerMode(Runtime& gpu, Word handle, unsigned mode) {
  requireValid(mode <= 1, "mode");
  blasOf(gpu, handle).pointsToDevice = mode == 1;
}
void getPointerMode(Runtime& gpu, Word handle, Word result) {
  gpu.put(result, blasOf(gpu, handle).pointsToDevice ? 1 : 0, "mode");
}

// A math mode only permits lower precision, so it is stored for cublasGetMathMode and has no
// effect.
void setMathMode(Runtime& gpu, Word handle, int mode) { blasOf(gpu, handle).mathMode = mode; }
void getMathMode(Runtime& gpu, Word handle, Word result) {
  gpu.put(result, blasOf(gpu, handle).mathMode, "mode");
}
void takeBlasHint(Runtime& gpu, Word handle) { blasOf(gpu, handle); }

void getBlasVersion(Runtime& gpu, Word /*handle*/, Word result) {
  gpu.put(result, gpu.version / 1000 * 10'000, "version");
}
Word nameBlasStatus(Runtime& gpu, int status) {
  return gpu.client.intern(blasStatusName(status).toStdString());
}

template <cudaMemcpyKind kind>
void copyMatrix(Runtime& gpu, int rows, int columns, int cellBytes, Word from, int fromLeading,
                Word to, int toLeading, Word stream) {
  requireValid(rows >= 0 && columns >= 0, "rows, cols");
  requireValid(cellBytes > 0, "elemSize");
  requireValid(fromLeading > 0 && toLeading > 0, "lda, ldb, incx, incy");
  const auto bytesOf = [&](Word cells) { return cells * cellBytes; };
  const Word all = bytesOf(rows) * columns;
  if (fromLeading == rows && toLeading == rows)
    return copy(gpu, {to, all}, {from, all}, {all}, kind, stream);
  copy(gpu, {to, bytesOf(toLeading)}, {from, bytesOf(fromLeading)},
       {bytesOf(rows), static_cast<Word>(columns)}, kind, stream);
}

template <cudaMemcpyKind kind>
void copyVector(Runtime& gpu, int count, int cellBytes, Word from, int fromIncrement, Word to,
                int toIncrement, Word stream) {
  copyMatrix<kind>(gpu, 1, count, cellBytes, from, fromIncrement, to, toIncrement, stream);
}

}  // namespace

void runInStream(Runtime& gpu, const Runtime::LibraryHandle& handle,
                 const std::function<void(Blas&)>& work) {
  const GraphNode node{cudaGraphNodeTypeKernel,
                       [work, pointsToDevice = handle.pointsToDevice](Runtime& now, Word stream) {
                         Blas blas(now, pointsToDevice);
                         work(blas);
                         now.submit(stream);
                         if (blas.hostWaits) now.awaitStream(stream);
                       }};
  const Word stream = gpu.streamOf(handle.stream);
  if (!gpu.captures(stream, node)) node.run(gpu, stream);
}

Handlers blasCalls() {
  Handlers all{{"cublasCreate_v2", handler(createBlas)},
               {"cublasDestroy_v2", deviceFreeHandler(destroyBlas)},
               {"cublasSetStream_v2", handler(setBlasStream)},
               {"cublasGetStream_v2", handler(getBlasStream)},
               {"cublasSetPointerMode_v2", handler(setPointerMode)},
               {"cublasGetPointerMode_v2", handler(getPointerMode)},
               {"cublasSetMathMode", handler(setMathMode)},
               {"cublasGetMathMode", handler(getMathMode)},
               {"cublasSetAtomicsMode", handler(takeBlasHint)},
               {"cublasSetWorkspace_v2", handler(takeBlasHint)},
               {"cublasGetVersion_v2", deviceFreeHandler(getBlasVersion)},
               {"cublasGetStatusName", deviceFreeHandler(nameBlasStatus)},
               {"cublasGetStatusString", deviceFreeHandler(nameBlasStatus)}};
  for (const QString ending : {"", "Async"}) {
    all["cublasSetMatrix" + ending] = handler(copyMatrix<cudaMemcpyHostToDevice>);
    all["cublasGetMatrix" + ending] = handler(copyMatrix<cudaMemcpyDeviceToHost>);
    all["cublasSetVector" + ending] = handler(copyVector<cudaMemcpyHostToDevice>);
    all["cublasGetVector" + ending] = handler(copyVector<cudaMemcpyDeviceToHost>);
  }
  return all;
}

}  // namespace gpulab::programs
