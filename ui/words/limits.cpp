#include "ui/words/limits.h"

#include "ui/words/numbers.h"
#include "ui/words/summary.h"
#include "ui/words/words.h"

namespace gpulab::words {

QString standing(const Report& report, const RooflinePoint& point) {
  const QString name = variantName(report, point.result->variant);
  if (!point.arithmeticRoof && point.share() < 0.01)
    return Words::tr("Memory bandwidth is not what limits “%1”").arg(name);
  return (point.underArithmetic() ? Words::tr("“%1” reaches %2 of the arithmetic ceiling")
                                  : Words::tr("“%1” reaches %2 of the memory ceiling"))
      .arg(name, percent(point.share()));
}

QString boundBy(const Report& report, const RooflinePoint& point) {
  switch (point.bound) {
    case RooflinePoint::Bound::Memory:
      return Words::tr("Memory bandwidth bounds it: faster arithmetic would not help.");
    case RooflinePoint::Bound::Arithmetic:
      return Words::tr("Arithmetic bounds it: faster memory would not help.");
    case RooflinePoint::Bound::FewBlocks:
      return Words::tr("Its launch leaves most of the GPU idle. Blocks: %1. Multiprocessors: %2.")
          .arg(count(point.result->execution.launch->grid.volume()),
               count(report.ceilings->computeUnits));
    case RooflinePoint::Bound::Launch:
      return Words::tr(
                 "It takes only %1, so starting and ending weigh more than either ceiling. Try a "
                 "larger size.")
          .arg(duration(point.result->kernel->median));
    case RooflinePoint::Bound::Caches:
      return Words::tr(
                 "It asks for %1 times the bytes that the job needs, more than memory could "
                 "deliver, so it leans on the caches.")
          .arg(figure(point.intensity / *point.askedIntensity));
    case RooflinePoint::Bound::Other:
      break;
  }
  return Words::tr(
      "No ceiling here bounds it. Its time goes to other work, such as integer instructions, "
      "shared memory, barriers or waiting for loads.");
}

QString ceilings(const Ceilings& ceilings) {
  const QString flops = " " + throughputUnit(WorkUnit::Flop);
  QStringList parts{
      Words::tr("Memory") + " " + figure(ceilings.bandwidth) + " " + throughputUnit(WorkUnit::Byte),
      "FP32 " + figure(ceilings.fp32) + flops};
  if (ceilings.bf16) parts << "BF16 " + figure(*ceilings.bf16) + flops;
  return parts.join(" · ");
}

Table resourceTable(const Report& report, const QList<RooflinePoint>& points) {
  Table table{{{Words::tr("Variant")},
               {throughputUnit(experimentNamed(report.experiment).unit), true},
               {Words::tr("Of its ceiling"), true},
               {Words::tr("Registers"), true},
               {Words::tr("Shared memory"), true},
               {Words::tr("Occupancy"), true}}};
  for (const RooflinePoint& point : points) {
    const std::optional<Resources>& used = point.result->execution.resources;
    table.rows << QStringList{
        variantName(report, point.result->variant),
        figure(point.rate),
        point.share() < 0.001 ? "< " + percent(0.001) : percent(point.share()),
        used ? count(used->registers) : noValue,
        used ? bytes(used->sharedBytes) : noValue,
        used ? percent(used->occupancy) : noValue};
  }
  return table;
}

}  // namespace gpulab::words
