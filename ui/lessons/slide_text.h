// A widget that draws a SlideDocument at the requested font size, or smaller if it would not fit.
#pragma once

#include <QWidget>

#include "ui/lessons/slide_document.h"

namespace gpulab {

class SlideText : public QWidget {
 public:
  using Content = SlideDocument::Content;

  // Lays the texts out at one font size: the largest, from a third of `pixelSize` up to
  // `pixelSize`, at which they fit one below the other.
  static void fitTogether(const QList<SlideText*>& texts, QSize room, double pixelSize, int gap);

  explicit SlideText(const char* name);

  void setContent(const Content& content);
  // Like fitTogether() for this text alone. Returns the height that it takes.
  int fit(QSize room, double pixelSize);

  int fittedHeight() const { return fittedHeight_; }
  // Whether part of the text is cut off even at the smallest font size.
  bool isCut() const { return isCut_; }
  QString plainText() const { return document_ ? document_->visibleText() : QString(); }
  double pixelSize() const { return pixelSize_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  // Lays the text out at exactly this font size, and returns the size that it takes.
  QSizeF layOut(QSize room, double pixelSize);

  Content content_;
  std::unique_ptr<SlideDocument> document_;
  QRgb documentTextColour_ =
      0;  // The text colour when document_ was built, to detect a change of theme.
  double pixelSize_ = 1;
  int fittedHeight_ = 0;
  bool isCut_ = false;
};

}  // namespace gpulab
