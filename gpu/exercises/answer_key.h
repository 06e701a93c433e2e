// An exercise's answer key: the inputs, expected outputs and reference costs of each test case, and
// the packed form in which a student's copy carries them.
#pragma once

#include "gpu/exercises/exercise.h"

namespace gpulab {

// The raw little-endian contents of each array, by the array's name.
using Arrays = QMap<QString, QByteArray>;
// What a run cost, keyed by the names of an exercise's limits, plus "launches" and
// "atomic_sectors".
using Costs = QMap<QString, qint64>;

// One test case: a size of the exercise, its inputs, and the reference solution's results for them.
struct Case {
  Parameters size{};
  bool isHidden = false;
  double points = 1;
  Arrays inputs{}, expected{};
  // Rounding tolerances: for each floating-point output value, one signed byte e that allows an
  // error of 2^e.
  Arrays slack{};
  Costs costs{};
};

// All that is needed to judge an answer to an exercise. It never reaches the answer's process.
struct AnswerKey {
  // The name that a whole program's standard output has among its outputs.
  static constexpr auto printed = "output";

  // Reads the key that is embedded in a student's copy. Throws Error.
  static AnswerKey storedIn(const Exercise& exercise);
  // Encodes as CBOR what a student's copy needs besides the expected outputs. Empty if it needs
  // nothing more.
  QByteArray packed(const Exercise& exercise) const;

  qint64 cellsOf(const CustomTask::Array& array, const Parameters& size) const;
  qint64 bytesOf(const CustomTask::Array& array, const Parameters& size) const {
    return cellsOf(array, size) * types[array.name].bytes;
  }
  // Fills each input with random values from its declared range (`from A to B`), or with zeroes if
  // it has no range.
  Arrays seededInputs(const CustomTask& task, const Parameters& size, qint64 seed) const;
  // What an array holds when a solution starts.
  QByteArray contentsOf(const CustomTask& task, const CustomTask::Array& array,
                        const Case& given) const;

  compiler::Signature signature{};             // Typedefs are resolved to their real types.
  QMap<QString, compiler::ValueType> types{};  // By parameter or array name.
  QList<Case> cases{};
  QString checker{}, checkerSource{};
};

// The fill byte for outputs that do not start at zero. 0xFF would not do: an unwritten int would
// read as -1, which is often a correct answer.
constexpr char unwrittenByte = '\xA5';

}  // namespace gpulab
