#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include "gpu/exercises/handout.h"
#include "gpu/required.h"
#include "gpu/results/json_names.h"
#include "gpu/run/check_kernel.h"
#include "gpu/run/exercises/solve.h"
#include "tests/support/helpers.h"
#include "ui/text/grades.h"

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

QString copyOf(const Exercise& exercise) {
  return handout(exercise, solve(referenceOf(std::make_shared<Exercise>(exercise))), {});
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
    const Check check = checkKernel(parseKernelFile(required(starterBeside(id)).replace(from, to)));
    ASSERT_EQ(firstCause(check), Cause::OverLimit) << id;
    EXPECT_GT(check.log.findings.first().line(), 2);
  }
}

TEST(Exercises, ATeachersFileDefinesANewProblem) {
  const Exercise exercise = Exercise::parse(scaleText());
  EXPECT_EQ(firstCause(answer(exercise, scaleKernel)), std::nullopt);
  const Check wrong = answer(exercise, QString(scaleKernel).replace("factor *", "2.501f *"));
  EXPECT_EQ(firstCause(wrong), Cause::WrongCells);
  const Tile& in = wrong.report.inputs.at(0);
  EXPECT_EQ(std::pair(in.rows, in.columns), std::pair(5, 10));
  EXPECT_NEAR(required(wrong.report.results.at(0).output).value(0), 2.501 * in.value(1), 1e-6);

  const Exercise lenient = Exercise::parse(scaleText() + "\n//! Tolerance： 0,01");
  EXPECT_EQ(firstCause(answer(lenient, QString(scaleKernel).replace("factor *", "2.501f *"))),
            std::nullopt);
}

TEST(Exercises, TheStudentsCopyChecksWithoutTheReference) {
  const QString copy = copyOf(Exercise::parse(scaleText()));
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
        problemOf([&] { copyOf(Exercise::parse(scaleText().replace(from, to))); });
    return problem.details;
  };
  EXPECT_EQ(detailsOf("value:", "valeu:").get(key::line), 5);
  EXPECT_EQ(detailsOf(" from -1 to 1", "").get(key::example), "//! input: a[n] from -1 to 1");
  EXPECT_EQ(detailsOf("; rows=1", ";").get(key::line), 2);
  EXPECT_EQ(detailsOf("//! value", "/// limit: sectors=1\n//! value").get(key::line), 5);
  EXPECT_EQ(detailsOf("//! value", "//! limit: sectors=1\n//! limit: sectors=2\n//! value")
                .get(key::line),
            6);
  EXPECT_EQ(detailsOf("2.5", "2,500").get(key::line), 5);
  EXPECT_EQ(detailsOf("//! output", "// output").get(key::example), "//! output: c[n]");
  EXPECT_EQ(detailsOf("float factor", "float2 factor").get(key::parameter), "factor");
  EXPECT_EQ(detailsOf("columns + 1]", "width]").get(key::id), "width");
  EXPECT_EQ(detailsOf("rows=5", "rows=60000").get(key::maximum), Exercise::mostCells);
  EXPECT_EQ(detailsOf("x < columns &&", "").get(key::kind), "read-outside");
}

TEST(Exercises, ASignatureThatDiffersIsToldByItsParameter) {
  const Exercise exercise = Exercise::parse(scaleText());
  const auto detailsOf = [&](const char* from, const char* to) {
    return answer(exercise, QString(scaleKernel).replace(from, to)).log.findings.at(0).details;
  };
  EXPECT_EQ(detailsOf("const float* in", "const int* in").get(key::parameterNumber), 3);
  EXPECT_EQ(detailsOf("int rows)", "short rows)").get(key::expected), "int rows");
  EXPECT_EQ(detailsOf("int rows)", "int rows, int spare)").get(key::parameters), 6);
  const QString twice = QString(scaleKernel).replace("scale(", "one(") +
                        QString(scaleKernel).replace("scale(", "two(");
  EXPECT_EQ(answer(exercise, twice).log.findings.at(0).details.get(key::second), "two");
  EXPECT_EQ(answer(exercise, twice + scaleKernel).otherKernels, (QStringList{"one", "two"}));
}

