// Level 3 of cuBLAS, its batched forms, and geam and dgmm.
#include "gpu/programs/server/blas.h"

namespace gpulab::programs {
namespace {

template <typename T>
struct MatrixCalls {
  // `rows` and `columns` describe op(A), the matrix after any transposition.
  static T* operand(const Blas& blas, CBLAS_TRANSPOSE trans, Word address, int rows, int columns,
                    int leading, const char* argument, MemoryUse need = MemoryUse::Read) {
    if (trans == CblasTrans) std::swap(rows, columns);
    return blas.matrix<T>(address, rows, columns, leading, need, argument);
  }

  static T* square(const Blas& blas, CBLAS_SIDE side, Word address, int m, int n, int lda) {
    const int order = side == CblasLeft ? m : n;
    return blas.matrix<T>(address, order, order, lda, MemoryUse::ReadPart, "A");
  }

  static void gemm(Blas& blas, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int m, int n, int k,
                   Scalar<T> alpha, Word a, int lda, Word b, int ldb, Scalar<T> beta, Word c,
                   int ldc) {
    throwIfStopped(blas.gpu.options.stop);
    const T* left = operand(blas, transa, a, m, k, lda, "A");
    const T* right = operand(blas, transb, b, k, n, ldb, "B");
    const T scale = blas.valueOf(beta);
    forType<T>(cblas_sgemm, cblas_dgemm)(
        CblasColMajor, transa, transb, m, n, k, blas.valueOf(alpha), left, lda, right, ldb, scale,
        blas.matrix<T>(c, m, n, ldc, needOfResult(scale), "C"), ldc);
  }

  static void gemmBatched(Blas& blas, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int m, int n,
                          int k, Scalar<T> alpha, Word a, int lda, Word b, int ldb, Scalar<T> beta,
                          Word c, int ldc, int count) {
    const auto lefts = batchOf(blas, a, count, "Aarray");
    const auto rights = batchOf(blas, b, count, "Barray");
    const auto results = batchOf(blas, c, count, "Carray");
    for (int i = 0; i < count; ++i)
      gemm(blas, transa, transb, m, n, k, alpha, lefts[i], lda, rights[i], ldb, beta, results[i],
           ldc);
  }

  static void gemmStrided(Blas& blas, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int m, int n,
                          int k, Scalar<T> alpha, Word a, int lda, Word strideA, Word b, int ldb,
                          Word strideB, Scalar<T> beta, Word c, int ldc, Word strideC, int count) {
    requireValid(count >= 0, "batchCount");
    for (Word at = 0; at < count * sizeof(T); at += sizeof(T))
      gemm(blas, transa, transb, m, n, k, alpha, a + at * strideA, lda, b + at * strideB, ldb, beta,
           c + at * strideC, ldc);
  }

  static void symm(Blas& blas, CBLAS_SIDE side, CBLAS_UPLO uplo, int m, int n, Scalar<T> alpha,
                   Word a, int lda, Word b, int ldb, Scalar<T> beta, Word c, int ldc) {
    const T* other = blas.matrix<T>(b, m, n, ldb, MemoryUse::Read, "B");
    const T scale = blas.valueOf(beta);
    forType<T>(cblas_ssymm, cblas_dsymm)(
        CblasColMajor, side, uplo, m, n, blas.valueOf(alpha), square(blas, side, a, m, n, lda), lda,
        other, ldb, scale, blas.matrix<T>(c, m, n, ldc, needOfResult(scale), "C"), ldc);
  }

  static void syrk(Blas& blas, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int n, int k,
                   Scalar<T> alpha, Word a, int lda, Scalar<T> beta, Word c, int ldc) {
    forType<T>(cblas_ssyrk, cblas_dsyrk)(
        CblasColMajor, uplo, trans, n, k, blas.valueOf(alpha),
        operand(blas, trans, a, n, k, lda, "A"), lda, blas.valueOf(beta),
        blas.matrix<T>(c, n, n, ldc, MemoryUse::UpdatePart, "C"), ldc);
  }

  static void syr2k(Blas& blas, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans, int n, int k,
                    Scalar<T> alpha, Word a, int lda, Word b, int ldb, Scalar<T> beta, Word c,
                    int ldc) {
    forType<T>(cblas_ssyr2k, cblas_dsyr2k)(
        CblasColMajor, uplo, trans, n, k, blas.valueOf(alpha),
        operand(blas, trans, a, n, k, lda, "A"), lda, operand(blas, trans, b, n, k, ldb, "B"), ldb,
        blas.valueOf(beta), blas.matrix<T>(c, n, n, ldc, MemoryUse::UpdatePart, "C"), ldc);
  }

  // BLAS's trmm works in place, but cuBLAS's writes to C, so we copy B there first.
  static void trmm(Blas& blas, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans,
                   CBLAS_DIAG diag, int m, int n, Scalar<T> alpha, Word a, int lda, Word b, int ldb,
                   Word c, int ldc) {
    const T* triangle = square(blas, side, a, m, n, lda);
    const T* from = blas.matrix<T>(b, m, n, ldb, MemoryUse::Read, "B");
    T* to = blas.matrix<T>(c, m, n, ldc, MemoryUse::Write, "C");
    for (std::int64_t column = 0; column < n && m > 0; ++column)
      std::memmove(to + column * ldc, from + column * ldb, m * sizeof(T));
    forType<T>(cblas_strmm, cblas_dtrmm)(CblasColMajor, side, uplo, trans, diag, m, n,
                                         blas.valueOf(alpha), triangle, lda, to, ldc);
  }

