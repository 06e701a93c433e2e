// Simple randomness tests on a list of draws: χ², serial correlation and a Monte Carlo estimate of
// π.
#pragma once

#include <QVariantMap>
#include <optional>
#include <span>

#include "gpu/stop.h"

namespace gpulab::random {

// The optional figures are absent if there are too few values, or the limit is 1.
struct Statistics {
  static constexpr int mostBins = 100;

  QList<double> observed{}, expected{};  // For each bin of the histogram.
  std::optional<double> chiSquare{};
  // How often truly random values would come out at least this even.
  std::optional<double> chanceOfMoreEven{};
  std::optional<double> serialCorrelation{}, pi{};

  static Statistics of(std::span<const int> values, int limit, const Stop& stop);
  static Statistics fromMap(const QVariantMap& map);
  QVariantMap toMap() const;

  bool tooEven() const;
  bool tooUneven() const { return chanceOfMoreEven && *chanceOfMoreEven > 0.999; }
};

// The chance that χ² with these degrees of freedom is at most `value`.
double chiSquareDistribution(double value, int degrees);

}  // namespace gpulab::random
