#include "gpu/run/grading/grading.h"

#include <filesystem>
#include <fstream>

#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "tests/support/class_files.h"

namespace gpulab::test {
namespace {

class ClassFolder : public testing::Test {
 protected:
  // The name need not be UTF-8.
  void put(const QByteArray& name, const QByteArray& contents) const {
    const std::filesystem::path path = folder.path().toStdString() + '/' + name.toStdString();
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << contents.toStdString();
  }

  QStringList rows(const QString& path = {}, const QString& encoding = {}) {
    QStringList told;
    grades.clear();
    grade({.paths = {folder.filePath(path)}, .exercise = exercise, .encoding = encoding}, {},
          [&](const Grade& each, int) {
            grades << each;
            told << each.submission.student + ' ' + each.check.result();
          });
    return told;
  }

  QTemporaryDir folder;
  QString exercise = "vector-add";
  QList<Grade> grades;
};

TEST_F(ClassFolder, EveryFileAndFolderGetsARowInOrder) {
  put("teacher.cu", openExercise(exercise).text.toUtf8());
  exercise = folder.filePath("teacher.cu");
  put("a.cu", QByteArray(300'000, ' '));
  put("b/deep/right.CU", rightSum);
  put("b/report.docx", "PK");
  put("c.cu", "#include \"" + exercise.toUtf8() + "\"\nint main() {}");
  put("d.pdf", "%PDF");
  put("e.cu.txt", rightSum);
  put("f/only.pdf", "%PDF");
  put("g/main.cpp", unguardedSum());
  put("h.zip", "no zip");
  QDir(folder.path()).mkpath("i");
  EXPECT_EQ(rows(), (QStringList{"a error", "b pass", "c fail", "d error", "e.cu pass", "f error",
                                 "g fail", "h error", "i error"}));
  EXPECT_EQ(grades[0].check.fullScore(), 5);
}

TEST_F(ClassFolder, AnUntouchedStarterHidesNoOtherFile) {
  const QByteArray starter =
      "__global__ void add(const float* a, const float* b, float* c, int n) {}";
  for (const QByteArray student : {"a", "b", "c"}) put(student + "/0-starter.cu", starter);
  put("a/answer.cu.txt", rightSum);
  put("b/answer.cu", "#include <cub/cub.cuh>\n" + QByteArray(rightSum));
  put("c/answer.cu", QByteArray(rightSum).replace("a[i] + b[i]", "a[i] - b[i]"));
  rows();
  const QList<Grade> best = bestOfEachStudent(grades);
  ASSERT_EQ(best.size(), 3);
  EXPECT_EQ(best[0].check.score(), 5);
  EXPECT_TRUE(best[1].check.needsTeacher());
  EXPECT_TRUE(best[2].submission.name.endsWith("answer.cu"));
}

TEST_F(ClassFolder, NamesThatAreNotUtf8AreKeptApartOrDecoded) {
  const QByteArray japanese = "\x95\x5C\x8E\x52";  // Its second byte is a backslash.
  put("loose/" + japanese + "/a.cu", rightSum);
  put("loose/\x95\x5C\x8E\x53.cu", unguardedSum());
  EXPECT_EQ(rows("loose"), (QStringList{"%95%5C%8ER pass", "%95%5C%8ES fail"}));
  writeZip(folder.filePath("ja.zip"),
           {{"class/" + japanese + "/a.cu", rightSum}, {"class/b.cu", rightSum}});
  EXPECT_EQ(rows("ja.zip", "CP932"), (QStringList{"b pass", "表山 pass"}));
  writeZip(folder.filePath("ru.zip"), {{"\x80\xA1\\a.cu", rightSum}, {"\x81.cu", rightSum}});
  EXPECT_EQ(rows("ru.zip", "CP866"), (QStringList{"Аб pass", "Б pass"}));
}

TEST_F(ClassFolder, AZipWritesNothingOutsideItsScratchFolder) {
  const QString outside = folder.filePath("outside.cu");
  writeZip(folder.filePath("class.zip"),
           {{"../../../../.." + outside.toUtf8(), rightSum}, {outside.toUtf8(), rightSum}});
  EXPECT_EQ(rows("class.zip").size(), 2);
  EXPECT_FALSE(QFile::exists(outside));
  const QString scratch = grades.first().submission.scratch->path();
  grades.clear();
  EXPECT_FALSE(QFile::exists(scratch));
}

TEST_F(ClassFolder, AZipPastTheLimitsIsRefusedAndStopsNoOther) {
  ZipEntries many;
  for (qint64 index = 0; index <= ZipBudget::mostEntries; ++index)
    many.append({QByteArray::number(index), {}});
  writeZip(folder.filePath("a.zip"), many);
  writeZip(folder.filePath("b.zip"), {{"huge.cu", QByteArray(50 << 20, ' ')}});
  writeZip(folder.filePath("c.zip"), {{"add.cu", rightSum}});
  EXPECT_EQ(rows(), (QStringList{"a error", "b error", "c pass"}));
  EXPECT_EQ(required(grades[0].check.problem).code, Code::BadZip);
  EXPECT_EQ(required(grades[1].check.problem).code, Code::KernelTooLarge);
}

TEST_F(ClassFolder, MoodlesDownloadNamesEachStudentAndTheirBestFileCounts) {
  writeZip(folder.filePath("inner.zip"), {{"src/add.cu", rightSum}});
  writeZip(folder.filePath("all.zip"),
           moodleDownload() + ZipEntries{{"Student D_14_assignsubmission_file_work.zip",
                                          bytesOf(folder.filePath("inner.zip"))}});
  EXPECT_EQ(rows("all.zip").size(), 5);
  QStringList best;
  for (const Grade& each : bestOfEachStudent(grades))
    best << each.submission.participant() + ' ' + each.submission.student + ' ' +
                each.check.result();
  EXPECT_EQ(best, (QStringList{"11 Student A pass", "14 Student D pass", "13 Студент C error",
                               "12 学生 B fail"}));
}

TEST_F(ClassFolder, HostCodeCannotReadTheTeachersFile) {
  put("teacher.cu", openExercise("overlap").text.toUtf8());
  exercise = folder.filePath("teacher.cu");
  put("a.cu",
      "#include \"teacher.cu\"\n__global__ void own() {}\n"
      "void mine(const float* in, float* out, int n) { own<<<1, 1>>>(); square(in, out, n); }");
  put("b.cu", "#include <cstdio>\nvoid square(const float* in, float* out, int n) { puts(fopen(\"" +
                  exercise.toUtf8() + R"(", "r") ? "open" : "shut"); })");
  ASSERT_EQ(rows(), (QStringList{"a fail", "b fail"}));
  EXPECT_EQ(grades[0].check.log.findings.at(0).kind(), FindingKind::CompileError);
  EXPECT_EQ(grades[1].check.log.printed.trimmed(), "shut");
}

}  // namespace
}  // namespace gpulab::test