TEST(Exercises, AnyOrderOfSummationPassesOnEverySeedButALostTermDoesNot) {
  const QString declared =
      "// exercise=total grid=1 block=32\n//! sizes: n=20000\n"
      "//! input: in[n] from -100 to 100\n//! output: out[1] zeroed\n";
  const auto kernel = [](const QString& type, const QString& loop) {
    return QString(
               "__global__ void total(const float* in, float* out, int n) {\n"
               "%1 sum = 0; for (%2) sum += in[i]; atomicAdd(out, sum); }")
        .arg(type, loop);
  };
  const auto exercise = std::make_shared<Exercise>(
      Exercise::parse(declared + kernel("float", "int i = 0; i < n && !threadIdx.x; ++i")));
  for (int seed = 1; seed <= 6; ++seed) {
    const AnswerKey key = solve(referenceOf(exercise), {}, seed);
    const auto passes = [&](const QString& text) {
      return checkKernel(parseKernelFile(text, {}, exercise), {}, &key).clean();
    };
    EXPECT_TRUE(passes(kernel("double", "int i = threadIdx.x; i < n; i += 32"))) << seed;
    EXPECT_TRUE(passes(kernel("float", "int i = n - 1; i >= 0 && !threadIdx.x; --i"))) << seed;
    EXPECT_FALSE(passes(kernel("float", "int i = threadIdx.x + 32; i < n; i += 32"))) << seed;
  }
}

constexpr auto bodiesDeclared = R"(// exercise=bodies cover=32 block=32
//! sizes: n=40; n=1
//! hidden: n=77
//! input: body[n]
//! output: body[n]
//! output: speed[n]
//! value: dt=0.5
//! generator: scatter
//! checker: hasMoved
//! points: 3 1 4
void scatter(Body* body, int n, int seed) { for (int i = 0; i < n; ++i) body[i] = {1.0 * i, short(seed % 9 + i)}; }
bool hasMoved(const Body* body, const Body* expected_body, const long long* speed, int n) {
  for (int i = 0; i < n; ++i) if (body[i].at != expected_body[i].at || speed[i] != body[i].v) return false;
  return true;
})";
constexpr auto bodyType = "\nstruct Body { double at; short v; };\n";
constexpr auto bodyKernel = R"(
__global__ void move(Body* body, long long* speed, double dt, size_t n) {
  const size_t i = blockIdx.x * 32 + threadIdx.x;
  if (i < n) body[i].at += dt * body[i].v, speed[i] = body[i].v;
})";

Exercise bodies() {
  return Exercise::parse(
      QString(bodiesDeclared).replace("\nvoid scatter", QString(bodyType) + "void scatter") +
      bodyKernel);
}

TEST(Exercises, StructuresChangeInPlaceUnderTheTeachersCodeAndEachCaseHasItsPoints) {
  const QString right = QString(bodyType) + bodyKernel;
  EXPECT_EQ(answer(bodies(), right).score(), 8);
  const Check partly = answer(bodies(), QString(right).replace("i < n", "i < n && i < 64"));
  EXPECT_EQ(firstCause(partly), Cause::Rejected);
  EXPECT_EQ(std::pair(partly.score(), partly.fullScore()), std::pair(4.0, 8.0));
  EXPECT_TRUE(partly.cases.at(2).isHidden);
}

TEST(Exercises, TheStudentsCopyHasTheCheckerButNothingHidden) {
  const QString copy = copyOf(bodies());
  EXPECT_FALSE(copy.contains("n=77"));
  EXPECT_FALSE(copy.contains("scatter") || copy.contains("threadIdx"));
  const Check check = checkKernel(parseKernelFile(
      QString(copy).replace("{\n  \n}", '{' + QString(bodyKernel).section('{', 1))));
  EXPECT_EQ(firstCause(check), std::nullopt);
  EXPECT_EQ(check.cases.size(), 2);
  EXPECT_EQ(firstCause(checkKernel(parseKernelFile(copy))), Cause::Rejected);
}

TEST(Exercises, AnAnswerThatFitsOnlyTheVisibleCasesGetsANote) {
  const auto isNoted = [](const QString& hidden, const QString& body) {
    const QString head = "__global__ void last(const int* in, int* out, int n) { ";
    const Exercise exercise = Exercise::parse(
        "// exercise=last grid=1 block=1\n//! sizes: n=8\n" + hidden +
        "//! input: in[n] from 1 to 1000000\n//! output: out[1]\n" + head + "*out = in[n - 1]; }");
    return text::notesOn(answer(exercise, head + body + " }")).join(' ').contains("every hidden");
  };
  const QString hidden = "//! hidden: n=20; n=30\n";
  EXPECT_TRUE(isNoted(hidden, "*out = in[7];"));
  EXPECT_FALSE(isNoted(hidden, "*out = in[n - 1];"));
  EXPECT_FALSE(isNoted(hidden, "*out = in[0];"));
  EXPECT_FALSE(isNoted(hidden, "*out = in[min(n, 20) - 1];"));
  EXPECT_FALSE(isNoted({}, "*out = in[7];"));
}

