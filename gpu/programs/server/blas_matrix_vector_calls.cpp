// Level 2 of cuBLAS. Its matrices are general, symmetric or triangular, and full, banded or packed.
#include "gpu/programs/server/blas.h"

namespace gpulab::programs {
namespace {

template <typename T>
struct MatrixVectorCalls {
  static T* strided(const Blas& blas, Word address, int n, int increment, MemoryUse need,
                    const char* argument) {
    requireValid(n >= 0, "m, n");
    requireValid(increment != 0, "incx, incy");
    return blas.vector<T>(address, n, increment, need, argument);
  }

  static T* band(const Blas& blas, Word address, int below, int above, int n, int lda) {
    requireValid(below >= 0 && above >= 0 && std::int64_t{below} + above < lda, "lda");
    return blas.matrix<T>(address, below + above + 1, n, lda, MemoryUse::ReadPart, "A");
  }

  static T* packed(const Blas& blas, Word address, int n, MemoryUse need) {
    constexpr int largest = 65'535;
    requireValid(n >= 0 && n <= largest, "n");
    return blas.vector<T>(address, static_cast<int>(std::int64_t{n} * (n + 1) / 2), 1, need, "AP");
  }

  // The two vectors of y = alpha A x + beta y.
  struct Vectors {
    Vectors(const Blas& blas, Word from, int fromCount, int incx, Scalar<T> scale, Word to,
            int toCount, int incy)
        : x(strided(blas, from, fromCount, incx, MemoryUse::Read, "x")),
          beta(blas.valueOf(scale)),
          y(strided(blas, to, toCount, incy, needOfResult(beta), "y")) {}
    const T* x;
    T beta;
    T* y;
  };

  static void gemv(Blas& blas, CBLAS_TRANSPOSE trans, int m, int n, Scalar<T> alpha, Word a,
                   int lda, Word x, int incx, Scalar<T> beta, Word y, int incy) {
    const T* matrix = blas.matrix<T>(a, m, n, lda, MemoryUse::Read, "A");
    const Vectors v(blas, x, trans == CblasTrans ? m : n, incx, beta, y,
                    trans == CblasTrans ? n : m, incy);
    forType<T>(cblas_sgemv, cblas_dgemv)(CblasColMajor, trans, m, n, blas.valueOf(alpha), matrix,
                                         lda, v.x, incx, v.beta, v.y, incy);
  }

  static void gemvBatched(Blas& blas, CBLAS_TRANSPOSE trans, int m, int n, Scalar<T> alpha, Word a,
                          int lda, Word x, int incx, Scalar<T> beta, Word y, int incy, int count) {
    const auto matrices = batchOf(blas, a, count, "Aarray");
    const auto inputs = batchOf(blas, x, count, "xarray");
    const auto outputs = batchOf(blas, y, count, "yarray");
    for (int i = 0; i < count; ++i)
      gemv(blas, trans, m, n, alpha, matrices[i], lda, inputs[i], incx, beta, outputs[i], incy);
  }

  static void gemvStrided(Blas& blas, CBLAS_TRANSPOSE trans, int m, int n, Scalar<T> alpha, Word a,
                          int lda, Word strideA, Word x, int incx, Word strideX, Scalar<T> beta,
                          Word y, int incy, Word strideY, int count) {
    requireValid(count >= 0, "batchCount");
    for (Word at = 0; at < count * sizeof(T); at += sizeof(T))
      gemv(blas, trans, m, n, alpha, a + at * strideA, lda, x + at * strideX, incx, beta,
           y + at * strideY, incy);
  }

  static void gbmv(Blas& blas, CBLAS_TRANSPOSE trans, int m, int n, int kl, int ku, Scalar<T> alpha,
                   Word a, int lda, Word x, int incx, Scalar<T> beta, Word y, int incy) {
    const T* matrix = band(blas, a, kl, ku, n, lda);
    const Vectors v(blas, x, trans == CblasTrans ? m : n, incx, beta, y,
                    trans == CblasTrans ? n : m, incy);
    forType<T>(cblas_sgbmv, cblas_dgbmv)(CblasColMajor, trans, m, n, kl, ku, blas.valueOf(alpha),
                                         matrix, lda, v.x, incx, v.beta, v.y, incy);
  }

