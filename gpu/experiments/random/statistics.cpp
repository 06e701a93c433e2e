#include "gpu/experiments/random/statistics.h"

#include <algorithm>
#include <cmath>

#include "gpu/device/cpu/host.h"
#include "gpu/experiments/random/generator.h"

namespace gpulab::random {
namespace {

struct Sums {
  std::array<qint64, Statistics::mostBins> bins{};
  double values = 0, squares = 0, neighbours = 0;
  qint64 insideCircle = 0;
};

Sums sumsOf(std::span<const int> values, qint64 from, qint64 to, int limit, int bins) {
  // A wrong output may hold anything.
  const auto at = [&](qint64 i) { return std::clamp(values[i], 0, limit - 1); };
  const auto share = [&, scale = 1.0 / limit](qint64 i) { return (at(i) + 0.5) * scale; };
  Sums sums;
  for (qint64 i = from; i < to; ++i) {
    const bool last = i + 1 == std::ssize(values);
    const double x = share(i), y = share(last ? 0 : i + 1);
    ++sums.bins[qint64{at(i)} * bins / limit];
    sums.values += x;
    sums.squares += x * x;
    sums.neighbours += x * y;
    sums.insideCircle += i % 2 == 0 && !last && x * x + y * y < 1;
  }
  return sums;
}

// The fraction of all 2^28 generator words that land in the bins before `bin`. Bins are slightly
// unequal unless `bins` divides `limit` and `limit` divides 2^28.
double shareBelow(qint64 bin, int bins, int limit) {
  const qint64 value = (bin * limit + bins - 1) / bins;
  const qint64 word = (value * modulus + limit - 1) / limit;
  return static_cast<double>(word) / modulus;
}

constexpr std::array figures{std::pair("chi_square", &Statistics::chiSquare),
                             std::pair("chi_square_p", &Statistics::chanceOfMoreEven),
                             std::pair("serial_correlation", &Statistics::serialCorrelation),
                             std::pair("pi", &Statistics::pi)};
constexpr std::array lists{std::pair("observed", &Statistics::observed),
                           std::pair("expected", &Statistics::expected)};

}  // namespace

// The series of the incomplete gamma function.
double chiSquareDistribution(double value, int degrees) {
  const double a = degrees / 2.0, x = value / 2;
  if (x > 10 * a + 50) return 1;
  double sum = 0;
  double term = std::exp(a * std::log(x) - x - std::lgamma(a + 1));
  for (int n = 1; term > sum * 1e-16; ++n) {
    sum += term;
    term *= x / (a + n);
  }
  return std::min(sum, 1.0);
}

Statistics Statistics::of(std::span<const int> values, int limit, const Stop& stop) {
  const qint64 count = std::ssize(values);
  // χ² needs about five values in a bin.
  const int bins = static_cast<int>(std::clamp<qint64>(count / 5, 1, std::min(limit, mostBins)));
  std::vector<Sums> pieces((count + cpu::cellGrain - 1) / cpu::cellGrain);
  cpu::parallelFor(count, cpu::cellGrain, stop, [&](qint64 from, qint64 to) {
    pieces[from / cpu::cellGrain] = sumsOf(values, from, to, limit, bins);
  });
  const auto total = [&](const auto& part) {
    double sum = 0;
    for (const Sums& piece : pieces) sum += std::invoke(part, piece);
    return sum;
  };

  Statistics found;
  double chiSquare = 0;
  for (int bin = 0; bin < bins; ++bin) {
    const double observed = total([bin](const Sums& piece) { return piece.bins[bin]; });
    const double expected =
        count * (shareBelow(bin + 1, bins, limit) - shareBelow(bin, bins, limit));
    chiSquare += (observed - expected) * (observed - expected) / expected;
    found.observed << observed;
    found.expected << expected;
  }
  if (bins == 1) return found;
  found.chiSquare = chiSquare;
  found.chanceOfMoreEven = chiSquareDistribution(chiSquare, bins - 1);
  const qint64 pairs = count / 2;
  found.pi = 4 * total(&Sums::insideCircle) / pairs;
  const double mean = total(&Sums::values) / count;
  const double variance = total(&Sums::squares) / count - mean * mean;
  if (variance > 1e-9)
    found.serialCorrelation = (total(&Sums::neighbours) / count - mean * mean) / variance;
  return found;
}

// Counts are whole numbers, so with few of them chance often gives a χ² of exactly 0. The verdict
// allows each bin half a count.
bool Statistics::tooEven() const {
  if (!chiSquare || expected.size() < 2) return false;
  double slack = 0;
  for (const double each : expected) slack += 0.25 / std::max(each, 1.0);
  return chiSquareDistribution(std::abs(*chiSquare) + slack,
                               static_cast<int>(expected.size()) - 1) < 0.001;
}

QVariantMap Statistics::toMap() const {
  QVariantMap map;
  for (const auto& [key, member] : figures) {
    if (const std::optional<double>& value = this->*member) map[key] = *value;
  }
  for (const auto& [key, member] : lists)
    map[key] = QVariantList((this->*member).begin(), (this->*member).end());
  return map;
}

Statistics Statistics::fromMap(const QVariantMap& map) {
  const auto number = [](const QVariant& value) {
    return std::isfinite(value.toDouble()) ? value.toDouble() : 0;
  };
  Statistics found;
  for (const auto& [key, member] : figures) {
    if (map.contains(key)) found.*member = number(map[key]);
  }
  for (const auto& [key, member] : lists) {
    for (const QVariant& value : map[key].toList().mid(0, mostBins)) found.*member << number(value);
  }
  return found;
}

}  // namespace gpulab::random
