#include <QTemporaryDir>

#include "gpu/exercises/handout.h"
#include "gpu/results/report_file.h"
#include "gpu/run/check_kernel.h"
#include "gpu/run/grading.h"
#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

constexpr auto scaleDeclared = R"(// exercise=scale cover=8,4 block=8,4
//! sizes: rows=5 columns=9; rows=1 columns=1
//! input: in[rows][columns + 1] from -1 to 1
//! output: out[rows][columns]
//! value: factor=2.5
)";
constexpr auto scaleKernel = R"(
__global__ void scale(float factor, float* out, const float* in, int columns, int rows) {
  const int x = blockIdx.x * 8 + threadIdx.x, y = blockIdx.y * 4 + threadIdx.y;  // Secret.
  if (x < columns && y < rows) out[y * columns + x] = factor * in[y * (columns + 1) + x + 1];
})";

QString scaleText() { return QString(scaleDeclared) + scaleKernel; }

Check answer(const Exercise& exercise, const QString& text) {
  return checkKernel(parseKernelFile(text, {}, std::make_shared<Exercise>(exercise)));
}

std::optional<Cause> firstCause(const Check& check) {
  return check.clean() ? std::nullopt : std::optional(check.log.findings.first().cause);
}

TEST(Exercises, EachBuiltInReferencePassesAndEachStarterRunsButDoesNot) {
  ASSERT_EQ(builtInExercises().size(), 5);
  for (const QString& id : builtInExercises()) {
    SCOPED_TRACE(id.toStdString());
    const Exercise exercise = openExercise(id);
    EXPECT_EQ(firstCause(answer(exercise, exercise.text + "\n")), std::nullopt);
    EXPECT_GE(firstCause(checkKernel(parseKernelFile(*starterBeside(id)))), Cause::ReadOutside);
    for (const char* key : {"title-ja", "title-ru", "task-ja", "task-ru"})
      EXPECT_TRUE(exercise.prose.contains(key));
  }
}

TEST(Exercises, ARightButNaiveKernelIsOverTheLimit) {
  for (const auto& [id, from, to] :
       {std::tuple("sum", "total[0] += in[i]", "atomicAdd(total, in[i])"),
        {"histogram", "++bins[in[i]]", "atomicAdd(&bins[in[i]], 1)"},
        {"prefix-sum", "", ""},
        {"stencil", "out[y * width + x] = in[y * width + x];",
         "{ float s = 0; for (int v = y - 1; v <= y + 1; ++v) for (int u = x - 1; u <= x + 1; ++u) "
         "if (u >= 0 && v >= 0 && u < width && v < height) s += in[v * width + u]; "
         "out[y * width + x] = s / 9; }"}}) {
    const Check check = checkKernel(parseKernelFile(starterBeside(id)->replace(from, to)));
    ASSERT_EQ(firstCause(check), Cause::OverLimit) << id;
    EXPECT_GT(check.log.findings.first().line(), 2);
  }
}

TEST(Exercises, ATeachersFileDefinesANewProblem) {
  const Exercise exercise = solve(Exercise::parse(scaleText()));
  EXPECT_EQ(firstCause(answer(exercise, scaleKernel)), std::nullopt);
  const Check wrong = answer(exercise, QString(scaleKernel).replace("factor *", "2.501f *"));
  EXPECT_EQ(firstCause(wrong), Cause::WrongCells);
  const Tile& in = wrong.report.inputs.at(0);
  EXPECT_EQ(std::pair(in.rows, in.columns), std::pair(5, 10));
  EXPECT_NEAR(wrong.report.results.at(0).output->value(0), 2.501 * in.value(1), 1e-6);

  const Exercise lenient = Exercise::parse(scaleText() + "\n//! Tolerance： 0,01");
  EXPECT_EQ(firstCause(answer(lenient, QString(scaleKernel).replace("factor *", "2.501f *"))),
            std::nullopt);
}

