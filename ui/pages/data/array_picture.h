// The Data page for an exercise, or for an experiment that has no picture of its own: the input
// arrays and the output as heat maps. A one-dimensional array is wrapped into rows.
#pragma once

#include "gpu/required.h"
#include "ui/pages/data/matrix_view.h"
#include "ui/pages/data/picture.h"

namespace gpulab {

class ArrayPicture : public Picture {
 public:
  explicit ArrayPicture(Lab& lab);

  void present(const Result* result) override;
  bool isWrong(const Result& result) const override;
  QString rightHeadline(const Result& result) const override;
  QString checked(const Result& result) const override;
  QStringList remarks(const Result& result) const override {
    return legendOf(required(result.output));
  }
  bool zooms() const override { return true; }
  void zoomBy(double factor) override;

 private:
  void add(const Tile& tile);

  QHBoxLayout* row_ = makeRow({}, 16);
  QLabel* readout_ = makeLabel("muted", "exerciseReadout");

  QList<Figure*> figures_;
  QList<MatrixView*> views_;
};

}  // namespace gpulab
