#include <QRegularExpression>

#include "tests/support/helpers.h"
#include "ui/pages/code/line_diff.h"
#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/language.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/table.h"

namespace gpulab::test {
namespace {

Report race(double cpu, double kernel, double total) {
  Report report{"matmul", requestFor("matmul", {}).parameters};
  report.put(
      {.variant = "cpu-blas", .hardware = "Laptop", .kernel = Timing{cpu}, .total = Timing{cpu}});
  report.put({.variant = "tiled",
              .hardware = "Card",
              .source = Source::Recorded,
              .kernel = Timing{kernel},
              .total = Timing{total}});
  return report;
}

TEST(Words, NumbersFollowTheLanguage) {
  Language language("en");
  EXPECT_EQ(text::duration(1234.5), "1.23 s");
  EXPECT_EQ(text::duration(0.9999), "1 ms");
  EXPECT_EQ(text::duration(0.0684), "68.4 µs");
  EXPECT_EQ(text::figure(31581.4), "31,581");
  EXPECT_EQ(text::ratio(0.00131), "0.0013×");
  language.set("ru");
  EXPECT_EQ(text::duration(0.0684), "68,4 мкс");
  EXPECT_EQ(text::count(16384), "16\u00A0384");
  EXPECT_EQ(text::verification(race(1, 1, 1)).text, "✓ Проверено 2 результата");
}

TEST(Words, AFewBytesAreNoFractionOfAKibibyte) {
  const Language language("en");
  EXPECT_EQ(text::bytes(4), "4 B");
}

TEST(Words, TheSystemsLanguageIsFollowedWhereWeSpeakIt) {
  EXPECT_EQ(Language::preferredBy(QLocale("ja_JP")), "ja");
  EXPECT_EQ(Language::preferredBy(QLocale("ru_KZ")), "ru");
  EXPECT_EQ(Language::preferredBy(QLocale("de_DE")), "en");
}

TEST(Words, TheHeadlineSaysWhatTheFiguresShow) {
  const Language language("en");
  EXPECT_EQ(text::headline(race(10, 0.25, 4)),
            "“Shared-memory tiles”: The GPU is 2.5× faster than the best CPU code, and 40× if the "
            "data is already there");
  EXPECT_EQ(text::headline(race(10, 1, 30)),
            "“Shared-memory tiles”: The kernel is 10× faster than the best CPU code, but with the "
            "copies the GPU is 3× slower");
  EXPECT_TRUE(text::headline(race(1, 2, 8)).contains("The CPU is 8× faster"));
  EXPECT_TRUE(text::headline(race(10, 1, 10)).contains("ties"));
}

TEST(Words, AHeadlineDoesNotGiveOneFactorTwice) {
  const Language language("en");
  EXPECT_EQ(text::headline(race(110, 10, 10.1)),
            "“Shared-memory tiles”: The GPU is 11× faster than the best CPU code, with or without "
            "the copies");
}

TEST(Words, ARatioAcrossTwoMachinesNamesBoth) {
  const Language language("en");
  EXPECT_EQ(text::baseline(race(1, 1, 1)),
            "Speed-ups compare two machines: Card against Laptop (CPU, OpenBLAS).");
  EXPECT_EQ(text::provenance(race(1, 1, 1).results), "Measured on Laptop · Recorded on Card");
}

TEST(Words, EveryProblemHasItsOwnSentenceInEachLanguage) {
  for (int code = 0; code < static_cast<int>(Code::Other); ++code) {
    QSet<QString> sentences;
    for (const QString& each : Language::codes()) {
      const Language language(each);
      const QString sentence = text::describe({static_cast<Code>(code)});
      EXPECT_FALSE(sentence.contains(QRegularExpression("%[0-9]"))) << sentence.toStdString();
      sentences << sentence;
    }
    EXPECT_EQ(sentences.size(), 3) << code;
  }
}

TEST(Words, EveryFindingIsExplainedInEachLanguage) {
  for (int cause = 1; cause <= static_cast<int>(Cause::StandIn); ++cause) {
    if (static_cast<Cause>(cause) == Cause::CompilerWarning) continue;
    QSet<QString> sentences;
    for (const QString& code : Language::codes()) {
      const Language language(code);
      const QString sentence = text::explain({static_cast<Cause>(cause)});
      EXPECT_FALSE(sentence.contains(QRegularExpression("%[0-9]"))) << sentence.toStdString();
      sentences << sentence;
    }
    EXPECT_EQ(sentences.size(), 3) << cause;
  }
}

TEST(Words, ACauseSaysWhatWasCountedEvenIfItIsNoBetter) {
  const Language language("en");
  const auto cause = [](int before, int now) {
    QMap<QString, Counters> counts;
    for (const auto& [id, sectors] : {std::pair("naive", before), std::pair("shared-tile", now)}) {
      counts[id][Count::GlobalStoreRequests] = 2;
      counts[id][Count::GlobalStoreSectors] = sectors;
    }
    return text::cause(experimentNamed("transpose").variant("shared-tile"), counts);
  };
  EXPECT_EQ(cause(64, 9), "4.5 sectors a write, down from 32");
  EXPECT_EQ(cause(2, 2), "1 sector a write, as before");
  EXPECT_EQ(cause(2, 4), "2 sectors a write, up from 1");
}

TEST(Words, TextFromAFileStaysTextInASpreadsheet) {
  const Language language("en");
  Report report = race(1234.5, 1, 2);
  report.results[0].hardware = " =SUM(A1)\t2\n3";
  const QStringList lines =
      text::tabSeparated(text::resultTable(report, text::Reader::Spreadsheet)).split('\n');
  ASSERT_EQ(lines.size(), 4);
  EXPECT_EQ(lines[1].section('\t', 1, 1), "1234.5");
  EXPECT_EQ(lines[1].section('\t', -1), "'=SUM(A1) 2 3");
}

TEST(LineDiff, KeepsWhatIsCommon) {
  EXPECT_EQ(diffLines({"a", "b", "c"}, {"a", "x", "c", "d"}),
            (QList<DiffLine>{{Change::None, "a"},
                             {Change::Removed, "b"},
                             {Change::Added, "x"},
                             {Change::None, "c"},
                             {Change::Added, "d"}}));
}

}  // namespace
}  // namespace gpulab::test
