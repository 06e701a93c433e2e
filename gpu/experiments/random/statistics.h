#pragma once

#include <QVariantMap>
#include <optional>
#include <span>

#include "gpu/stop.h"

namespace gpulab::random {

// How random a list of values looks. Too few values, or a limit of 1, leave some of it out.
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
