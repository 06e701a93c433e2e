#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "gpu/results/run_log_json.h"
#include "gpu/run/check_kernel.h"
#include "gpu/text_file.h"
#include "tests/support/probe.h"

namespace gpulab::test {
namespace {

constexpr auto cases = SOURCE_DIR "/tests/cases/";
constexpr auto firstLine = "// experiment=transpose width=37 height=21 cover=16,16 block=16,16\n";
constexpr auto transpose =
    R"(__global__ void transpose(const int* in, int* out, int width, int height) {
  const int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  if (x < width && y < height) out[x * height + y] = in[y * width + x];
})";

QList<Finding> findingsOf(const QString& text) {
  return checkKernel(parseKernelFile(text)).log.findings;
}

TEST(Cases, EachFaultComesFirstOnItsLineAndEachFixIsClean) {
  const QFileInfoList files = QDir(QString(cases) + "faults").entryInfoList({"*.cu"});
  EXPECT_EQ(files.size(), 22);
  for (const QFileInfo& info : files) {
    SCOPED_TRACE(info.fileName().toStdString());
    const KernelFile file = openKernelFile(info.filePath());
    const auto wanted = QRegularExpression(R"(expect=(\S+)(?: line=(\d+))?)").match(file.text);
    const QList<Finding> findings = checkKernel(file).log.findings;
    ASSERT_EQ(findings.isEmpty() ? "ok" : json::nameOf(findings.first().kind()),
              wanted.captured(1));
    if (wanted.hasCaptured(2)) {
      EXPECT_EQ(findings.first().line(), wanted.captured(2).toInt());
    }
  }
}

TEST(Cases, CountsEqualTheH100s) {
  const QString folder = QString(cases) + "traffic/";
  const QJsonObject measured =
      QJsonDocument::fromJson(
          readText(folder + "h100-counters.json", 1 << 20, Code::Other).toUtf8())
          .object();
  EXPECT_EQ(measured.size(), 8);
  for (const QString& name : measured.keys()) {
    const RunLog log = checkKernel(openKernelFile(folder + name)).log;
    EXPECT_TRUE(log.findings.isEmpty());
    const QJsonObject counted = toJson(log)["counters"].toObject();
    for (const QString& key : measured[name].toObject().keys())
      EXPECT_EQ(counted[key].toInt(-1), measured[name][key].toInt())
          << name.toStdString() << " " << key.toStdString();
  }
}

TEST(KernelFile, SavedOnWindowsItGivesTheSameFindings) {
  const KernelFile clean = openKernelFile(QString(cases) + "faults/return-before-barrier.cu");
  const QList<Finding> expected = checkKernel(clean).log.findings;
  const QTemporaryDir folder;
  for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
    QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
    saveFile(encode(QString(clean.text).replace("\n", "\r\n")), folder.filePath("a.cu"));
    EXPECT_EQ(checkKernel(openKernelFile(folder.filePath("a.cu"))).log.findings, expected);
  }
}

TEST(KernelFile, TheFirstLineIsReadAsPeopleTypeIt) {
  const KernelFile file = parseKernelFile(
      "\n//experiment = transpose　width=３７ height=21  grid=3, 2 block=16，16 shared=64 \r\n",
      {{"height", "9"}});
  EXPECT_EQ(required(file.launch).launch, (Launch{{3, 2}, {16, 16}, 64}));
  EXPECT_EQ(file.parameters["width"] + " " + file.parameters["height"], "37 9");
}

TEST(KernelFile, ABadFirstLineIsNamed) {
  const auto codeOf = [](const QString& line) {
    return problemOf([&] { parseKernelFile(line); }).code;
  };
  for (const char* line : {"", "#include <stdio.h>", "// my kernel", "// experiment=matmul block=8",
                           "// experiment=matmul grid=1 cover=8 block=8",
                           "// experiment=matmul m=2 m=3 grid=1 block=8"}) {
    EXPECT_EQ(codeOf(line), Code::BadFirstLine) << line;
  }
  EXPECT_EQ(codeOf("// experiment=matmul grid=1,1,1,1 block=8"), Code::BadNumber);
  EXPECT_EQ(codeOf("// experiment=matmul cover=0 block=8"), Code::BadNumber);
  EXPECT_EQ(codeOf("// experiment=matmul grid=1 block=8 width=3"), Code::UnknownParameter);
}

