#pragma once

#include "gpu/exercises/answer_key.h"
#include "gpu/experiments/tile.h"
#include "gpu/simulator/finding.h"

// Holding an answer against the reference's.
namespace gpulab {

// One output of one case. Until the expected cells are known, any number passes.
class OutputComparison {
 public:
  OutputComparison(const CustomTask& task, const AnswerKey& key, const Case& given,
                   const QString& name, QByteArray found);

  // A vector has several numbers in each cell, and a structure none.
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

// Word by word, and numbers within the tolerance. Nothing if they agree.
std::optional<Finding> differenceInText(const QByteArray& found, const QByteArray& expected,
                                        std::optional<double> tolerance);

}  // namespace gpulab
