#include "ui/pages/data/convolution_picture.h"

#include "gpu/experiments/convolution/ladder.h"
#include "ui/pages/data/matrix_bar.h"
#include "ui/state/lab.h"
#include "ui/text/tr.h"

namespace gpulab {

ConvolutionPicture::ConvolutionPicture(Lab& lab)
    : MatrixPicture(lab), in_(addMatrix("in")), bar_(new MatrixBar(lab)) {
  addSign("∗");
  addMatrix("filter", 1);
  addSign("=");
  out_ = addMatrix("out");
  addBelow(makeRow({bar_}));
  for (const auto& [first, second] : {std::pair(in_, out_), std::pair(out_, in_)}) {
    first->showAsPicture();
    connect(first, &MatrixView::cellHovered, this, &ConvolutionPicture::highlightLinkedCells);
    connect(first, &MatrixView::movedByUser, this, [leader = first, follower = second] {
      follower->setZoomAndCentre(leader->viewport().zoom(), leader->viewport().centre());
    });
  }
}

QString ConvolutionPicture::rightHeadline(const Result& result) const {
  return unlessPlainCopy(result,
                         Tr::tr("Each pixel has become a weighted sum of the 25 around it"));
}

void ConvolutionPicture::zoomBy(double factor) {
  for (MatrixView* view : {in_, out_}) view->zoomBy(factor);
}

QString ConvolutionPicture::titleOf(const QString& id) const {
  return id == "in" ? Tr::tr("Before") : id == "out" ? Tr::tr("After") : translated("Filter");
}

QString ConvolutionPicture::hint() const {
  return Tr::tr(
      "Point at a pixel to see those that it is made from. Scroll to zoom, drag to move.");
}

void ConvolutionPicture::afterPresent(const Result* result) { bar_->offer(result); }

void ConvolutionPicture::highlightLinkedCells(std::optional<QPoint> pixel) {
  constexpr int reach = convolution::radius;
  const QRect pixelRect = pixel ? QRect(*pixel, QSize(1, 1)) : QRect();
  in_->highlight(pixel ? pixelRect.adjusted(-reach, -reach, reach, reach) : pixelRect);
  out_->highlight(pixelRect);
  setReadout(pixel ? cellText("in", *pixel) + "   →   " + cellText("out", *pixel) : QString());
}

}  // namespace gpulab
