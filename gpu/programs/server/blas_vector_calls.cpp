// Level 1 of cuBLAS.
#include "gpu/programs/server/blas.h"

namespace gpulab::programs {
namespace {

template <typename T>
struct VectorCalls {
  static void axpy(Blas& blas, int n, Scalar<T> alpha, Word x, int incx, Word y, int incy) {
    const T* from = blas.vector<T>(x, n, incx, MemoryUse::Read, "x");
    forType<T>(cblas_saxpy, cblas_daxpy)(n, blas.valueOf(alpha), from, incx,
                                         blas.vector<T>(y, n, incy, MemoryUse::Update, "y"), incy);
  }

  static void scal(Blas& blas, int n, Scalar<T> alpha, Word x, int incx) {
    const T factor = blas.valueOf(alpha);
    forType<T>(cblas_sscal, cblas_dscal)(
        n, factor, blas.vector<T>(x, n, incx, needOfResult(factor), "x"), incx);
  }

  static void copy(Blas& blas, int n, Word x, int incx, Word y, int incy) {
    const T* from = blas.vector<T>(x, n, incx, MemoryUse::Read, "x");
    forType<T>(cblas_scopy, cblas_dcopy)(n, from, incx,
                                         blas.vector<T>(y, n, incy, MemoryUse::Write, "y"), incy);
  }

  static void swap(Blas& blas, int n, Word x, int incx, Word y, int incy) {
    forType<T>(cblas_sswap, cblas_dswap)(n, blas.vector<T>(x, n, incx, MemoryUse::Update, "x"),
                                         incx, blas.vector<T>(y, n, incy, MemoryUse::Update, "y"),
                                         incy);
  }

  static void dot(Blas& blas, int n, Word x, int incx, Word y, int incy, Word result) {
    blas.give<T>(result, forType<T>(cblas_sdot, cblas_ddot)(
                             n, blas.vector<T>(x, n, incx, MemoryUse::Read, "x"), incx,
                             blas.vector<T>(y, n, incy, MemoryUse::Read, "y"), incy));
  }

  template <auto ofFloats, auto ofDoubles>
  static void norm(Blas& blas, int n, Word x, int incx, Word result) {
    const T* cells = blas.vector<T>(x, n, incx, MemoryUse::Read, "x");
    blas.give<T>(result, incx > 0 ? forType<T>(ofFloats, ofDoubles)(n, cells, incx) : 0);
  }

  // As in cuBLAS, the index counts from 1, and the first of equal elements wins.
  template <typename Beats>
  static void extremeIndex(Blas& blas, int n, Word x, int incx, Word result) {
    const T* cells = blas.vector<T>(x, n, incx, MemoryUse::Read, "x");
    std::int64_t best = n > 0 && incx > 0 ? 0 : -1;
    for (std::int64_t i = 1; i < n && incx > 0; ++i) {
      if (Beats()(std::abs(cells[i * incx]), std::abs(cells[best * incx]))) best = i;
    }
    blas.give(result, static_cast<int>(best + 1));
  }

  static void rot(Blas& blas, int n, Word x, int incx, Word y, int incy, Scalar<T> c, Scalar<T> s) {
    forType<T>(cblas_srot, cblas_drot)(n, blas.vector<T>(x, n, incx, MemoryUse::Update, "x"), incx,
                                       blas.vector<T>(y, n, incy, MemoryUse::Update, "y"), incy,
                                       blas.valueOf(c), blas.valueOf(s));
  }

  static void rotg(Blas& blas, Scalar<T> a, Scalar<T> b, Word c, Word s) {
    std::array<T, 4> values{blas.valueOf(a), blas.valueOf(b)};
    forType<T>(cblas_srotg, cblas_drotg)(values.data(), &values[1], &values[2], &values[3]);
    for (std::size_t i = 0; const Word result : {a.address, b.address, c, s})
      blas.give(result, values[i++]);
  }

  using Rotation = std::array<T, 5>;

  static void rotm(Blas& blas, int n, Word x, int incx, Word y, int incy,
                   Scalar<Rotation> rotation) {
    // The first number is a flag that says which of the others are used, so those may be undefined.
    const T* numbers = rotation.value
                           ? rotation.value->data()
                           : blas.vector<T>(rotation.address, 5, 1, MemoryUse::ReadPart, "param");
    forType<T>(cblas_srotm, cblas_drotm)(n, blas.vector<T>(x, n, incx, MemoryUse::Update, "x"),
                                         incx, blas.vector<T>(y, n, incy, MemoryUse::Update, "y"),
                                         incy, numbers);
  }

  static void rotmg(Blas& blas, Scalar<T> d1, Scalar<T> d2, Scalar<T> x1, Scalar<T> y1,
                    Word result) {
    std::array<T, 3> values{blas.valueOf(d1), blas.valueOf(d2), blas.valueOf(x1)};
    Rotation rotation{};
    forType<T>(cblas_srotmg, cblas_drotmg)(values.data(), &values[1], &values[2], blas.valueOf(y1),
                                           rotation.data());
    for (std::size_t i = 0; const Word changed : {d1.address, d2.address, x1.address})
      blas.give(changed, values[i++]);
    for (std::size_t i = 0; i < rotation.size(); ++i)
      blas.give(result + i * sizeof(T), rotation[i]);
  }

  static Handlers all() {
    return {{"%1axpy_v2", blasHandler(axpy)},
            {"%1scal_v2", blasHandler(scal)},
            {"%1copy_v2", blasHandler(copy)},
            {"%1swap_v2", blasHandler(swap)},
            {"%1dot_v2", blasHandler(dot)},
            {"%1nrm2_v2", blasHandler(norm<cblas_snrm2, cblas_dnrm2>)},
            {"%1asum_v2", blasHandler(norm<cblas_sasum, cblas_dasum>)},
            {"I%1amax_v2", blasHandler(extremeIndex<std::greater<>>)},
            {"I%1amin_v2", blasHandler(extremeIndex<std::less<>>)},
            {"%1rot_v2", blasHandler(rot)},
            {"%1rotg_v2", blasHandler(rotg)},
            {"%1rotm_v2", blasHandler(rotm)},
            {"%1rotmg_v2", blasHandler(rotmg)}};
  }
};

}  // namespace

Handlers blasVectorCalls() {
  return inBothTypes(VectorCalls<float>::all(), VectorCalls<double>::all());
}

}  // namespace gpulab::programs