TEST(Exercises, AConstantThatNothingFillsIsRefused) {
  EXPECT_EQ(problemOf([] {
              Exercise::parse(QString(scaleDeclared) + "__constant__ float mask[3];" + scaleKernel);
            }).details.get(key::unfilled),
            "mask");
}

TEST(Exercises, AWaiverCoversOnlyTheFindingThatItNames) {
  const QString racy =
      "__global__ void mark(const int* in, int* seen, int n) { if (!seen[in[threadIdx.x]]) "
      "seen[in[threadIdx.x]] = 1; }";
  const auto with = [&](const QString& waiver) {
    return checkKernel(
        parseKernelFile("// exercise=mark grid=1 block=64\n//! sizes: n=64\n//! input: in[n] from "
                        "0 to 7\n//! output: seen[8] zeroed\n" +
                        waiver + racy));
  };
  EXPECT_FALSE(with("").clean());
  EXPECT_FALSE(with("//! waive: race on in\n").clean());
  const Check waived = with("//! waive: race on seen\n");
  EXPECT_TRUE(waived.clean());
  EXPECT_EQ(waived.waived.at(0).kind(), FindingKind::Race);
}

TEST(Exercises, AWholeProgramIsJudgedByItsOutputAndItsFindings) {
  const QString program = R"(#include <cstdio>
#include <cstdlib>
__global__ void times(float* x, int k) { x[threadIdx.x] *= k; }
int main(int, char** argv) {
  float* x; cudaMallocManaged(&x, sizeof(float));
  if (scanf("%f", x) != 1) return 1;
  times<<<1, 1>>>(x, atoi(argv[1])); cudaDeviceSynchronize();
  printf("product: %.2f\n", *x);
})";
  const Exercise exercise =
      Exercise::parse("// exercise=times\n//! run: 2 < 1.5\n//! hidden-run: 3 < 4\n" + program);
  const auto with = [&](const char* from, const char* to) {
    return answer(exercise, QString(program).replace(from, to));
  };
  EXPECT_EQ(with(": %.2f", ":   %g").result(), "pass");
  const Check onlyShown = with("*= k", "*= 2");
  EXPECT_EQ(firstCause(onlyShown), Cause::WrongOutput);
  EXPECT_EQ(onlyShown.score(), 1);
  EXPECT_EQ(firstCause(with("<<<1, 1>>>", "<<<1, 2>>>")), Cause::ReadOutside);
}

TEST(Exercises, AWrongByteIsLaidToTheThreadThatWroteIt) {
  const Check check = checkKernel(parseKernelFile(required(starterBeside("greyscale"))));
  const Finding& finding = check.log.findings.at(0);
  EXPECT_EQ(finding.cell, "grey[0][0]");
  EXPECT_EQ(required(finding.site).thread, (Dim3{0, 0, 0}));
}

TEST(Verdicts, AgreeWithNvccAndTheCard) {
  const QDir folder(SOURCE_DIR "/tests/cases/verdicts");
  const QJsonObject expected =
      QJsonDocument::fromJson(bytesOf(folder.filePath("expected.json"))).object();
  ASSERT_EQ(expected.size(), 13);
  for (const QString& name : expected.keys()) {
    const Check check = checkKernel(openKernelFile(folder.filePath(name + ".cu")));
    const QString verdict = check.clean() ? "right"
                            : check.log.findings.first().details.has(key::backslash)
                                ? "right, or names the backslash"
                                : json::nameOf(check.log.findings.first().kind());
    EXPECT_EQ(verdict, expected[name].toString()) << name.toStdString();
  }
}

TEST(Starters, OnlyACuFileHasOneBesideIt) {
  EXPECT_EQ(starterPathOf("week1/sum.cu"), "week1/sum.starter.cu");
  for (const char* path : {"", "a", "sum.txt"}) {
    EXPECT_TRUE(starterPathOf(path).isEmpty()) << path;
    EXPECT_FALSE(starterBeside(path)) << path;
  }
}

}  // namespace
}  // namespace gpulab::test
