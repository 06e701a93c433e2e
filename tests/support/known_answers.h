// Independently known answers and edge-case sizes for the experiments, to run on any device.
#pragma once

#include "gpu/run/obstacle.h"
#include "gpu/run/simulate.h"
#include "tests/support/helpers.h"

namespace gpulab::test {

struct KnownAnswer {
  QString experiment;
  Parameters typed;
  QString answer;
  // The launch expected of the largest-divisor variant.
  std::optional<std::pair<int, int>> blockAndGrid{};
};

// The counts agree with primecount, and the draws with GAP 4.12.
inline std::vector<KnownAnswer> knownAnswers() {
  const auto rough = [](const char* first, const char* count, const char* bound,
                        const char* answer) {
    return KnownAnswer{"rough", {{"first", first}, {"count", count}, {"bound", bound}}, answer};
  };
  const auto random = [](const char* seed, const char* limit, const char* skip,
                         const char* answer) {
    return KnownAnswer{
        "random", {{"seed", seed}, {"limit", limit}, {"skip", skip}, {"count", "5000"}}, answer};
  };
  const auto sum = [](const char* items, const char* capacity, const char* answer, int block,
                      int grid) {
    return KnownAnswer{
        "workgroup", {{"items", items}, {"capacity", capacity}}, answer, {{block, grid}}};
  };
  return {rough("100000000", "10000000", "113", "1157751"),
          rough("7000000000", "100000000", "113", "11579562"),
          rough("8000000000", "100000000", "113", "11579542"),
          rough("9000000000", "100000000", "113", "11579520"),
          rough("1", "1000000000000", "113", "115794748299"),
          rough("1", "1000", "113", "140"),
          rough("1", "1000", "114", "139"),
          rough("4294960000", "20000", "113", "2327"),
          random("1", "100", "0", "95 75 62 34 6 35 92 93 61 11 48 11"),
          random("268435457", "100", "0", "95 75 62 34 6 35 92 93 61 11 48 11"),
          random("42", "6", "0", "0 3 0 3 4 2 1 1 2 5 1 2"),
          random("2026", "1000", "10000000", "218 627 901 512 705 161 590 138 766 767 422 209"),
          sum("1000", "256", "499500", 250, 4),
          sum("1009", "256", "499536", 1, 1009),
          sum("16777214", "1024", "8380134291", 94, 178481)};
}

constexpr auto stuckDraws = "95 60 25 90 54 19 84 49 14 78 43 8";

// Requests whose sizes and limits exercise the kernels' edge cases.
inline std::vector<Request> awkwardRequests() {
  std::vector<Request> requests;
  for (const auto& [first, count, bound] : {std::array{"1", "1", "2"},
                                            {"2", "1", "113"},
                                            {"1", "997", "3"},
                                            {"7", "1001", "4"},
                                            {"5", "1003", "6"},
                                            {"30", "2000", "8"},
                                            {"122000", "1900", "113"},
                                            {"999999999999999001", "1000", "1000"}})
    requests.push_back(requestFor("rough", {{"first", first}, {"count", count}, {"bound", bound}}));
  for (const auto& [seed, limit, count, skip] : {std::array{"0", "1", "1", "0"},
                                                 {"268435455", "268435456", "33", "54"},
                                                 {"7", "3", "257", "14431"},
                                                 {"9", "1000003", "15001", "1e18"}})
    requests.push_back(
        requestFor("random", {{"seed", seed}, {"limit", limit}, {"count", count}, {"skip", skip}}));
  for (const auto& [items, capacity] :
       {std::array{"1", "1"}, {"3", "1"}, {"3", "256"}, {"4099", "33"}, {"9999", "256"}})
    requests.push_back(requestFor("workgroup", {{"items", items}, {"capacity", capacity}}));
  for (const auto& [width, height] : {std::array{1, 1}, {2, 67}, {131, 3}, {132, 37}, {33, 9}})
    requests.push_back(requestFor("convolution", sides(width, height)));
  for (const auto& [count, data] :
       {std::array{"1", "uniform"}, {"15", "equal"}, {"4099", "skewed"}, {"40007", "uniform"}})
    requests.push_back(requestFor("histogram", {{"count", count}, {"data", data}}));
  for (const char* count : {"1", "2", "257", "16384", "66001"})
    requests.push_back(requestFor("scan", {{"count", count}}));
  return requests;
}

// Keeps only the variants that run on this device itself, and finish within seconds.
inline Request onlyOn(const DeviceInfo& device, Request request) {
  const Experiment& experiment = experimentNamed(request.experiment);
  request.device = device.id;
  request.variants.removeIf([&](const QString& id) {
    const Variant& variant = experiment.variant(id);
    if ((variant.role == Role::Cpu) != (device.kind == DeviceKind::Cpu) ||
        obstacle(variant, device))
      return true;
    if (device.kind == DeviceKind::Simulator)
      return sizeThatFits(experiment, request.parameters, {&variant}) != request.parameters;
    const bool lone = id == "one-thread" && experiment.work(request.parameters) > 1e6;
    return lone || takesMinutes(experiment, request.parameters, variant, device.computeUnits);
  });
  return request;
}

inline void expectAllVerified(const Report& report) {
  EXPECT_FALSE(report.results.isEmpty());
  for (const Result& result : report.results) {
    EXPECT_EQ(result.status, Status::Ok)
        << (result.variant + " at " + report.parameters.values().join(' ')).toStdString();
  }
}

// Returns how many results had a known answer to give.
inline int expectKnownAnswers(Runner& runner, const DeviceInfo& device) {
  int compared = 0;
  for (const auto& [experiment, typed, answer, blockAndGrid] : knownAnswers()) {
    const Report report = runner.run(onlyOn(device, requestFor(experiment, typed)));
    if (report.results.isEmpty()) continue;  // Every variant is too slow on this device.
    expectAllVerified(report);
    for (const Result& result : report.results) {
      if (QStringList{"streams", "curand", "copy"}.contains(result.variant)) continue;
      EXPECT_EQ(result.answer, answer) << result.variant.toStdString();
      ++compared;
    }
    if (const Result* divided = report.find("largest-divisor")) {
      const Launch launch = divided->execution.launch.value_or(Launch{});
      EXPECT_EQ(std::pair(launch.block.x, launch.grid.x), blockAndGrid);
    }
  }
  return compared;
}

}  // namespace gpulab::test
