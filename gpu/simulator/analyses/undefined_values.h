#pragma once

#include <map>

#include "gpu/simulator/analyses/findings.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

// Loading rubbish is harmless until it matters. Then the finding names where it came from.
class UndefinedValues final : public Observer {
 public:
  explicit UndefinedValues(Findings& findings) : findings_(findings) {}

  void launchStarted(const Moment& moment) override { inLibrary_ = moment.launch->isLibrarys; }
  void launchEnded() override { inLibrary_ = false; }

  void accessed(const Moment& moment, const Access& access) override {
    const Mask local = access.lanes & ~(access.global | access.shared);
    if (access.kind == Access::Kind::Store && local != 0 && moment.launch->block.volume() > 1)
      firstLocalWrites_.try_emplace(access.places[firstLane(local)].array, moment.step);
  }

  void undefinedUsed(const Site& site, const Origin& origin, Use use) override {
    // A library works on whole tiles, and then drops what it made of the unused part of the last.
    const bool isUsersData =
        origin.array ? origin.array->space == Space::Global : origin.site.line != 0;
    if (inLibrary_ && !isUsersData) return;
    if (!findings_.isNew(origin.cause, origin.site.line)) return;
    Finding finding{origin.cause,
                    {{"use", std::array{"output", "address", "branch"}[static_cast<int>(use)]},
                     {"global", origin.array && origin.array->space == Space::Global}},
                    origin.site,
                    site,
                    origin.array ? cellAt(*origin.array, origin.offset) : QString()};
    if (origin.array) finding.mention("allocated", origin.array->allocatedAt);
    // Threads that each fill a part of a local array, and then read the rest, meant to share it.
    if (const auto written = firstLocalWrites_.find(origin.array);
        written != firstLocalWrites_.end() && written->second < origin.site.step &&
        finding.cell.contains('['))
      finding.details["not_shared"] = finding.cell.section('[', 0, 0);
    findings_.add(finding);
  }

 private:
  Findings& findings_;
  bool inLibrary_ = false;
  std::map<const Array*, qint64> firstLocalWrites_;  // Their steps.
};

}  // namespace gpulab::sim