TEST(Check, TheGridCanFollowTheSize) {
  const Check check =
      checkKernel(parseKernelFile(QString(firstLine) + transpose, {{"width", "100"}}));
  EXPECT_TRUE(check.log.findings.isEmpty());
  EXPECT_EQ(check.log.total[Count::Warps], 7 * 2 * 8);
}

TEST(Check, AddingToAnOutputThatWasNeverZeroedIsFound) {
  const Finding finding = findingsOf(firstLine + QString(transpose).replace("] = in", "] += in"))
                              .value(0, {Cause::Aborted});
  EXPECT_EQ(finding.cause, Cause::UnsetMemory);
  EXPECT_EQ(finding.cell, "out[0][0]");
}

TEST(Check, AMisalignedPairIsFoundThoughDebugCodeSplitsIt) {
  const Finding finding =
      findingsOf(firstLine +
                 QString(transpose).replace("in[y * width + x];",
                                            "0;\n if (x == 0 && y == 1) { const int2 v = *(const "
                                            "int2*)(in + width); out[y] = v.x + v.y; }"))
          .value(0, {Cause::Aborted});
  EXPECT_EQ(finding.cause, Cause::Misaligned);
  EXPECT_EQ(finding.line(), 5);
}

TEST(Check, AWrongCellIsToldWithTheRightValue) {
  const Finding finding =
      findingsOf(firstLine + QString(transpose).replace("y * width + x", "x * height + y"))
          .value(0, {Cause::Aborted});
  EXPECT_EQ(finding.cell, "out[0][1]");
  EXPECT_EQ(finding.details, (Details{{key::found, "1"}, {key::expected, "37"}}));
}

TEST(Check, AKernelInANamespaceIsFound) {
  EXPECT_EQ(findingsOf(firstLine + QString("namespace lab { %1 }").arg(transpose)),
            QList<Finding>());
}

TEST(Check, AWrongNameShowsTheRightSignature) {
  const Finding finding =
      findingsOf(QString(firstLine) + "__global__ void flip() {}").value(0, {Cause::Aborted});
  EXPECT_EQ(finding.details.get(key::text), experimentNamed("transpose").signature);
}

TEST(Check, OtherTypesOrSwappedNamesAreAWrongSignatureOnItsLine) {
  for (const auto& [right, wrong] :
       {std::pair("const int* in, int* out", "const float* in, float* out"),
        {"const int* in, int* out", "int* out, const int* in"},
        {"int width, int height", "int height, int width"},
        {"int width,", "short width,"}}) {
    for (const QString linkage : {"", "extern \"C\" "}) {
      const QList<Finding> found =
          findingsOf(firstLine + linkage + QString(transpose).replace(right, wrong));
      ASSERT_EQ(found.size(), 1) << wrong;
      EXPECT_EQ(std::pair(found.first().cause, found.first().line()),
                std::pair(Cause::WrongSignature, 2));
    }
  }
  EXPECT_EQ(findingsOf(firstLine + QString(transpose).replace(
                                       "const int* in, int* out, int",
                                       "int *__restrict__ in, int out[], const unsigned")),
            QList<Finding>());
}

TEST(KernelFile, AMissingOrWrongFirstLineShowsTheRightOne) {
  const QString matmul = experimentNamed("matmul").signature + " {}";
  const QString right = "// experiment=matmul m=32 n=32 k=32 cover=16,16 block=16,16";
  for (const QString line :
       {"", "// experiment=matmull grid=1 block=1\n", "// experiment=matmul block=8\n"})
    EXPECT_EQ(problemOf([&] { parseKernelFile(line + matmul); }).details.get(key::firstLine),
              right);
  EXPECT_EQ(findingsOf(firstLine + matmul).at(0).details.get(key::firstLine), right);
}

