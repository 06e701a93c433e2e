#pragma once

#include "gpu/simulator/analyses/findings.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

// Addresses that lie outside their array, or are not a multiple of the access's size.
class Bounds final : public Observer {
 public:
  explicit Bounds(Findings& findings) : findings_(findings) {}

  void accessed(const Moment& moment, const Access& access) override {
    if (access.refused != 0) reportRefused(moment, access, firstLane(access.refused));
    if (access.misaligned == 0 || !findings_.isNew(Cause::Misaligned, moment.line)) return;
    const int lane = firstLane(access.misaligned);
    const Place& place = access.places[lane];
    findings_.add({Cause::Misaligned,
                   {{"bytes", access.bytes}},
                   moment.siteOf(lane),
                   {},
                   cellAt(*place.array, place.offset)});
  }

 private:
  void reportRefused(const Moment& moment, const Access& access, int lane) {
    const Place& place = access.places[lane];
    const Cause cause = !place.array                        ? Cause::WildAddress
                        : place.holds(access.bytes)         ? Cause::ConstantWritten
                        : access.kind == Access::Kind::Load ? Cause::ReadOutside
                                                            : Cause::WriteOutside;
    if (!findings_.isNew(cause, moment.line)) return;
    Finding finding{
        cause, {}, moment.siteOf(lane), {}, "0x" + QString::number(access.addresses[lane], 16)};
    if (const Array* array = place.array) {
      // Of a wide access that starts inside, name the first cell that does not.
      const bool straddles = cause != Cause::ConstantWritten && place.offset >= 0;
      finding.cell =
          cellAt(*array, straddles ? std::max(place.offset, array->bytes) : place.offset);
      finding.details = {{"array", QString::fromStdString(array->shape.name)},
                         {"cells", qint64{array->bytes / array->shape.cellBytes}}};
      if (array->space == Space::Shared && array->shape.bytes() == 0)
        finding.details["launch_bytes"] = qint64{array->bytes};
    }
    findings_.add(finding);
  }

  Findings& findings_;
};

}  // namespace gpulab::sim
