#include "ui/text/limits.h"

#include "gpu/required.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab::text {

QString rooflineHeadline(const Report& report, const RooflinePoint& point) {
  const QString name = variantName(report, point.result->variant);
  if (!point.arithmeticRoof && point.share() < 0.01)
    return Tr::tr("Memory bandwidth is not what limits “%1”").arg(name);
  return (point.underArithmetic() ? Tr::tr("“%1” reaches %2 of the arithmetic ceiling")
                                  : Tr::tr("“%1” reaches %2 of the memory ceiling"))
      .arg(name, percent(point.share()));
}

QString boundBy(const Report& report, const RooflinePoint& point) {
  switch (point.bound) {
    case RooflinePoint::Bound::Memory:
      return Tr::tr("Memory bandwidth bounds it: faster arithmetic would not help.");
    case RooflinePoint::Bound::Arithmetic:
      return Tr::tr("Arithmetic bounds it: faster memory would not help.");
    case RooflinePoint::Bound::FewBlocks:
      return Tr::tr("Its launch leaves most of the GPU idle. Blocks: %1. Multiprocessors: %2.")
          .arg(count(required(point.result->execution.launch).grid.volume()),
               count(required(report.ceilings).computeUnits));
    case RooflinePoint::Bound::Launch:
      return Tr::tr(
                 "It takes only %1, so starting and ending weigh more than either ceiling. Try a "
                 "larger size.")
          .arg(duration(required(point.result->kernel).median));
    case RooflinePoint::Bound::Caches:
      return Tr::tr(
                 "It asks for %1 times the bytes that the job needs, more than memory could "
                 "deliver, so it leans on the caches.")
          .arg(figure(point.intensity / required(point.askedIntensity)));
    case RooflinePoint::Bound::Other:
      break;
  }
  return Tr::tr(
      "No ceiling here bounds it. Its time goes to other work, such as integer instructions, "
      "shared memory, barriers or waiting for loads.");
}

QString noCeilings(const Problem& reason) {
  return sentences({Tr::tr("The GPU's ceilings could not be measured."), describe(reason)});
}

QString ceilings(const Ceilings& ceilings) {
  const QString flops = " " + throughputUnit(WorkUnit::Flop);
  QStringList parts{
      Tr::tr("Memory") + " " + figure(ceilings.bandwidth) + " " + throughputUnit(WorkUnit::Byte),
      "FP32 " + figure(ceilings.fp32) + flops};
  if (ceilings.bf16) parts << "BF16 " + figure(*ceilings.bf16) + flops;
  return parts.join(" · ");
}

Table resourceTable(const Report& report, const QList<RooflinePoint>& points) {
  Table table{{{Tr::tr("Variant")},
               {throughputUnit(experimentNamed(report.experiment).unit), true},
               {Tr::tr("Of its ceiling"), true},
               {Tr::tr("Registers"), true},
               {Tr::tr("Shared memory"), true},
               {Tr::tr("Theoretical occupancy"), true}}};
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

}  // namespace gpulab::text