TEST(Exercises, TheStudentsCopyChecksWithoutTheReference) {
  const QString copy = handout(solve(Exercise::parse(scaleText())), {});
  EXPECT_FALSE(copy.contains("Secret") || copy.contains("threadIdx"));
  EXPECT_EQ(firstCause(checkKernel(parseKernelFile(copy))), Cause::Unwritten);
  const QString body = QString(scaleKernel).section('\n', 2, 3);
  EXPECT_EQ(firstCause(checkKernel(
                parseKernelFile(QString(copy).replace("{\n  \n}", "{\n" + body + "\n}")))),
            std::nullopt);
  EXPECT_EQ(problemOf([&] { parseKernelFile(copy.section("//! expected", 0, 0)); }).code,
            Code::NoReference);
  EXPECT_EQ(problemOf([&] { parseKernelFile(copy, {{"rows", "6"}}); }).code, Code::NoReference);
}

TEST(Exercises, AStoredStudentsCopyStillPasses) {
  EXPECT_EQ(firstCause(checkKernel(openKernelFile(SOURCE_DIR "/tests/cases/solved-copy.cu"))),
            std::nullopt);
}

TEST(Exercises, TheTeachersSizesAndLimitsApplyWhateverTheFirstLineSays) {
  const Exercise tiled = Exercise::parse(
      "// experiment=transpose size=64 cover=32,32 block=32,8\n//! limit: sectors=1100");
  const auto withLine = [](const QString& line, const QString& name) {
    return line + "\n" + readKernelText(":/experiments/transpose/kernels/" + name + ".cu");
  };
  EXPECT_EQ(firstCause(answer(
                tiled, withLine("// experiment=transpose size=1 cover=32,8 block=32,8", "naive"))),
            Cause::OverLimit);
  EXPECT_EQ(firstCause(answer(
                tiled, withLine("// experiment=matmul m=1 grid=1 block=32,8", "padded_tile"))),
            Cause::Unwritten);
  EXPECT_EQ(firstCause(answer(tiled, withLine("// Ivan Petrov, group 2", "padded_tile"))),
            std::nullopt);
}

TEST(Exercises, AMistakeInTheDeclarationsIsNamed) {
  const auto detailsOf = [](const char* from, const char* to) {
    const Problem problem =
        problemOf([&] { solve(Exercise::parse(scaleText().replace(from, to))); });
    return problem.details;
  };
  EXPECT_EQ(detailsOf("value:", "valeu:")["line"], 5);
  EXPECT_EQ(detailsOf(" from -1 to 1", "")["example"], "//! input: a[n] from -1 to 1");
  EXPECT_EQ(detailsOf("; rows=1", ";")["line"], 2);
  EXPECT_EQ(detailsOf("//! value", "/// limit: sectors=1\n//! value")["line"], 5);
  EXPECT_EQ(detailsOf("//! value", "//! limit: sectors=1\n//! limit: sectors=2\n//! value")["line"],
            6);
  EXPECT_EQ(detailsOf("2.5", "2,500")["line"], 5);
  EXPECT_EQ(detailsOf("//! output", "// output")["example"], "//! output: c[n]");
  EXPECT_EQ(detailsOf("float factor", "double factor")["parameter"], "factor");
  EXPECT_EQ(detailsOf("columns + 1]", "width]")["id"], "width");
  EXPECT_EQ(detailsOf("rows=5", "rows=60000")["maximum"], Exercise::mostCells);
  EXPECT_EQ(detailsOf("x < columns &&", "")["kind"], "read-outside");
}

TEST(Grading, AFolderIsCheckedInOrderAndABadFileStopsNothing) {
  const QTemporaryDir folder;
  QDir(folder.path()).mkpath("b/deep");
  QDir(folder.path()).mkpath("empty");
  saveFile(scaleText().toUtf8(), folder.filePath("teacher.cu"));
  saveFile(QByteArray(300'000, ' '), folder.filePath("a.cu"));
  saveFile(scaleKernel, folder.filePath("b/deep/right.CU"));
  saveFile("#include \"" + folder.filePath("teacher.cu").toUtf8() + "\"\nint main() {}",
           folder.filePath("c.cu"));
  saveFile("notes", folder.filePath("d.txt"));
  QStringList told;
  grade({{folder.path(), folder.filePath("empty")}, {}, folder.filePath("teacher.cu")}, {},
        [&](const Check& each) {
          told << each.file.path.mid(folder.path().size()) + (each.problem   ? " error"
                                                              : each.clean() ? " pass"
                                                                             : " fail");
        });
  EXPECT_EQ(told.join(", "), "/a.cu error, /b/deep/right.CU pass, /c.cu fail, /empty error");
}

}  // namespace
}  // namespace gpulab::test
