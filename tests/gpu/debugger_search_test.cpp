#include "gpu/required.h"
#include "tests/support/debugged.h"

namespace gpulab::test {
namespace {

using debugger::Condition;
using Searches = Debugged;

QString outcomeOfCondition(const QString& text) {
  const std::optional<Condition> condition = Condition::parse(text);
  if (!condition) return "wrong";
  const QMap<QString, Condition::Number> known{{"i", {7}}, {"p.x", {0.1F, false}}, {"s[2]", {-3}}};
  const std::optional<bool> holds = condition->holds([&](const QString& name) {
    return known.contains(name) ? std::optional(known[name]) : std::nullopt;
  });
  return !holds ? "unknown" : *holds ? "yes" : "no";
}

TEST(Conditions, FollowTheRulesOfC) {
  for (const char* text :
       {"", "i == 7", "i / 2 == 3", "i / 2.0 == 3.5", "1 + 2 * 3 == i", "9 - 1 - 1 == i",
        "-s[2] % 2", "p.x == 0.1f", "!(i < 7) && i <= 0x7", "i > 0 || other", "ｉ　＝＝　７"})
    EXPECT_EQ(outcomeOfCondition(text), "yes") << text;
  for (const char* text : {"i != 7", "other && i < 0", "false"})
    EXPECT_EQ(outcomeOfCondition(text), "no") << text;
  for (const char* text : {"other > 1", "i / 0", "i && other"})
    EXPECT_EQ(outcomeOfCondition(text), "unknown") << text;
  for (const char* text : {"i = 7", "i ==", "(i", "i)", "s[i]", "7 7", "i & 1", "f(i)"})
    EXPECT_EQ(outcomeOfCondition(text), "wrong") << text;
  EXPECT_EQ(outcomeOfCondition(QString(100'000, '(')), "wrong");
}

constexpr auto twoKernels = R"(__global__ void number(int* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[99999 - i] = i;  // reversed
}
__global__ void add(const int* in, const int* more, int* sum) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  sum[i] = in[i] + more[i];  // added
}
int main() {
  int *numbers, *more, *sum;
  cudaMalloc(&numbers, 400000);
  cudaMalloc(&more, 400000);
  cudaMalloc(&sum, 400000);
  cudaMemset(more, 0, 400000);  // memset
  number<<<1000, 100>>>(numbers);
  add<<<1000, 100>>>(numbers, more, sum);
})";

TEST_F(Searches, ABreakpointStopsInTheFirstThreadOfAnyBlockAndLaunchWhereItHolds) {
  run(twoKernels);
  const auto stop = [&](const QString& mark, const QString& condition) {
    const auto [found, moment] =
        goToBreakpoint(*log.archive, {{line(mark), *Condition::parse(condition)}}, {}, {}, {});
    if (!found) return QString("nowhere");
    const Site site = found->siteOf(moment.thread, moment.step);
    return QString("%1 %2 %3").arg(site.launch).arg(site.block.x).arg(site.thread.x);
  };
  EXPECT_EQ(stop("reversed", "i == 54321"), "0 543 21");
  EXPECT_EQ(stop("added", "blockIdx.x == 999 && threadIdx.x > 97"), "1 999 98");
  EXPECT_EQ(stop("added", ""), "1 0 0");
  EXPECT_EQ(stop("added", "i < 0"), "nowhere");
  EXPECT_EQ(stop("memset", ""), "nowhere");
}

TEST_F(Searches, AnElementLeadsToItsWriterInAnEarlierLaunchACallOrALaterBlock) {
  run(twoKernels);
  open({.launch = 1});
  const auto ask = [&](const QString& name, int element) {
    return findWriter(*log.archive, recording, 0, array(name), element, {});
  };
  const auto siteOf = [](const debugger::Writer& writer) {
    const Site site =
        writer.thread.recording->siteOf(writer.thread.moment.thread, writer.thread.moment.step);
    return std::tuple(site.launch, site.block.x, site.thread.x, site.line);
  };
  EXPECT_EQ(siteOf(ask("in", 5)), std::tuple(0, 999, 94, line("reversed").line));
  EXPECT_EQ(siteOf(ask("sum", 777)), std::tuple(1, 7, 77, line("added").line));

  const debugger::Writer ofMemset = ask("more", 5);
  EXPECT_FALSE(ofMemset.thread.recording);
  const auto& write = required(ofMemset.host);
  EXPECT_EQ(std::pair(write.call, write.where), std::pair(QString("cudaMemset"), line("memset")));
}

TEST_F(Searches, AKernelIsNotBlamedForWhatTheHostWroteIntoManagedMemory) {
  run(R"(__global__ void next(int* a) { a[threadIdx.x] += 1; }
int main() {
  int* a;
  cudaMallocManaged(&a, 8);
  a[0] = a[1] = 0;
  next<<<1, 2>>>(a);
  cudaDeviceSynchronize();
  a[1] = 50;
  next<<<1, 2>>>(a);
  cudaDeviceSynchronize();
})");
  open({.launch = 1});
  EXPECT_FALSE(findWriter(*log.archive, recording, -1, array("a"), 0, {}).isHostCode);
  EXPECT_TRUE(findWriter(*log.archive, recording, -1, array("a"), 1, {}).isHostCode);
}

}  // namespace
}  // namespace gpulab::test
