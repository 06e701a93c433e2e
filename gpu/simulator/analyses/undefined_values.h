// Reports an undefined value once it reaches an address, a branch or the output, since merely
// loading one is harmless. The finding names where the value came from.
#pragma once

#include "gpu/simulator/analyses/findings.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

class UndefinedValues final : public Observer {
 public:
  explicit UndefinedValues(Findings& findings) : findings_(findings) {}

  void launchStarted(const Moment& moment) override {
    inLibrary_ = moment.launch->isLibraryKernel;
    passedBarrier_ = false;
  }
  void barrierPassed(std::span<const Waiter>, const std::optional<ExitedThread>&) override {
    passedBarrier_ = true;
  }
  void launchEnded() override { inLibrary_ = false; }

  void undefinedUsed(const Site& site, const Origin& origin, Use use) override {
    // CUB and Thrust compute on whole tiles and discard the unused part of the last one, so in
    // their kernels only values that come from the user's data or code are reported.
    const bool isUsersData =
        origin.array ? origin.array->space == Space::Global : origin.site.line != 0;
    if (inLibrary_ && !isUsersData) return;
    if (!findings_.isNew(origin.cause, origin.site.line)) return;
    Finding finding{origin.cause,
                    {{key::use, nameOf(use)},
                     {key::global, origin.array && origin.array->space == Space::Global}},
                    origin.site,
                    site,
                    origin.array ? cellAt(*origin.array, origin.offset) : QString()};
    if (origin.array) finding.mention(key::allocated, origin.array->allocatedAt);
    // Threads that meet at a barrier and then read a local array may have meant to share it.
    if (passedBarrier_ && origin.array && origin.array->space == Space::Local &&
        finding.cell.contains('['))
      finding.details.set(key::notShared, finding.cell.section('[', 0, 0));
    findings_.add(finding);
  }

 private:
  static const char* nameOf(Use use) {
    switch (use) {
      case Use::Address:
        return "address";
      case Use::Branch:
        return "branch";
      case Use::Output:
        break;
    }
    return "output";
  }

  Findings& findings_;
  bool inLibrary_ = false, passedBarrier_ = false;
};

}  // namespace gpulab::sim
