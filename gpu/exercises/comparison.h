// Compares an answer's output with the reference solution's: arrays number by number, within a
// rounding tolerance, and printed text word by word.
#pragma once

#include "gpu/exercises/answer_key.h"
#include "gpu/experiments/tile.h"
#include "gpu/simulator/finding.h"

namespace gpulab {

// Compares one output array of one case. While the case has no expected values yet, anything but
// NaN passes.
class OutputComparison {
 public:
  OutputComparison(const CustomTask& task, const AnswerKey& key, const Case& given,
                   const QString& name, QByteArray found);

  // The number of scalars to compare. A vector type such as float4 has several in each cell; a
  // struct has none that we can read.
  qint64 numbers() const { return type_.isNumber() ? found_.size() / type_.partBytes() : 0; }
  long double foundAt(qint64 number) const { return valueIn(found_, number); }
  long double expectedAt(qint64 number) const;
  Mark markAt(qint64 number) const;

 private:
  long double valueIn(const QByteArray& cells, qint64 number) const;
  long double allowanceAt(qint64 number) const;

  compiler::ValueType type_;
  std::optional<double> tolerance_;
  QByteArray found_, expected_, slack_;
};

// How far the rounding of any valid order of operations may move each floating output. `solve`
// runs the reference, here on inputs that are nudged to see how much each cell depends on them.
Arrays slackOf(const CustomTask& task, const AnswerKey& key, const Case& given,
               const std::function<Arrays(const Case&)>& solve);

// Returns the first difference between two printed outputs, or nothing if they agree. They are
// compared word by word, and numbers may differ within the tolerance.
std::optional<Finding> differenceInText(const QByteArray& found, const QByteArray& expected,
                                        std::optional<double> tolerance);

}  // namespace gpulab
