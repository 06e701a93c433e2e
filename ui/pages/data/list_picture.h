// The Data page for the histogram and scan experiments: the start of the input as bars, and the
// output as bars below it.
#pragma once

#include "gpu/required.h"
#include "ui/pages/data/bar_view.h"
#include "ui/pages/data/picture.h"

namespace gpulab {

class ListPicture : public Picture {
 public:
  QString checked(const Result& result) const override;
  QStringList remarks(const Result& result) const override {
    return legendOf(required(result.output));
  }

 protected:
  ListPicture(Lab& lab, const QString& name);

  // Every `labelStep`-th bar gets its index below it.
  static void draw(BarView& view, const Tile& list, qsizetype count, int labelStep);

  BarView* input_ = new BarView;
  BarView* output_ = new BarView;
  Figure* above_ = new Figure(input_, "listInput");
  Figure* below_ = new Figure(output_, "listOutput");
};

class HistogramPicture : public ListPicture {
 public:
  explicit HistogramPicture(Lab& lab) : ListPicture(lab, "bins") {}
  void present(const Result* result) override;
  QString rightHeadline(const Result& result) const override;
  QString wrongHeadline(const Result& result) const override;
};

class ScanPicture : public ListPicture {
 public:
  explicit ScanPicture(Lab& lab) : ListPicture(lab, "sums") {}
  void present(const Result* result) override;
  QString rightHeadline(const Result& result) const override;
};

}  // namespace gpulab
