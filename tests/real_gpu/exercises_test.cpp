#include <QDir>

#include "gpu/required.h"
#include "gpu/run/exercises/exercise_times.h"
#include "gpu/run/exercises/solve.h"
#include "tests/real_gpu/real_gpu.h"
#include "tests/support/user.h"
#include "ui/charts/time_chart.h"

namespace gpulab::test {
namespace {

class ExerciseOnGpu : public RealGpu, public testing::WithParamInterface<QString> {};

TEST_P(ExerciseOnGpu, EachOfTheTeachersSolutionsIsRightAtEachTimedSize) {
  const KernelFile file = referenceOf(std::make_shared<Exercise>(openExercise(GetParam())));
  const ExerciseTimes times = timeExercise(hardware, runner.devices().get("cuda:0"), file, {});
  EXPECT_TRUE(times.isAllRight());
  EXPECT_EQ(times.rows.size(), file.exercise->solutions.size());
  EXPECT_EQ(times.sizes.size(), 3);
}

INSTANTIATE_TEST_SUITE_P(Each, ExerciseOnGpu, testing::ValuesIn(builtInExercises()),
                         [](const auto& each) {
                           return QString(each.param).replace('-', '_').toStdString();
                         });

using ExerciseInWindow = RealGpu;

TEST_F(ExerciseInWindow, AnAnswerIsTimedBesideTheTeachersAndAWrongSizeGetsNoTime) {
  User user(hardware);
  user.openPage("exercises");
  user.click("begin-compaction");
  user.lab().document.draft().edit(required(starterBeside("compaction"))
                                       .replace("count[0]++", "atomicAdd(count, 1)")
                                       .replace("i < n", "i < n && n != 65536"));
  user.click("runOwn");
  user.waitUntilIdle();
  user.click("ownChart");
  const QList<TimeRow> rows = user.get<TimeChart>("exerciseBars").rows();
  ASSERT_EQ(rows.size(), 3);
  EXPECT_TRUE(rows.last().kernel);
  EXPECT_FALSE(required(user.lab().exerciseTimer.times()).rows.last().times.first());
}

}  // namespace
}  // namespace gpulab::test
