// Markdown with its figures filled in, as large as asked for or as fits.
#pragma once

#include <QWidget>

#include "ui/lessons/slide_document.h"

namespace gpulab {

class SlideText : public QWidget {
 public:
  using Content = SlideDocument::Content;

  // Lays these out at one size of type: the largest up to `pixelSize`, and at least a third of it,
  // at which they fit one below the other.
  static void fitTogether(const QList<SlideText*>& texts, QSize room, double pixelSize, int gap);

  explicit SlideText(const char* name);

  void setContent(const Content& content);
  // Lays it out, and returns the height that it takes.
  int fit(QSize room, double pixelSize);

  int fittedHeight() const { return fittedHeight_; }
  // Whether some of it is out of sight even at the smallest size.
  bool isCut() const { return isCut_; }
  QString plainText() const { return document_ ? document_->words() : QString(); }
  double pixelSize() const { return pixelSize_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  // Returns the size that it then takes.
  QSizeF layOut(QSize room, double pixelSize);

  Content content_;
  std::unique_ptr<SlideDocument> document_;
  QRgb builtIn_ = 0;  // The theme's colour of text.
  double pixelSize_ = 1;
  int fittedHeight_ = 0;
  bool isCut_ = false;
};

}  // namespace gpulab