  static void trsm(Blas& blas, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans,
                   CBLAS_DIAG diag, int m, int n, Scalar<T> alpha, Word a, int lda, Word b,
                   int ldb) {
    forType<T>(cblas_strsm, cblas_dtrsm)(CblasColMajor, side, uplo, trans, diag, m, n,
                                         blas.valueOf(alpha), square(blas, side, a, m, n, lda), lda,
                                         blas.matrix<T>(b, m, n, ldb, MemoryUse::Update, "B"), ldb);
  }

  static void trsmBatched(Blas& blas, CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE trans,
                          CBLAS_DIAG diag, int m, int n, Scalar<T> alpha, Word a, int lda, Word b,
                          int ldb, int count) {
    const auto triangles = batchOf(blas, a, count, "A");
    const auto results = batchOf(blas, b, count, "B");
    for (int i = 0; i < count; ++i)
      trsm(blas, side, uplo, trans, diag, m, n, alpha, triangles[i], lda, results[i], ldb);
  }

  // A matrix whose factor is zero need not exist, which is how a transpose is asked for.
  static void geam(Blas& blas, CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int m, int n,
                   Scalar<T> alpha, Word a, int lda, Scalar<T> beta, Word b, int ldb, Word c,
                   int ldc) {
    const auto termOf = [&](T factor, CBLAS_TRANSPOSE trans, Word address, int leading,
                            const char* argument) {
      requireValid(address != c || (trans == CblasNoTrans && leading == ldc) || factor == 0,
                   argument);
      const T* cells =
          factor == 0 ? nullptr : operand(blas, trans, address, m, n, leading, argument);
      return [=](std::int64_t row, std::int64_t column) {
        return cells ? factor * cells[trans == CblasTrans ? row * leading + column
                                                          : column * leading + row]
                     : 0;
      };
    };
    const auto first = termOf(blas.valueOf(alpha), transa, a, lda, "A");
    const auto second = termOf(blas.valueOf(beta), transb, b, ldb, "B");
    T* sum = blas.matrix<T>(c, m, n, ldc, MemoryUse::Write, "C");
    for (std::int64_t column = 0; column < n; ++column) {
      for (int row = 0; row < m; ++row)
        sum[column * ldc + row] = first(row, column) + second(row, column);
    }
  }

  static void dgmm(Blas& blas, CBLAS_SIDE side, int m, int n, Word a, int lda, Word x, int incx,
                   Word c, int ldc) {
    const int count = side == CblasLeft ? m : n;
    const T* from = blas.matrix<T>(a, m, n, lda, MemoryUse::Read, "A");
    const T* diagonal = blas.vector<T>(x, count, incx, MemoryUse::Read, "x");
    T* to = blas.matrix<T>(c, m, n, ldc, MemoryUse::Write, "C");
    for (std::int64_t column = 0; column < n; ++column) {
      for (std::int64_t row = 0; row < m; ++row) {
        const std::int64_t along = (side == CblasLeft ? row : column) - (incx < 0 ? count - 1 : 0);
        to[column * ldc + row] = from[column * lda + row] * diagonal[along * incx];
      }
    }
  }

  static Handlers all() {
    return {{"%1gemm_v2", blasHandler(gemm)},
            {"%1gemmBatched", blasHandler(gemmBatched)},
            {"%1gemmStridedBatched", blasHandler(gemmStrided)},
            {"%1symm_v2", blasHandler(symm)},
            {"%1syrk_v2", blasHandler(syrk)},
            {"%1syr2k_v2", blasHandler(syr2k)},
            {"%1trmm_v2", blasHandler(trmm)},
            {"%1trsm_v2", blasHandler(trsm)},
            {"%1trsmBatched", blasHandler(trsmBatched)},
            {"%1geam", blasHandler(geam)},
            {"%1dgmm", blasHandler(dgmm)}};
  }
};

// cublasGemmEx names the type of each matrix after its pointer. It is gemm where all are one type.
Word gemmOfNamedTypes(Runtime& gpu) {
  constexpr int ofFloats = 0, ofDoubles = 1;
  runtime::Words& words = gpu.call.request.words;
  const auto type = static_cast<int>(words[8]);
  if ((type != ofFloats && type != ofDoubles) || static_cast<int>(words[11]) != type ||
      static_cast<int>(words[15]) != type)
    fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  for (const int position : {15, 11, 8}) std::shift_left(words.begin() + position, words.end(), 1);
  return (type == ofFloats ? blasHandler(MatrixCalls<float>::gemm)
                           : blasHandler(MatrixCalls<double>::gemm))
      .run(gpu);
}

}  // namespace

Handlers blasMatrixCalls() {
  Handlers all = inBothTypes(MatrixCalls<float>::all(), MatrixCalls<double>::all());
  all["cublasGemmEx"] = all["cublasSgemmEx"] = {gemmOfNamedTypes};
  return all;
}

}  // namespace gpulab::programs
