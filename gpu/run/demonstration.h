// The tiny launches behind the live diagrams: a kernel of gpu/run/demonstrations, run in the
// simulator and recorded line by line.
#pragma once

#include <QStringList>

#include "gpu/debugger/recording.h"

namespace gpulab {

struct Demonstration {
  struct Array {
    QString name;
    std::vector<int> values;
    // If false, the array is left uninitialised and `values` gives only its length.
    bool isDefined = true;
    int columns = 0;  // The row length of a matrix; 0 for a 1D array.
  };

  QStringList sourceLines() const;

  // Simulates the launch, which may have at most 16 blocks and 128 threads so that one recording
  // holds them all. It takes a few milliseconds, so a diagram can follow a slider without the
  // worker thread.
  std::shared_ptr<const debugger::Recording> record() const;

  QString kernel;  // The source file's name, without ".cu".
  Launch launch;
  QList<Array> arrays{};  // The kernel's arguments: these, and then the numbers.
  QList<int> numbers{};
};

}  // namespace gpulab
