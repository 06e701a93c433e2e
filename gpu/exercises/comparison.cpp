#include "gpu/exercises/comparison.h"

#include <QRegularExpression>
#include <ranges>

#include "gpu/experiments/hash.h"

namespace gpulab {
namespace {

using compiler::ValueType;

bool isRounded(const ValueType& type) { return type.number == ValueType::Number::Floating; }

// Scales each floating-point input by 1 ± `share`, with a random sign. Returns false if there is no
// such input.
bool nudge(const AnswerKey& key, Arrays& inputs, double share, std::uint64_t seed) {
  bool hasNudged = false;
  for (const auto& [name, cells] : inputs.asKeyValueRange()) {
    const ValueType type = key.types[name];
    if (!isRounded(type)) continue;
    hasNudged = true;
    for (char* part = cells.data(); part != cells.data() + cells.size(); part += type.partBytes())
      type.write(part, type.read(part) * (mix(++seed) % 2 == 0 ? 1 - share : 1 + share));
  }
  return hasNudged;
}

struct PrintedWord {
  QString text;
  int line;
};

QList<PrintedWord> printedWords(const QByteArray& output) {
  static const QRegularExpression word(R"([-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|\p{L}+|\S)");
  QList<PrintedWord> words;
  for (int line = 0; const QString& text : QString::fromUtf8(output).split('\n')) {
    ++line;
    for (const auto& match : word.globalMatch(text)) words << PrintedWord{match.captured(), line};
  }
  return words;
}

}  // namespace

OutputComparison::OutputComparison(const CustomTask& task, const AnswerKey& key, const Case& given,
                                   const QString& name, QByteArray found)
    : type_(key.types[name]),
      tolerance_(task.tolerance),
      found_(std::move(found)),
      expected_(given.expected[name]),
      slack_(given.slack[name]) {}

long double OutputComparison::valueIn(const QByteArray& cells, qint64 number) const {
  return type_.read(cells.constData() + number * type_.partBytes());
}

long double OutputComparison::expectedAt(qint64 number) const {
  return valueIn(expected_.isEmpty() ? found_ : expected_, number);
}

long double OutputComparison::allowanceAt(qint64 number) const {
  const long double scale = std::max(1.0L, std::abs(expectedAt(number)));
  if (tolerance_ || !isRounded(type_)) return tolerance_.value_or(0) * scale;
  const int bytes = type_.partBytes();
  const long double least = scale * (bytes == 2 ? 1e-2 : bytes == 4 ? 1e-5 : 1e-13);
  return number < slack_.size()
             ? std::max(least, std::ldexp(1.0L, static_cast<qint8>(slack_[number])))
             : least;
}

Mark OutputComparison::markAt(qint64 number) const {
  const long double found = foundAt(number);
  const long double expected = expectedAt(number);
  // Written this way round, a NaN fails.
  if (found == expected ||
      (std::isfinite(expected) && std::abs(found - expected) <= allowanceAt(number)))
    return Mark::Right;
  const int bytes = type_.partBytes();
  return found_.mid(number * bytes, bytes).count(unwrittenByte) == bytes ? Mark::Unwritten
                                                                         : Mark::Wrong;
}

// A sum of n terms accumulates about √n rounding errors, each in proportion to the partial sums. We
// estimate the partial sums from the result and, since terms may cancel, from how far the result
// moves when the inputs are perturbed.
Arrays slackOf(const CustomTask& task, const AnswerKey& key, const Case& given,
               const std::function<Arrays(const Case&)>& solve) {
  constexpr int trials = 3;
  constexpr double share = 0x1p-10, margin = 4;
  const auto hasRounding = [&](const CustomTask::Array& each) {
    return isRounded(key.types[each.name]);
  };
  if (task.tolerance || !key.checker.isEmpty() || std::ranges::none_of(task.outputs, hasRounding))
    return {};

  QList<Arrays> nudgedOutputs;
  for (std::uint64_t trial = 0; trial < trials; ++trial) {
    if (Case nudged = given; nudge(key, nudged.inputs, share, trial << 32))
      nudgedOutputs << solve(nudged);
  }
  qint64 terms = 1;
  double epsilon = 0x1p-52;
  for (const CustomTask::Array& array : task.arrays()) {
    terms = std::max(terms, key.cellsOf(array, given.size));
    if (hasRounding(array) && key.types[array.name].partBytes() < 8) epsilon = 0x1p-23;
  }

  Arrays slack;
  for (const CustomTask::Array& array : task.outputs | std::views::filter(hasRounding)) {
    const ValueType type = key.types[array.name];
    const QByteArray expected = given.expected[array.name];
    QByteArrayList others;
    for (const Arrays& each : std::as_const(nudgedOutputs)) {
      if (each[array.name].size() == expected.size()) others << each[array.name];
    }
    QByteArray& powers = slack[array.name];
    for (qsizetype at = 0; at < expected.size(); at += type.partBytes()) {
      const long double value = type.read(expected.constData() + at);
      long double response = 0;
      for (const QByteArray& other : std::as_const(others))
        response = std::max(response, std::abs(type.read(other.constData() + at) - value) / share);
      const auto moved =
          static_cast<double>(std::sqrt(terms) * epsilon * (std::abs(value) + margin * response));
      powers += static_cast<char>(
          std::isnormal(moved) ? std::clamp(std::ilogb(moved) + 1, -128, 127) : -128);
    }
  }
  return slack;
}

std::optional<Finding> differenceInText(const QByteArray& found, const QByteArray& expected,
                                        std::optional<double> tolerance) {
  const auto agree = [&](const PrintedWord& actual, const PrintedWord& right) {
    static const QRegularExpression fraction("[.eE]");
    bool actualIsNumber = false;
    bool rightIsNumber = false;
    const double value = right.text.toDouble(&rightIsNumber);
    const double gap = std::abs(actual.text.toDouble(&actualIsNumber) - value);
    // A double cannot hold every large integer, so two integers are compared as text.
    const bool isWhole = !(actual.text + right.text).contains(fraction);
    return actual.text == right.text ||
           (actualIsNumber && rightIsNumber && (tolerance || !isWhole) &&
            gap <= tolerance.value_or(right.text.contains(fraction) ? 1e-4 : 0) *
                       std::max(1.0, std::abs(value)));
  };
  const QList<PrintedWord> actual = printedWords(found);
  const QList<PrintedWord> right = printedWords(expected);
  const auto [actualWord, rightWord] = std::ranges::mismatch(actual, right, agree);
  if (actualWord == actual.end() && rightWord == right.end()) return {};
  Finding finding{Cause::WrongOutput};
  if (actualWord != actual.end())
    finding.details = {{key::found, actualWord->text}, {key::outputLine, actualWord->line}};
  if (rightWord != right.end()) finding.details.set(key::expected, rightWord->text);
  return finding;
}

}  // namespace gpulab
