#include <QProcess>
#include <QTemporaryDir>

#include "gpu/exercises/starters.h"
#include "gpu/exercises/whole_program.h"
#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "gpu/results/report_json.h"
#include "gpu/run/check_kernel.h"
#include "gpu/run/isolated.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

class EachExperiment : public testing::TestWithParam<std::string> {
 protected:
  const Experiment& experiment = experimentNamed(QString::fromStdString(GetParam()));
};

std::vector<std::string> experimentIds() {
  std::vector<std::string> ids;
  for (const Experiment& each : experiments()) ids.push_back(each.id.toStdString());
  return ids;
}

INSTANTIATE_TEST_SUITE_P(User, EachExperiment, testing::ValuesIn(experimentIds()));

// Only compiled: linking takes a library that a fetched toolkit keeps elsewhere.
void expectNvccBuilds(const KernelFile& file) {
  const QTemporaryDir folder;
  saveFile(wholeProgram(file).toUtf8(), folder.filePath("program.cu"));
  QProcess nvcc;
  nvcc.setWorkingDirectory(folder.path());
  nvcc.start(NVCC,
             {"-c", "-Werror", "all-warnings",
              QString("-arch=sm_%1").arg(std::max(75, file.variant().capability)), "program.cu"});
  ASSERT_TRUE(nvcc.waitForFinished(200'000));
  EXPECT_EQ(nvcc.exitCode(), 0) << nvcc.readAllStandardError().toStdString();
}

// A user's file stands for one kernel.
bool launchesSeveralKernels(const Variant& variant) {
  return readKernelText(variant.source).count("__global__") > 1;
}

TEST_P(EachExperiment, EveryKernelIsAStartThatChecksAsItsVariantDoes) {
  for (const Variant& variant : experiment.variants) {
    if ((variant.role != Role::Kernel && variant.role != Role::Mistake) || variant.onlyOpenCl() ||
        variant.onlyThatCapability || launchesSeveralKernels(variant))
      continue;
    SCOPED_TRACE(variant.id.toStdString());
    const KernelFile file = parseKernelFile(starterFrom(experiment, variant.id));
    const Check check = checkKernel(file);
    EXPECT_EQ(check.clean(), variant.role == Role::Kernel);
    EXPECT_EQ(mayRunOnGpu(check), variant.role == Role::Kernel);
  }
  EXPECT_GE(checkKernel(parseKernelFile(emptyKernel(experiment))).log.findings.at(0).cause,
            Cause::Unwritten);
}

TEST_P(EachExperiment, EveryProgramBuildsWithNvccAndCanBeCheckedAgain) {
  for (const Recipe& recipe : experiment.recipes) {
    SCOPED_TRACE(recipe.variant.toStdString());
    const KernelFile file = parseKernelFile(starterFrom(experiment, recipe.variant));
    if (recipe.program.isEmpty()) {
      EXPECT_EQ(problemOf([&] { wholeProgram(file); }).code, Code::NoProgram);
      continue;
    }
    expectNvccBuilds(file);
    const KernelFile program = parseKernelFile(wholeProgram(file));
    const Check again = checkKernel(program);
    EXPECT_GT(again.firstHostLine, 0);
    EXPECT_EQ(again.log.total, checkKernel(file).log.total);
    EXPECT_EQ(wholeProgram(program), program.text);
  }
}

TEST(Programs, ThoseOfTheExercisesBuildWithNvcc) {
  for (const QString& id : builtInExercises().first(5) + QStringList{"compaction"})
    expectNvccBuilds(parseKernelFile(required(starterBeside(id))));
  EXPECT_EQ(problemOf([] { wholeProgram(parseKernelFile(required(starterBeside("merge")))); }).code,
            Code::NoProgram);
}

class Isolated : public testing::Test {
 protected:
  static KernelFile kernelThat(const QString& pretends) {
    return parseKernelFile(firstStarter(experimentNamed("transpose")) + "__device__ int " +
                           pretends + ";");
  }
  Report run(const QString& pretends, const Stop& stop = {}) {
    Request request = requestFor("transpose", sides(100, 70), {"naive", "own"});
    request.userKernel = kernelThat(pretends);
    return runner.run(request, stop);
  }

  FakeHardware hardware;
  Runner runner{hardware, quick};
};

TEST_F(Isolated, AFaultCostsOnlyItsOwnResultAndTheNextRunWorks) {
  for (const char* fault : {"pretendToFault", "pretendToDie"}) {
    const Report report = run(fault);
    EXPECT_TRUE(report.find("naive")->timed());
    EXPECT_EQ(required(report.find("own")->reason).code, Code::KernelCrashed);
  }
  const Report report = run("behaves");
  EXPECT_TRUE(report.results.last().timed());
  EXPECT_EQ(report.results.last().execution.launch, (Launch{{4, 9}, {32, 8}}));
  EXPECT_EQ(reportFromJson(toJson(report)).results.last(), report.results.last());
}

TEST_F(Isolated, ASubmissionIsTimedThoughTheChildLacksItsExercise) {
  const QString body = withoutFirstLine(firstStarter(experimentNamed("transpose")));
  const auto exercise = std::make_shared<Exercise>(
      Exercise::parse("// exercise=mine experiment=transpose size=64 cover=32,8 block=32,8\n//! "
                      "limit: sectors=9000\n" +
                      body));
  for (const QString& text : {body, "// exercise=mine cover=32,8 block=32,8\n" + body}) {
    const KernelFile file = parseKernelFile(text, {}, exercise);
    EXPECT_EQ(isolated::measure(file, file.parameters, hardware.gpu, {}).execution.launch,
              (Launch{{2, 8}, {32, 8}}));
  }
}

TEST_F(Isolated, AnEndlessKernelIsEndedByItsLimitOrByStop) {
  const Parameters size = requestFor("transpose", sides(8, 8)).parameters;
  EXPECT_EQ(problemOf([&] {
              isolated::measure(kernelThat("pretendToHang"), size, hardware.gpu, {}, 1);
            }).code,
            Code::KernelTimedOut);
  const std::stop_source stopped;
  stopped.request_stop();
  EXPECT_THROW(
      isolated::measure(kernelThat("pretendToHang"), size, hardware.gpu, stopped.get_token(), 600),
      Stopped);
}

}  // namespace
}  // namespace gpulab::test
