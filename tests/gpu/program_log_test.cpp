#include "gpu/programs/program_log.h"

#include <gtest/gtest.h>

#include "gpu/programs/rename_source.h"
#include "gpu/required.h"

namespace gpulab::test {
namespace {

TEST(ProgramLogs, ASizeInElementsComesBeforeTheFaultsThatItCauses) {
  const Finding fault{Cause::Unwritten}, size{Cause::SizeInElements};
  programs::ProgramLog log;
  log.listFor(fault) << fault;
  log.listFor(size) << size;
  EXPECT_TRUE(log.everything() == (QList<Finding>{size, fault}));
}

TEST(ProgramLogs, ARenamedSourceHasItsNewNameInEveryPlaceOfAFinding) {
  const auto findingIn = [](const QString& file) {
    Finding finding{.cause = Cause::WriteAfterWrite, .site = Site{}, .other = Site{}};
    required(finding.site).file = file;
    required(finding.other).file = "helpers.cuh";
    return finding.placeAt({file, 3}).mention(key::allocated, {file, 2});
  };
  Finding finding = findingIn("untitled.cu");
  programs::renameSource(finding, "untitled.cu", "fixed.cu");
  EXPECT_TRUE(finding == findingIn("fixed.cu"));
}

}  // namespace
}  // namespace gpulab::test