  static void symv(Blas& blas, CBLAS_UPLO uplo, int n, Scalar<T> alpha, Word a, int lda, Word x,
                   int incx, Scalar<T> beta, Word y, int incy) {
    const T* matrix = blas.matrix<T>(a, n, n, lda, MemoryUse::ReadPart, "A");
    const Vectors v(blas, x, n, incx, beta, y, n, incy);
    forType<T>(cblas_ssymv, cblas_dsymv)(CblasColMajor, uplo, n, blas.valueOf(alpha), matrix, lda,
                                         v.x, incx, v.beta, v.y, incy);
  }

  static void sbmv(Blas& blas, CBLAS_UPLO uplo, int n, int k, Scalar<T> alpha, Word a, int lda,
                   Word x, int incx, Scalar<T> beta, Word y, int incy) {
    const T* matrix = band(blas, a, k, 0, n, lda);
    const Vectors v(blas, x, n, incx, beta, y, n, incy);
    forType<T>(cblas_ssbmv, cblas_dsbmv)(CblasColMajor, uplo, n, k, blas.valueOf(alpha), matrix,
                                         lda, v.x, incx, v.beta, v.y, incy);
  }

  static void spmv(Blas& blas, CBLAS_UPLO uplo, int n, Scalar<T> alpha, Word a, Word x, int incx,
                   Scalar<T> beta, Word y, int incy) {
    const T* matrix = packed(blas, a, n, MemoryUse::Read);
    const Vectors v(blas, x, n, incx, beta, y, n, incy);
    forType<T>(cblas_sspmv, cblas_dspmv)(CblasColMajor, uplo, n, blas.valueOf(alpha), matrix, v.x,
                                         incx, v.beta, v.y, incy);
  }

  static void ger(Blas& blas, int m, int n, Scalar<T> alpha, Word x, int incx, Word y, int incy,
                  Word a, int lda) {
    forType<T>(cblas_sger, cblas_dger)(CblasColMajor, m, n, blas.valueOf(alpha),
                                       strided(blas, x, m, incx, MemoryUse::Read, "x"), incx,
                                       strided(blas, y, n, incy, MemoryUse::Read, "y"), incy,
                                       blas.matrix<T>(a, m, n, lda, MemoryUse::Update, "A"), lda);
  }

  static void syr(Blas& blas, CBLAS_UPLO uplo, int n, Scalar<T> alpha, Word x, int incx, Word a,
                  int lda) {
    forType<T>(cblas_ssyr, cblas_dsyr)(CblasColMajor, uplo, n, blas.valueOf(alpha),
                                       strided(blas, x, n, incx, MemoryUse::Read, "x"), incx,
                                       blas.matrix<T>(a, n, n, lda, MemoryUse::UpdatePart, "A"),
                                       lda);
  }

  static void spr(Blas& blas, CBLAS_UPLO uplo, int n, Scalar<T> alpha, Word x, int incx, Word a) {
    forType<T>(cblas_sspr, cblas_dspr)(CblasColMajor, uplo, n, blas.valueOf(alpha),
                                       strided(blas, x, n, incx, MemoryUse::Read, "x"), incx,
                                       packed(blas, a, n, MemoryUse::Update));
  }

  static void syr2(Blas& blas, CBLAS_UPLO uplo, int n, Scalar<T> alpha, Word x, int incx, Word y,
                   int incy, Word a, int lda) {
    forType<T>(cblas_ssyr2, cblas_dsyr2)(CblasColMajor, uplo, n, blas.valueOf(alpha),
                                         strided(blas, x, n, incx, MemoryUse::Read, "x"), incx,
                                         strided(blas, y, n, incy, MemoryUse::Read, "y"), incy,
                                         blas.matrix<T>(a, n, n, lda, MemoryUse::UpdatePart, "A"),
                                         lda);
  }

