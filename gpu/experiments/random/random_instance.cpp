#include "gpu/experiments/random/random_instance.h"

#include "gpu/experiments/cell_check.h"
#include "gpu/experiments/random/statistics.h"

namespace gpulab::random {
namespace {

Sequence sequenceOf(const Variant& variant) {
  if (variant.role == Role::Library) return Sequence::Philox;
  return variant.id == "streams" || variant.id == "same-seed" ? Sequence::Streams : Sequence::Gap;
}

// The state of the stuck-index mistake after the skip. Its index never advances, so every draw adds
// x[21] to x[45].
Generator stuckAfterSkipping(const DrawRequest& order) {
  Generator stuck(order.seed);
  stuck.x[45] = (stuck.x[45] + static_cast<std::uint32_t>(order.skip) * stuck.x[21]) % modulus;
  return stuck;
}

QString firstTwelve(const cpu::HostArray<int>& values) {
  QStringList shown;
  for (int i = 0; i < std::min<qint64>(12, values.size()); ++i) shown << QString::number(values[i]);
  return shown.join(' ');
}

}  // namespace

RandomInstance::RandomInstance(const Parameters& values)
    : order_{static_cast<int>(values["seed"].toLongLong() % modulus), values["limit"].toInt(),
             values["count"].toInt(), values["skip"].toLongLong()},
      start_(jumped(Generator(order_.seed), order_.skip)),
      given_(start_),
      out_(order_.count),
      expected_(order_.count) {}

std::vector<Matrix> RandomInstance::inputs(const Variant& variant, const Stop&) {
  if (sequenceOf(variant) != Sequence::Gap) return {};
  given_ = variant.id == "stuck-index" ? stuckAfterSkipping(order_) : start_;
  if (variant.id != "jump-ahead") {
    const auto state = [this](const char* id) {
      return Matrix{id, 1, stateWords + 1, CellType::Int, &given_, Layout::List};
    };
    return {state("state"), state("seeded")};
  }
  for (std::uint32_t& word : window_) word = given_.step();
  Polynomial power = powerOfT(1);
  for (Polynomial& each : powers_) each = std::exchange(power, product(power, power));
  return {listOf("window", std::span(window_)),
          {"powers", static_cast<int>(powers_.size()), stateWords, CellType::Int, powers_.data()}};
}

Execution RandomInstance::runOnCpu(const Variant& variant, const Stop& stop) {
  return stepOf(ladder(), variant).onCpu({start_, out_.data(), order_.count, order_.limit, stop});
}

Execution RandomInstance::runOnDevice(const Variant& variant, const DeviceData& data,
                                      const Stop& stop) {
  return stepOf(ladder(), variant).onGpu({data, order_, variant.source, stop});
}

std::vector<Argument> RandomInstance::arguments(const DeviceData& data) const {
  return {data.inputs[0], data.output, order_.count, order_.limit};
}

Verdict RandomInstance::check(const Variant& variant, const Stop& stop) {
  const Sequence sequence = sequenceOf(variant);
  if (std::exchange(expectedSequence_, {}) != sequence)
    writeSequence(sequence, order_, expected_.data(), stop);
  expectedSequence_ = sequence;

  Verdict verdict = checkCells(order_.count, stop, [&](int at) {
    if (sequence == Sequence::Philox) out_[at] = fromPhilox(out_[at], order_.limit);
    return markOfInt(out_[at], expected_[at]);
  });
  right_ = verdict.right();
  verdict.answer = firstTwelve(out_);
  verdict.expectedAnswer = firstTwelve(expected_);
  verdict.statistics = Statistics::of(out_.cells(), order_.limit, stop).toMap();
  return verdict;
}

Matrix RandomInstance::outputMatrix() const {
  Matrix matrix = listOf("out", out_.cells());
  if (right_) return matrix;
  matrix.markAt = [this](int, int at) { return markOfInt(out_[at], expected_[at]); };
  matrix.expectedAt = [this](int, int at) { return expected_[at]; };
  return matrix;
}

}  // namespace gpulab::random
