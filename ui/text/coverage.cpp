#include "ui/text/coverage.h"

#include <cmath>

#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab::text {

QString timeLeft(double seconds) {
  constexpr double minute = 60, hour = 3600;
  const auto inUnitsOf = [&](double unit) {
    return count(std::llround(std::ceil(seconds / unit)));
  };
  if (seconds < 2 * minute) return Tr::tr("About %1 s left").arg(inUnitsOf(1));
  if (seconds < 2 * hour) return Tr::tr("About %1 min left").arg(inUnitsOf(minute));
  return Tr::tr("About %1 h left").arg(inUnitsOf(hour));
}

QString checkedBlocks(qint64 blocks, const QString& whole, const QString& partly) {
  const QString total = count(blocks);
  if (partly.isEmpty()) return Tr::tr("Blocks with every check, out of %1: %2.").arg(total, whole);
  if (whole.isEmpty())
    return Tr::tr("Blocks whose first part had every check, out of %1: %2.").arg(total, partly);
  return Tr::tr("Blocks with every check, out of %1: %2, and the first part of %3.")
      .arg(total, whole, partly);
}

QString checkedBlocks(const Coverage& coverage) {
  if (!coverage.isSampled()) return {};
  if (coverage.launches == 1 && !coverage.samples.isEmpty()) {
    const Sample& only = coverage.samples.first();
    return checkedBlocks(only.blocks, listOf(only.whole), listOf(only.partly));
  }
  return Tr::tr("Blocks with every check, over all launches: %1 out of %2.")
      .arg(count(coverage.checkedBlocks), count(coverage.blocks));
}

QString shareChecked(const Coverage& coverage) {
  return Tr::tr("%1 of %2", "blocks").arg(count(coverage.checkedBlocks), count(coverage.blocks));
}

QString samplingCaveat() {
  return Tr::tr(
      "Races, undefined values and counts are for those blocks alone; bounds and the answer are "
      "for all. To check every block, give --check all.");
}

}  // namespace gpulab::text
