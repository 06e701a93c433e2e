#include "gpu/programs/profile/time_shares.h"
#include "gpu/programs/program_json.h"
#include "gpu/required.h"
#include "tests/support/helpers.h"
#include "tests/support/probed_run.h"
#include "ui/text/profiles.h"

namespace gpulab::test {
namespace {

TEST(Profiles, RecordsAreReadUpToWhereTheProgramDied) {
  const programs::ProbeRecords records = programs::readProbeRecords(probeText);
  EXPECT_EQ(records.calls.at(1).name, "cudaMemcpyAsync");
  EXPECT_EQ(records.backtraces.at(0), (QList<quint64>{10, 20}));
  EXPECT_EQ(std::pair(records.failedCall, records.error), std::pair(3, 700));
  EXPECT_EQ(required(records.calls.at(4).time).length(), 50) << "it never returned";
  EXPECT_EQ(
      std::tuple(records.work.at(0).stream, records.work.at(0).call, records.work.at(1).stream),
      std::tuple(1, 1, 0));
  EXPECT_EQ(records.launches.at(0).kernel, "add<float>");
  // Shared memory leaves room for five blocks of eight warps.
  EXPECT_EQ(records.launches.at(0).resources, (Resources{32, 40000, 40.0 / 64}));
}

TEST(Profiles, EachMomentCountsOnce) {
  const programs::TimeShares shares = sharesOf(probedLog());
  EXPECT_EQ((std::array{shares.startUp, shares.kernels, shares.copying, shares.calls, shares.host,
                        shares.overlap}),
            (std::array<double, 6>{300, 100, 50, 60, 140, 30}));
}

TEST(Profiles, TheGpusSpanLeavesOutTheHostsTimeAroundIt) {
  EXPECT_EQ(gpuSpanOf(probedLog()), 145);
  programs::ProgramLog idle = probedLog();
  idle.work.clear();
  EXPECT_EQ(gpuSpanOf(idle), 0);
}

TEST(Profiles, APageableCopyThatKeepsStreamsApartIsNamedWithItsLine) {
  programs::ProgramLog log = probedLog();
  EXPECT_FALSE(text::timeInDetail(log).contains("pageable"));
  log.work = programs::readProbeRecords(
                 QByteArray(probeText).replace("1480000 13 75000", "1440000 13 75000 pageable"))
                 .work;
  log.calls[1].where.line = 26;
  const programs::ProgramLog reopened = programs::programFromJson(toJson(log, {}));
  EXPECT_TRUE(text::timeInDetail(reopened).contains(
      "The streams never overlap. cudaMemcpyAsync on line 26 uses pageable memory"));
  EXPECT_EQ(text::workTable(reopened).rows.at(1).at(0), "host → GPU, pageable");
}

TEST(Profiles, ARunComesBackFromItsFileAndABadIndexIsNamed) {
  QJsonObject saved = toJson(probedLog(), {});
  EXPECT_EQ(toJson(programs::programFromJson(saved), {}), saved);

  QJsonObject work = saved["work"].toArray().first().toObject();
  work["launch"] = 1;
  saved["work"] = QJsonArray{work};
  EXPECT_EQ(problemOf([&] { programs::programFromJson(saved); }).details.get(key::key),
            "work[0].launch");
}

}  // namespace
}  // namespace gpulab::test
