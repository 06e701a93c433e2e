#pragma once

#include "gpu/exercises/exercise.h"

namespace gpulab {

// Little-endian cells, by the array's name.
using Arrays = QMap<QString, QByteArray>;
// By the names of an exercise's limits, and "launches" and "atomic_sectors".
using Costs = QMap<QString, qint64>;

// One size of an exercise, with its inputs and what the reference made of them.
struct Case {
  Parameters size{};
  bool isHidden = false;
  double points = 1;
  Arrays inputs{}, expected{};
  // For each number of a floating output, the power of two by which rounding may move it.
  Arrays slack{};
  Costs costs{};
};

// All that is needed to judge an answer to an exercise. It never reaches the answer's process.
struct AnswerKey {
  // The name that a whole program's standard output has among its outputs.
  static constexpr auto printed = "output";

  // Of a student's copy. Throws Error.
  static AnswerKey storedIn(const Exercise& exercise);
  // What a student's copy needs beside the outputs. Empty if that is nothing.
  QByteArray packed(const Exercise& exercise) const;

  qint64 cellsOf(const CustomTask::Array& array, const Parameters& size) const;
  qint64 bytesOf(const CustomTask::Array& array, const Parameters& size) const {
    return cellsOf(array, size) * types[array.name].bytes;
  }
  // The inputs as their `from` and `to` make them, and zeroes where there are none.
  Arrays seededInputs(const CustomTask& task, const Parameters& size, qint64 seed) const;
  // What an array holds when a solution starts.
  QByteArray contentsOf(const CustomTask& task, const CustomTask::Array& array,
                        const Case& given) const;

  compiler::Signature signature{};             // With the real types, where the text has typedefs.
  QMap<QString, compiler::ValueType> types{};  // Of each parameter and array.
  QList<Case> cases{};
  QString checker{}, checkerSource{};
};

// Fills an output that does not start at zero. All ones would pass for the -1 of many answers.
constexpr char unwrittenByte = '\xA5';

}  // namespace gpulab
