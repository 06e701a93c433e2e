#include "gpu/experiments/primes.h"
#include "gpu/experiments/random/generator.h"
#include "gpu/experiments/random/statistics.h"
#include "gpu/experiments/rough/reference.h"
#include "gpu/experiments/rough/typed_number.h"
#include "gpu/experiments/workgroup/groups.h"
#include "gpu/required.h"
#include "gpu/results/recordings.h"
#include "gpu/results/report_json.h"
#include "gpu/run/tracing.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/known_answers.h"

namespace gpulab::test {
namespace {

// The experiments rough, random and workgroup.
class Numbers : public testing::Test {
 protected:
  Result simulate(const QString& experiment, const Parameters& typed, const QString& variant) {
    return runner.run(requestFor(experiment, typed, {variant}, "sim")).results.at(0);
  }

  NoGpu hardware;
  Runner runner{hardware, quick};
};

TEST_F(Numbers, TheCpuGivesTheKnownAnswers) {
  EXPECT_GE(expectKnownAnswers(runner, runner.devices().get("cpu")), 34);
}

TEST_F(Numbers, TheSimulatorGivesTheKnownAnswers) {
  EXPECT_GE(expectKnownAnswers(runner, runner.devices().get("sim")), 34);
}

TEST_F(Numbers, TheRecordingsHoldTheKnownAnswers) {
  int compared = 0;
  for (const KnownAnswer& known : knownAnswers()) {
    Parameters typed = known.typed;
    if (known.experiment == "random") typed.remove("count");
    const auto report = recordings::find(experimentNamed(known.experiment),
                                         requestFor(known.experiment, typed).parameters);
    for (const char* variant : {"bit-sieve", "jump-ahead", "grid-stride"}) {
      if (!report || !report->find(variant)) continue;
      EXPECT_EQ(report->find(variant)->answer, known.answer);
      ++compared;
    }
  }
  EXPECT_EQ(compared, 12);
}

TEST_F(Numbers, EveryVariantIsRightAtTheEdges) {
  for (const Request& request : awkwardRequests()) {
    for (const char* device : {"cpu", "sim"})
      expectAllVerified(runner.run(onlyOn(runner.devices().get(device), request)));
  }
  expectAllVerified(runner.run(
      onlyOn(runner.devices().get("cpu"), requestFor("random", {{"count", "1000003"}}))));
}

TEST_F(Numbers, TheDebugBuildsHaveNoFaults) {
  for (const char* id : {"rough", "random", "workgroup"}) {
    const Experiment& experiment = experimentNamed(id);
    const auto instance = experiment.prepare(requestFor(id, experiment.checkAt).parameters, {});
    for (const Variant& variant : experiment.variants) {
      if (variant.role != Role::Kernel || !canTrace(variant)) continue;
      const Simulation run = gpulab::simulate(*instance, variant, {sim::Build::Debug});
      EXPECT_TRUE(run.verdict.right() && run.log.findings.isEmpty()) << variant.id.toStdString();
    }
  }
}

TEST_F(Numbers, AWrongTotalIsCaughtAndNamed) {
  const Experiment& experiment = experimentNamed("workgroup");
  const auto instance = experiment.prepare(experiment.valuesOf("small"), {});
  const Variant& variant = experiment.variant("cpu-serial");
  instance->runOnCpu(variant, {});
  instance->output(variant)[4] = std::byte{1};
  const Verdict verdict = instance->check(variant, {});
  EXPECT_FALSE(verdict.right());
  EXPECT_EQ(verdict.answer + " " + verdict.expectedAnswer, "4295466796 499500");
}

TEST_F(Numbers, BadInputNamesTheFieldAndTheLimit) {
  const auto problem = [this](const QString& id, const Parameters& typed) {
    const Details details = problemOf([&] { runner.run(requestFor(id, typed)); }).details;
    return details.get(key::field) + " " + QString::number(details.get(key::maximum));
  };
  EXPECT_EQ(problem("rough", {{"count", "0"}}), "count 1000000000000000000");
  EXPECT_EQ(problem("rough", {{"first", "1e18"}, {"count", "2"}}), "count 1");
  EXPECT_EQ(problem("rough", {{"bound", "1001"}}), "bound 1000");
  EXPECT_EQ(problem("random", {{"limit", "0"}}), "limit 268435456");
  EXPECT_EQ(problem("random", {{"limit", "268435457"}}), "limit 268435456");
  EXPECT_EQ(problem("workgroup", {{"capacity", "1025"}}), "capacity 1024");
}

TEST(SmallGroups, AreNamedForEveryExperimentThatSetsThem) {
  FakeHardware hardware;
  hardware.gpu.largestGroup = 128;
  for (const auto& [id, field] :
       {std::pair("matmul", "tile"), {"transpose", "block_width"}, {"workgroup", "capacity"}}) {
    const Request request = requestFor(id, {});
    EXPECT_EQ(problemOf([&] { Runner(hardware).run(request); }),
              (Problem{Code::GroupTooLarge,
                       {{key::field, field}, {key::threads, 256}, {key::maximum, 128}}}));
  }
}

TEST_F(Numbers, RoughNeedsNoMoreMemoryForALongerRange) {
  const Experiment& rough = experimentNamed("rough");
  const auto bytes = [&](const char* count) {
    const auto instance =
        rough.prepare(requestFor("rough", {{"first", "1"}, {"count", count}}).parameters, {});
    std::size_t sum = 0;
    for (const Variant& variant : rough.variants) {
      for (const Matrix& input : instance->inputs(variant, {})) sum += input.bytes().size();
      sum += instance->output(variant).size();
    }
    return sum;
  };
  EXPECT_EQ(bytes("1e18"), bytes("10"));
}

TEST_F(Numbers, LegendreIsSkippedWhereItExplodesEvenWhenNamed) {
  Request request = requestFor("rough", {{"first", "1e17"}, {"count", "1e6"}, {"bound", "1000"}},
                               {"cpu-sieve", "cpu-legendre"});
  request.runSlow = true;
  const Report report = runner.run(request);
  EXPECT_TRUE(report.find("cpu-sieve")->timed());
  EXPECT_EQ(report.find("cpu-legendre")->reason, (Problem{Code::TooSlow, {{key::explodes, true}}}));
  EXPECT_TRUE(runner.run(requestFor("rough", {{"first", "1"}, {"count", "1e18"}}))
                  .find("cpu-legendre")
                  ->timed());
}

TEST(RoughReference, AgreesWithTheDefinition) {
  for (const int bound : {2, 3, 14, 18, 200, 1000}) {
    const std::vector<int> primes = primesBelow(bound);
    for (const qint64 first : {qint64{1}, qint64{30029}, qint64{999'999'999'999'990'000}}) {
      qint64 found = 0;
      for (qint64 n = first; n < first + 5000; ++n)
        found += std::ranges::none_of(primes, [n](int prime) { return n % prime == 0; });
      EXPECT_EQ(rough::referenceCount(first, 5000, primes, {}), found);
    }
  }
}

TEST(TypedNumbers, TelephoneNumbersLoseTheirPrefixes) {
  for (const QString typed :
       {"080-1234-5678", "08012345678", "０８０ー１２３４ー５６７８", "+81 80 1234 5678",
        "+81 (0)80-1234-5678", "8,012,345,678", "\u202A080 1234 5678\u202C", "080.1234.5678"})
    EXPECT_EQ(rough::readTypedNumber(typed), 8012345678) << typed.toStdString();
  for (const QString typed :
       {"+7 912 345-67-89", "+79123456789", "8 (912) 345–67–89", "8 912 345 67 89"})
    EXPECT_EQ(rough::readTypedNumber(typed), 9123456789) << typed.toStdString();
  EXPECT_EQ(rough::readTypedNumber("89 123 456 789"), 89123456789);
  for (const QString typed :
       {"", "0", "-5", "abc", "+7 912 345", "080-1234", "+44 20 7946 0958", "2e18"})
    EXPECT_EQ(rough::readTypedNumber(typed), std::nullopt) << typed.toStdString();
}

TEST(Generator, AJumpEqualsThatManySteps) {
  const random::Generator start(2026);
  random::Generator stepped = start;
  for (int steps = 0; steps < 300; ++steps, stepped.step()) {
    const random::Generator ahead = random::jumped(start, steps);
    ASSERT_EQ(std::pair(ahead.x, ahead.p), std::pair(stepped.x, stepped.p)) << steps;
  }
  constexpr qint64 far = 400'000'000'000'000'001;
  EXPECT_EQ(random::jumped(random::jumped(start, far), far).x, random::jumped(start, 2 * far).x);
}

TEST_F(Numbers, TheMistakesAreWrongAndTheStatisticsSayHow) {
  const auto statisticsOf = [](const Result& result) {
    return random::Statistics::fromMap(result.statistics);
  };
  const Result stuck = simulate("random", {}, "stuck-index");
  EXPECT_EQ(std::pair(stuck.status, stuck.answer), std::pair(Status::Wrong, QString(stuckDraws)));
  EXPECT_TRUE(statisticsOf(stuck).tooEven());
  EXPECT_EQ(simulate("random", {{"skip", "9"}, {"count", "3"}}, "stuck-index").answer, "78 43 8");

  const Result same = simulate("random", {}, "same-seed");
  EXPECT_EQ(same.status, Status::Wrong);
  EXPECT_TRUE(statisticsOf(same).tooUneven());
  EXPECT_GT(statisticsOf(same).serialCorrelation, 0.9);

  for (const char* variant : {"streams", "jump-ahead"}) {
    const random::Statistics good = statisticsOf(simulate("random", {}, variant));
    EXPECT_FALSE(good.tooEven() || good.tooUneven());
    EXPECT_NEAR(required(good.serialCorrelation), 0, 0.01);
    EXPECT_NEAR(required(good.pi), 3.14, 0.03);
  }
}

TEST(Statistics, FollowTheirDefinitions) {
  EXPECT_NEAR(random::chiSquareDistribution(3.841, 1), 0.95, 1e-4);
  EXPECT_NEAR(random::chiSquareDistribution(69.230, 99), 0.01, 1e-4);
  EXPECT_EQ(random::chiSquareDistribution(0, 5), 0);
  const std::array values{0, 1, 0, 1, 0, 1, 0, 1, 1, 1};
  const auto found = random::Statistics::of(values, 2, {});
  EXPECT_EQ(found.observed, (QList<double>{4, 6}));
  EXPECT_DOUBLE_EQ(required(found.chiSquare), 0.4);
  EXPECT_NEAR(required(found.serialCorrelation), -2.0 / 3, 1e-12);
  EXPECT_DOUBLE_EQ(required(found.pi), 3.2);
  EXPECT_FALSE(random::Statistics::of(values, 1, {}).chiSquare);
}

TEST(Statistics, AnEvenSplitOfFewValuesIsNotSuspect) {
  const std::array values{0, 1, 1, 0, 0, 0, 1, 0, 1, 1};
  EXPECT_FALSE(random::Statistics::of(values, 2, {}).tooEven());
}

TEST_F(Numbers, AGroupPastTheLimitIsNotWatched) {
  const Parameters values =
      requestFor("workgroup", {{"items", "9"}, {"capacity", "1e9"}}).parameters;
  EXPECT_EQ(required(Runner::run(SimulationRequest{.experiment = "workgroup",
                                                   .parameters = values,
                                                   .variants = {"padded"},
                                                   .traced = true})
                         .problem)
                .code,
            Code::GroupTooLarge);
}

TEST_F(Numbers, StatisticsAndSharedBytesSurviveSaving) {
  for (const char* id : {"random", "workgroup"}) {
    const Report report = runner.run(requestFor(id, experimentNamed(id).checkAt, {}, "sim"));
    EXPECT_EQ(reportFromJson(toJson(report)), report);
  }
}

TEST(Groups, FillAnH100ByItsLimits) {
  EXPECT_EQ(workgroup::largestDivisor(16777213, 256), 1);
  EXPECT_EQ(workgroup::largestDivisor(16777214, 1024), 94);
  EXPECT_EQ(workgroup::largestDivisor(1009, 1024), 1009);
  const DeviceInfo h100 = sim::describe();
  EXPECT_EQ(workgroup::Occupancy(1, h100).busyLanes, 1.0 / 64);
  EXPECT_EQ(workgroup::Occupancy(256, h100).groupsPerWave, 8 * 132);
  EXPECT_EQ(workgroup::Occupancy(768, h100).busyLanes, 0.75);
}

}  // namespace
}  // namespace gpulab::test