TEST(KernelFile, AnUnreadableCommentANameAboveOrPastedSpacesChangeNothing) {
  const QTemporaryDir folder;
  saveFile("/* Ivan */\n// Group 2\n" + QByteArray(firstLine) + "// \x94\x5C\r\n" +
               QString(transpose).replace("  ", "\u00A0\u3000").toUtf8(),
           folder.filePath("a.cu"));
  EXPECT_EQ(checkKernel(openKernelFile(folder.filePath("a.cu"))).log.findings, QList<Finding>());
}

TEST(Check, WhatNvccTakesAroundAKernelIsTaken) {
  constexpr auto headersAndTheirTypes =
      "#include <iostream>\n#include <cooperative_groups.h>\n#include <cuda_pipeline.h>\n"
      "__device__ uint u; __device__ uint64_t v;";
  for (const char* extra :
       {"constexpr int half(int v) { return v / 2; }\n__device__ int side = half(32);",
        "struct P { int w; P() : w(0) {} __device__ P(int a) : w(a) {} };",
        "#if 0\nold { don't\n#endif\nint main() { cudaFree(0); }",
        "#if A\nint main() {\n#else\nint main(int, char**) {\n#endif\ncudaFree(0); }",
        headersAndTheirTypes}) {
    EXPECT_EQ(findingsOf(firstLine + QString(transpose) + "\n" + extra), QList<Finding>()) << extra;
  }
}

TEST(Check, AnUnclosedBraceOrAStrayLetterIsNamed) {
  const QList<Finding> unclosed =
      findingsOf(firstLine + QString(transpose).chopped(1) + "int main() { cudaFree(0); }");
  EXPECT_EQ(unclosed, (QList<Finding>{{.cause = Cause::CompilerMessage,
                                       .details = {{key::unclosed, true}},
                                       .hostLine = 2}}));
  EXPECT_EQ(findingsOf(firstLine + QString(transpose).replace("x];", "x]；"))
                .at(0)
                .details.get(key::letter),
            "；");
}

TEST(Check, ALaunchThatFollowsTheSizeMeetsAwkwardOnes) {
  const QString unguarded = QString(transpose).remove("if (x < width && y < height)");
  EXPECT_EQ(findingsOf("// experiment=transpose size=32 grid=2,2 block=16,16\n" + unguarded),
            QList<Finding>());
  const Check check = checkKernel(
      parseKernelFile("// experiment=transpose size=32 cover=16,16 block=16,16\n" + unguarded));
  EXPECT_EQ(check.log.findings.at(0).kind(), FindingKind::OutOfBounds);
  EXPECT_EQ(check.log.findings.at(0).details.get(key::at), "width=67 height=35 input=random");
  EXPECT_EQ(check.log.total[Count::GlobalLoadRequests], 32);
}

TEST(Check, AKernelThatGuessesTheCountingInputFailsOnASeededOne) {
  EXPECT_EQ(findingsOf(firstLine + QString(transpose).replace("in[y * width + x]", "y * width + x"))
                .at(0)
                .cause,
            Cause::WrongCells);
}

TEST(Check, TheHostCodeOfAWholeProgramIsSetAside) {
  const Check check =
      checkKernel(parseKernelFile(firstLine + QString(R"(#include <iostream>
#include <sys/time.h>
#include "helper_cuda.h"
using namespace std;
using namespace std::chrono;
using std::cout;
#define CHECK(e) do { if (e) { cout << "}" << '{'; } } while (0)
#define BOTH __host__ __device__
int width = 5, *in;
std::vector<int> numbers{1, 2};
const std::string name = "x";
enum { SIDE = 16 };
typedef int cell;
struct Timer { cudaEvent_t start; Timer() : start{} { cudaEventCreate(&start); } } timer;
BOTH cell same(cell v) { return v; }
constexpr int twice(int v) { return 2 * v; }
void x(int); // }
template <typename T = int> static T y(T v) { return rand() + v; }
)") +
                                  QString(transpose)
                                      .replace("* 16", "* SIDE")
                                      .replace("= in[y * width + x]", "= same(in[y * width + x])") +
                                  R"(
void transpose(int* a, int* b) { transpose<<<1, dim3(16, 16)>>>(a, b, 1, 1); }
int main(int argc, char** argv) {
#ifdef SOMETHING
  /* { */ cout << R"x(")})x";
#endif
  CHECK(cudaMalloc(&in, 1'000'000));
})"));
  EXPECT_EQ(check.log.findings, QList<Finding>());
  EXPECT_EQ(check.firstHostLine, 19);
}

