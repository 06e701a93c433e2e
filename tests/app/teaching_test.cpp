#include <sys/resource.h>

#include <QDir>
#include <QImage>
#include <QXmlStreamReader>
#include <csignal>

#include "gpu/results/report_file.h"
#include "tests/app/command_line.h"

namespace gpulab::test {
namespace {

class Teaching : public CommandLine {
 protected:
  void put(const QString& name, const QByteArray& bytes) { saveFile(bytes, folder.filePath(name)); }
  QByteArray got(const QString& name) { return bytesOf(folder.filePath(name)); }
};

TEST_F(Teaching, TheDoctorSaysWhatIsMissingAndWhichSlideFallsFlat) {
  put("mine.md",
      "# One\n```gpulab\nexperiment: matmul\npreset: large\nvariants: naive, tiled\nexpect: "
      "speedup tiled naive > 1\n```\n"
      "# Two\n```gpulab\nexperiment: matmul\npreset: large\nvariants: naive, tiled\nexpect: "
      "speedup naive tiled > 1\n```\n");
  EXPECT_EQ(gpulab("doctor mine.md --json"), 1);
  EXPECT_EQ(printed()["machine"][1]["status"], "missing");
  EXPECT_TRUE(printed()["machine"][1]["message"].toString().contains("Install"));
  EXPECT_EQ(printed()["slides"][0]["status"], "ok");
  EXPECT_EQ(printed()["slides"][1]["status"], "failed");
  put("mine.md", "# One\n\n```gpulab\nexperiment: sort\n```\n");
  EXPECT_EQ(gpulab("doctor mine.md"), 2);
  EXPECT_TRUE(err.startsWith("mine.md:4: ")) << err.toStdString();
}

TEST_F(Teaching, TheDoctorNamesASlideThatDoesNotFit) {
  put("mine.md",
      "# Short\nText\n# Long\n" + QByteArray("- *some* `code` on each line\n").repeated(400));
  EXPECT_EQ(gpulab("doctor mine.md --json"), 0);
  EXPECT_EQ(printed()["slides"][0]["id"], "2");
  EXPECT_TRUE(printed()["slides"][0]["message"].toString().contains("Not all"));
}

TEST_F(Teaching, AHandoutIsTextWithDiagramsAndWithoutButtons) {
  put("mine.md",
      "# Course\n## Sum\nOnce only.\n```gpulab\nexercise: sum\n```\n<!-- Secret -->\n"
      "## Banks\n```gpulab\ndiagram: banks\nset: stride=8\n```\n");
  ASSERT_EQ(gpulab("lesson mine.md --out mine.pdf"), 0) << err.toStdString();
  const QString letters = lettersOfPdf(folder.filePath("mine.pdf"));
  EXPECT_EQ(letters.count("Onceonly."), 1);
  EXPECT_TRUE(letters.contains("__global__") && letters.contains("Wavefronts:8"));
  EXPECT_FALSE(letters.contains("Editthis") || letters.contains("Secret"));
}

TEST_F(Teaching, AMatrixComesBackWithItsDigitsAndItsSeparators) {
  put("in.csv", "\xEF\xBB\xBFMarks\r\n9007199254740993;0,10\r\n\r\n−3;４\r\n");
  ASSERT_EQ(gpulab("run transpose --input in.csv --json --variant cpu-loops --out out.csv"), 0)
      << err.toStdString();
  EXPECT_EQ(printed()["results"][0]["answer"], "9007199254740993 -3\n0.10 4");
  EXPECT_TRUE(err.contains("“Marks” (line 1)")) << err.toStdString();
  EXPECT_EQ(got("out.csv").replace("\r", ""), "9007199254740993;-3\n0,10;4\n");
  EXPECT_EQ(gpulab("run transpose --input in.csv --out in.csv"), 2);
  put("in.csv", "1 2 3\n4 five 6\n");
  EXPECT_EQ(gpulab("run transpose --input in.csv"), 2);
  EXPECT_TRUE(err.contains("five")) << err.toStdString();
}

TEST_F(Teaching, APictureIsTransposedPixelForPixel) {
  QImage picture(150, 70, QImage::Format_ARGB32);
  picture.fill(Qt::white);
  picture.setPixel(140, 3, 0x80112233);
  ASSERT_TRUE(picture.save(folder.filePath("in.png")));
  ASSERT_EQ(gpulab("run transpose --input in.png --out out.png"), 0) << err.toStdString();
  const QImage turned(folder.filePath("out.png"));
  EXPECT_EQ(turned.size(), QSize(70, 150));
  EXPECT_EQ(turned.pixel(3, 140), 0x80112233);
}

TEST_F(Teaching, TheExtensionChoosesTheExportAndEachLanguageSurvivesIt) {
  for (const auto& [language, word] : {std::pair("ja", "記録"), {"ru", "Сохранённый"}}) {
    ASSERT_EQ(gpulab("run matmul --preset tiny --out r.json"), 0);
    for (const char* target : {"a.png", "a.svg", "a.csv", "a.pdf --page time", "report.pdf"})
      ASSERT_EQ(gpulab(QString("show r.json --lang %1 --out %2").arg(language, target)), 0)
          << err.toStdString();
    EXPECT_GE(QImage(folder.filePath("a.png")).width(), 1920);
    QXmlStreamReader svg(got("a.svg"));
    while (!svg.atEnd()) svg.readNext();
    EXPECT_FALSE(svg.hasError());
    EXPECT_TRUE(got("a.csv").startsWith("\xEF\xBB\xBF") && got("a.csv").contains("H100"));
    EXPECT_TRUE(lettersOfPdf(folder.filePath("a.pdf")).contains(word));
    const QString report = lettersOfPdf(folder.filePath("report.pdf"));
    EXPECT_TRUE(report.contains(word) && report.contains("__global__") && report.contains("H100"));
  }
}

TEST_F(Teaching, AReportShowsOurKernelThoughALibraryIsFaster) {
  ASSERT_EQ(gpulab("run matmul --variant tiled --variant cublas --out r.pdf"), 0);
  EXPECT_TRUE(lettersOfPdf(folder.filePath("r.pdf")).contains("__shared__"));
}

TEST_F(Teaching, AHandoutHoldsTheSlidesAndTheirFiguresButNoNotes) {
  put("mine.md",
      "# Тайлы と行列\n<!-- secret -->\n```gpulab\nexperiment: matmul\nvariants: tiled\nask: "
      "Guess\n```\nBlocks {{threads tiled}}.\n");
  ASSERT_EQ(gpulab("lesson mine.md --out mine.pdf"), 0) << err.toStdString();
  const QString text = lettersOfPdf(folder.filePath("mine.pdf"));
  EXPECT_TRUE(text.contains("Тайлыと行列") && text.contains("Blocks256")) << text.toStdString();
  EXPECT_FALSE(text.contains("secret"));
}

// A limit on the size of files fails a write just as a full disk does.
TEST_F(Teaching, AFullDiskIsAMessageAndLeavesTheOldFile) {
  process.setChildProcessModifier([] {
    const rlimit limit{100, 100};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_IGN);
  });
  for (const QString name : {"a.json", "a.png", "a.svg", "a.pdf", "a.csv"}) {
    put(name, "old");
    EXPECT_EQ(gpulab("run transpose --out " + name), 2);
    EXPECT_TRUE(err.contains(name + ": The file cannot be written")) << err.toStdString();
    EXPECT_EQ(got(name), "old");
  }
  EXPECT_EQ(QDir(folder.path()).entryList({"a.*"}).size(), 5);
}

}  // namespace
}  // namespace gpulab::test
