#include "gpu/experiments/matmul/reference.h"

#include <cblas.h>

#include <cmath>
#include <mutex>

namespace gpulab::matmul {

Reference::Reference(const CpuJob& job)
    : m_(job.m),
      n_(job.n),
      k_(job.k),
      product_(std::int64_t{m_} * n_),
      rowNorms_(m_),
      columnNorms_(n_) {
  // Thin slices of k keep the double-precision copies small, and each call short enough to stop.
  constexpr int sliceDepth = 256, panelRows = 512;
  for (std::int64_t start = 0; start < k_; start += sliceDepth) {
    const int depth = std::min<int>(sliceDepth, k_ - start);
    const std::vector<double> b(job.b + start * n_, job.b + (start + depth) * n_);
    for (std::size_t i = 0; i < b.size(); ++i) columnNorms_[i % n_] += b[i] * b[i];

    for (std::int64_t top = 0; top < m_; top += panelRows) {
      throwIfStopped(job.stop);
      const int rows = std::min<int>(panelRows, m_ - top);
      std::vector<double> a;
      for (std::int64_t row = top; row < top + rows; ++row) {
        for (const double cell : std::span(job.a + row * k_ + start, depth)) {
          a.push_back(cell);
          rowNorms_[row] += cell * cell;
        }
      }
      cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, rows, n_, depth, 1, a.data(), depth,
                  b.data(), n_, start == 0 ? 0 : 1, &product_[top * n_], n_);
    }
  }
  // Scaled so that a row's entry times a column's is the typical size of a sum that cancels.
  for (double& norm : rowNorms_) norm = std::sqrt(norm / k_);
  for (double& norm : columnNorms_) norm = std::sqrt(norm);
}

Mark Reference::mark(const float* c, int row, int column, double inputRounding) const {
  const std::int64_t at = std::int64_t{row} * n_ + column;
  if (std::bit_cast<std::uint32_t>(c[at]) == poisonCell) return Mark::Unwritten;

  // Each of k additions rounds by up to 2^-24 of a partial sum, which is seldom much larger than
  // the result or than a typical sum.
  const double scale = std::abs(product_[at]) + 4 * rowNorms_[row] * columnNorms_[column];
  const double tolerance = ((k_ + 2) * 0x1p-24 + 2 * inputRounding) * scale;
  // Written this way round, a NaN fails.
  return std::abs(c[at] - product_[at]) <= tolerance ? Mark::Right : Mark::Wrong;
}

Verdict Reference::check(const float* c, double inputRounding, const Stop& stop) const {
  Verdict verdict{.cells = product_.size()};
  double squaredError = 0;
  double squaredSize = 0;
  std::mutex totals;
  cpu::parallelFor(m_, 1 + cpu::cellGrain / n_, stop, [&](int top, int bottom) {
    qint64 wrong = 0;
    qint64 unwritten = 0;
    double error = 0;
    double size = 0;
    for (int row = top; row < bottom; ++row) {
      for (int column = 0; column < n_; ++column) {
        const Mark found = mark(c, row, column, inputRounding);
        wrong += found == Mark::Wrong;
        unwritten += found == Mark::Unwritten;
        const std::int64_t at = std::int64_t{row} * n_ + column;
        error += (c[at] - product_[at]) * (c[at] - product_[at]);
        size += product_[at] * product_[at];
      }
    }
    const std::scoped_lock lock(totals);
    verdict.wrong += wrong;
    verdict.unwritten += unwritten;
    squaredError += error;
    squaredSize += size;
  });

  const std::int64_t last = product_.size() - 1;
  verdict.answer = QString::number(c[last], 'g', 9);
  verdict.referenceAnswer = QString::number(product_[last], 'g', 16);
  if (verdict.right())
    verdict.relativeError = squaredSize > 0 ? std::sqrt(squaredError / squaredSize) : 0;
  return verdict;
}

}  // namespace gpulab::matmul