TEST(Check, SettingHostCodeAsideHidesNoErrorOfTheKernel) {
  const QString main = "\nint main() { return rand(); }";
  EXPECT_EQ(findingsOf(firstLine + QString(transpose).replace("const int x", "const int z") + main)
                .at(0)
                .line(),
            4);
  const Finding forgotten =
      findingsOf(firstLine + QString("int same(int v) { return v; }\n") +
                 QString(transpose).replace("in[y * width + x]", "same(in[y * width + x])") + main)
          .at(0);
  EXPECT_EQ(std::pair(forgotten.cause, forgotten.line()), std::pair(Cause::CompilerMessage, 2));
}

TEST(Compiler, TakesHalfPrecisionAndCooperativeGroups) {
  EXPECT_EQ(
      findingsOf(
          firstLine +
          QString("#include <cuda_fp16.h>\n#include <cooperative_groups.h>\nnamespace cg = "
                  "cooperative_groups;\n") +
          QString(transpose).replace(
              "  if (x",
              "  cg::this_thread_block().sync();\n  if (__half2float(__float2half(x)) >= 0 && x") +
          "\nint main() {}"),
      QList<Finding>());
}

TEST(Check, ATooLargeInstanceNamesASizeThatFits) {
  const Problem problem = problemOf(
      [] { checkKernel(parseKernelFile("// experiment=matmul size=4096 grid=1 block=1")); });
  EXPECT_EQ(problem, (Problem{Code::TooLargeToSimulate, {{key::fits, "m=128 n=128 k=128"}}}));
}

TEST(Compiler, TakesTheHeadersThatStudentsInclude) {
  EXPECT_EQ(findingsOf(firstLine + QString(R"(#include <stdio.h>
    #include "cuda_runtime.h"
    #include <math.h>
    #include <cstdint>
    #include <float.h>
    #include <algorithm>
    __device__ float root(float x) { return std::sqrt(max(x, 0.0f)); }
    __device__ std::uint8_t byte = FLT_MAX > M_PI;
    )") + transpose),
            QList<Finding>());
}

TEST(Compiler, AMissingBraceIsToldOnTheLastLine) {
  EXPECT_EQ(findingsOf(firstLine + QString(transpose).chopped(1) + "\n\n").at(0).line(), 4);
}

TEST(Compiler, ReadsNoOtherFile) {
  const QTemporaryDir folder;
  const QString path = folder.filePath("answer.h");
  saveFile(transpose, path);
  for (const QString spelling :
       {"#include \"%1\"", "#include <%1>", "#inc\\\nlude \"%1\"", "#inc\\\r\nlude \"%1\"",
        "%:include \"%1\"", "#define F \"%1\"\n#include F", "# /**/ include \"%1\"",
        "#include_next \"%1\"", "#import \"%1\""}) {
    EXPECT_EQ(findingsOf(firstLine + spelling.arg(path) + "\n").value(0, {Cause::Aborted}).cause,
              Cause::CompilerMessage)
        << spelling.toStdString();
  }
}

TEST(Compiler, GivesUpOnMacrosThatExpandWithoutEnd) {
  QString text = QString(firstLine) + "#define A0 1,\n";
  for (int level = 1; level <= 12; ++level)
    text += QString("#define A%1").arg(level) + QString(" A%1").arg(level - 1).repeated(10) + "\n";
  EXPECT_EQ(findingsOf(text + "__device__ int all[] = {A12};").value(0, {Cause::Aborted}).cause,
            Cause::CompilerGaveUp);
}

}  // namespace
}  // namespace gpulab::test
