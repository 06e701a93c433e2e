#include <QSet>
#include <random>

#include "tests/fuzz/ptx_target.h"
#include "tests/support/helpers.h"
#include "tests/support/probe.h"

namespace gpulab::test {
namespace {

QString causeOf(const QByteArray& body) { return Probed{{}, runAsPtx(body)}.causes().value(0); }

TEST(PtxFuzz, MalformedTextIsUnsupported) {
  EXPECT_EQ(causeOf("mov.u32 %r1, 1;"), "");
  for (const char* body :
       {"bra nowhere;", "mov.u32 %r1;", "mov.u32 5, %r1;", "add.u32 %r1, %r2, %q;",
        "ld.u32 %r1, [];", "ld.v4.u32 {%r1}, [%rd1];", "mov.u32 %r1, 99999999999999999999999;",
        ".local .b8 x[4000000000][4000000000];", "call (), ;",
        "@%p1 bra A; .global .u32 g = {1, 2}; A: ld.u32 %r1, [g];", "{", "/*", "\""}) {
    EXPECT_EQ(causeOf(body), "unknown-instruction") << body;
  }
  EXPECT_EQ(causeOf(QByteArray("{").repeated(100'000)), "unknown-instruction");
}

TEST(PtxFuzz, DamagedCopiesOfRealPtxAreSurvived) {
  const Ptx ptx = Probe{bytesOf(SOURCE_DIR "/tests/fuzz/seed.cu")}.compile();
  std::mt19937 random(1);
  QSet<int> kinds;
  for (const QByteArray& whole : {ptx.optimised, ptx.debug}) {
    EXPECT_TRUE(runAsPtx(whole).findings.isEmpty());
    const QByteArrayList words = QByteArray(whole).replace('\t', ' ').split(' ');
    for (int round = 0; round < 400; ++round) {
      QByteArrayList damaged = words;
      for (int edit = round % 3; edit >= 0; --edit) {
        const qsizetype at = random() % words.size();
        damaged[at] = words[random() % words.size()];
      }
      for (const Finding& finding : runAsPtx(damaged.join(' ')).findings)
        kinds << static_cast<int>(finding.kind());
    }
  }
  // Damage that only the parser ever saw would prove little.
  EXPECT_GE(kinds.size(), 3);
}

}  // namespace
}  // namespace gpulab::test
