// Draws a puzzle's small arrays: its inputs, and the expected output beside the student's own.
#pragma once

#include <QWidget>

#include "ui/diagrams/live/canvas.h"

namespace gpulab {

class Puzzle;

class PuzzlePicture : public QWidget {
 public:
  struct Array {
    QString title;
    int columns;
    QStringList values{};
    QList<Emphasis> emphases{};
  };

  explicit PuzzlePicture(const Puzzle& puzzle);

  // The inputs, then the expected output, then the student's. Empty until the puzzle is ready.
  QList<Array> arrays() const;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const Puzzle& puzzle_;
};

}  // namespace gpulab
