#include "gpu/simulator/analyses/bounds.h"

namespace gpulab::sim {
namespace {

Cause causeOfRefusal(const Access& access, const Place& place) {
  if (!place.array) return Cause::WildAddress;
  if (place.array->freed) return Cause::FreedInKernel;
  if (place.holds(access.bytes)) return Cause::ConstantWritten;
  return access.kind == Access::Kind::Load ? Cause::ReadOutside : Cause::WriteOutside;
}

bool hasArgument(const ActiveLaunch& launch, std::int64_t value) {
  return std::ranges::any_of(launch.arguments, [&](const QByteArray& argument) {
    return (argument.size() == 4 || argument.size() == 8) &&
           std::memcmp(argument.constData(), &value, argument.size()) == 0;
  });
}

}  // namespace

void Bounds::accessed(const Moment& moment, const Access& access) {
  forEachLane(access.refused, [&](int lane) {
    const Place& place = access.places[lane];
    if (!place.array || place.array->allocatedAt.line == 0) return;
    std::int64_t& furthest = overruns_[place.array].furthest;
    furthest = std::max(furthest, place.offset + access.bytes);
  });
  if (access.refused != 0) reportRefused(moment, access, firstLane(access.refused));
  if (access.misaligned == 0 || !findings_.isNew(Cause::Misaligned, moment.line)) return;
  const int lane = firstLane(access.misaligned);
  const Place& place = access.places[lane];
  findings_.add({Cause::Misaligned,
                 {{key::bytes, access.bytes}},
                 moment.siteOf(lane),
                 {},
                 cellAt(*place.array, place.offset)});
}

void Bounds::reportRefused(const Moment& moment, const Access& access, int lane) {
  const Place& place = access.places[lane];
  const Cause cause = causeOfRefusal(access, place);
  if (!findings_.isNew(cause, moment.line)) return;
  Finding finding{
      cause, {}, moment.siteOf(lane), {}, "0x" + QString::number(access.addresses[lane], 16)};
  if (const Array* array = place.array) {
    // If a wide access starts inside the array and ends outside, name the first cell outside.
    const bool overshoots =
        (cause == Cause::ReadOutside || cause == Cause::WriteOutside) && place.offset >= 0;
    finding.cell = cellAt(*array, overshoots ? std::max(place.offset, array->bytes) : place.offset);
    finding.details = {{key::array, QString::fromStdString(array->shape.name)},
                       {key::cells, qint64{array->bytes / array->shape.cellBytes}}};
    if (array->space == Space::Shared && array->shape.bytes() == 0)
      finding.details.set(key::launchBytes, qint64{array->bytes});
    finding.mention(key::allocated, array->allocatedAt).mention(key::freed, array->freedAt);
    if (overshoots && overruns_.contains(array)) {
      overruns_[array].findings << finding;
      overruns_[array].sizeIsAnArgument = hasArgument(*moment.launch, array->bytes);
    }
  }
  findings_.add(finding);
}

// Detects a forgotten sizeof in an allocation: its size in bytes equals the number of elements that
// the kernel used, or one of the kernel's arguments.
void Bounds::launchEnded() {
  for (const auto& [array, overrun] : overruns_) {
    const int cellBytes = array->shape.cellBytes;
    const std::int64_t cellsUsed = (overrun.furthest + cellBytes - 1) / cellBytes;
    if (cellBytes == 1 || (cellsUsed != array->bytes && !overrun.sizeIsAnArgument)) continue;
    for (const Finding& finding : overrun.findings) {
      Finding better = finding;
      better.details.set(key::bytes, qint64{array->bytes});
      better.details.set(key::sizedIn, QString::fromStdString(array->shape.cellType.empty()
                                                                  ? '*' + array->shape.name
                                                                  : array->shape.cellType));
      findings_.replace(finding, better);
    }
  }
}

void Bounds::printfLackedArgument(const Moment& moment, int lane) {
  if (findings_.isNew(Cause::PrintfArguments, moment.line))
    findings_.add({Cause::PrintfArguments, {}, moment.siteOf(lane)});
}

}  // namespace gpulab::sim