  static void spr2(Blas& blas, CBLAS_UPLO uplo, int n, Scalar<T> alpha, Word x, int incx, Word y,
                   int incy, Word a) {
    forType<T>(cblas_sspr2, cblas_dspr2)(CblasColMajor, uplo, n, blas.valueOf(alpha),
                                         strided(blas, x, n, incx, MemoryUse::Read, "x"), incx,
                                         strided(blas, y, n, incy, MemoryUse::Read, "y"), incy,
                                         packed(blas, a, n, MemoryUse::Update));
  }

  // Multiplying by a triangle and solving with one take the same arguments.
  template <auto ofFloats, auto ofDoubles>
  static void withTriangle(Blas& blas, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, CBLAS_DIAG diag,
                           int n, Word a, int lda, Word x, int incx) {
    forType<T>(ofFloats, ofDoubles)(CblasColMajor, uplo, trans, diag, n,
                                    blas.matrix<T>(a, n, n, lda, MemoryUse::ReadPart, "A"), lda,
                                    strided(blas, x, n, incx, MemoryUse::Update, "x"), incx);
  }

  template <auto ofFloats, auto ofDoubles>
  static void withBandedTriangle(Blas& blas, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans,
                                 CBLAS_DIAG diag, int n, int k, Word a, int lda, Word x, int incx) {
    forType<T>(ofFloats, ofDoubles)(CblasColMajor, uplo, trans, diag, n, k,
                                    band(blas, a, k, 0, n, lda), lda,
                                    strided(blas, x, n, incx, MemoryUse::Update, "x"), incx);
  }

  template <auto ofFloats, auto ofDoubles>
  static void withPackedTriangle(Blas& blas, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans,
                                 CBLAS_DIAG diag, int n, Word a, Word x, int incx) {
    forType<T>(ofFloats, ofDoubles)(CblasColMajor, uplo, trans, diag, n,
                                    packed(blas, a, n, MemoryUse::ReadPart),
                                    strided(blas, x, n, incx, MemoryUse::Update, "x"), incx);
  }

  static Handlers all() {
    return {{"%1gemv_v2", blasHandler(gemv)},
            {"%1gemvBatched", blasHandler(gemvBatched)},
            {"%1gemvStridedBatched", blasHandler(gemvStrided)},
            {"%1gbmv_v2", blasHandler(gbmv)},
            {"%1symv_v2", blasHandler(symv)},
            {"%1sbmv_v2", blasHandler(sbmv)},
            {"%1spmv_v2", blasHandler(spmv)},
            {"%1ger_v2", blasHandler(ger)},
            {"%1syr_v2", blasHandler(syr)},
            {"%1spr_v2", blasHandler(spr)},
            {"%1syr2_v2", blasHandler(syr2)},
            {"%1spr2_v2", blasHandler(spr2)},
            {"%1trmv_v2", blasHandler(withTriangle<cblas_strmv, cblas_dtrmv>)},
            {"%1trsv_v2", blasHandler(withTriangle<cblas_strsv, cblas_dtrsv>)},
            {"%1tbmv_v2", blasHandler(withBandedTriangle<cblas_stbmv, cblas_dtbmv>)},
            {"%1tbsv_v2", blasHandler(withBandedTriangle<cblas_stbsv, cblas_dtbsv>)},
            {"%1tpmv_v2", blasHandler(withPackedTriangle<cblas_stpmv, cblas_dtpmv>)},
            {"%1tpsv_v2", blasHandler(withPackedTriangle<cblas_stpsv, cblas_dtpsv>)}};
  }
};

}  // namespace

Handlers blasMatrixVectorCalls() {
  return inBothTypes(MatrixVectorCalls<float>::all(), MatrixVectorCalls<double>::all());
}

}  // namespace gpulab::programs
