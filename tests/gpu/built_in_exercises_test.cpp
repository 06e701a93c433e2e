#include <QDir>

#include "gpu/exercises/handout.h"
#include "gpu/results/json_names.h"
#include "gpu/run/check_kernel.h"
#include "gpu/run/exercises/solve.h"
#include "gpu/run/grading/grading.h"
#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

class BuiltInExercise : public testing::TestWithParam<QString> {};

// An answer's name is STYLE.VERDICT.cu.
TEST_P(BuiltInExercise, GivesEachAnswerTheVerdictInItsName) {
  const QString id = GetParam();
  const QString own = SOURCE_DIR "/resources/exercises/" + id;
  QStringList paths{own + ".cu", own + ".starter.cu"};
  if (const QDir answers(SOURCE_DIR "/tests/cases/answers/" + id); answers.exists())
    paths << answers.path();
  QList<Check> checks;
  grade({.paths = paths, .exercise = id}, {},
        [&](const Grade& each, int) { checks << each.check; });

  EXPECT_EQ(checks.at(0).result(), "pass");
  EXPECT_GE(checks.at(1).log.findings.at(0).kind(), FindingKind::OutOfBounds);
  EXPECT_LE(checks.at(1).score(), checks.at(1).fullScore() / 4);
  for (const Check& each : checks.mid(2)) {
    EXPECT_EQ(
        each.result() == "fail" ? json::nameOf(each.log.findings.first().kind()) : each.result(),
        each.file.path.section('.', -2, -2))
        << each.file.path.toStdString();
  }
}

TEST_P(BuiltInExercise, HasAStudentsCopyInEachLanguageThatItsReferencePasses) {
  const auto exercise = std::make_shared<Exercise>(openExercise(GetParam()));
  const auto copy = std::make_shared<Exercise>(
      Exercise::parse(handout(*exercise, solve(referenceOf(exercise)), starterBeside(GetParam()))));
  for (const char* key : {"title-ja", "title-ru", "task-ja", "task-ru"})
    EXPECT_TRUE(copy->prose.contains(key));
  EXPECT_TRUE(copy->hiddenSizes.isEmpty());
  EXPECT_EQ(checkKernel(parseKernelFile(exercise->text, {}, copy)).result(), "pass");
}

INSTANTIATE_TEST_SUITE_P(Each, BuiltInExercise, testing::ValuesIn(builtInExercises()),
                         [](const auto& each) {
                           return QString(each.param).replace('-', '_').toStdString();
                         });

}  // namespace
}  // namespace gpulab::test
