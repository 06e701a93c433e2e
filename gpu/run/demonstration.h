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
    bool isDefined = true;  // If not, only the number of its values counts.
    int columns = 0;        // Of a matrix.
  };

  QStringList sourceLines() const;

  // At most 16 blocks and 128 threads, so that one recording holds them all. That takes a few
  // milliseconds, which lets a diagram follow a slider without the worker.
  std::shared_ptr<const debugger::Recording> record() const;

  QString kernel;  // Its file's name, without the ending.
  Launch launch;
  QList<Array> arrays{};  // The kernel's arguments: these, and then the numbers.
  QList<int> numbers{};
};

}  // namespace gpulab
