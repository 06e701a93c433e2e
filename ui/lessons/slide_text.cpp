#include "ui/lessons/slide_text.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>

#include "ui/style/theme.h"

namespace gpulab {
namespace {

constexpr int longestSlideText = 12'000;  // More than a slide can show at the smallest size.

}  // namespace

void SlideText::fitTogether(const QList<SlideText*>& texts, QSize room, double pixelSize, int gap) {
  const auto fitsAt = [&](double size) {
    double top = 0;
    bool fits = true;
    for (SlideText* text : texts) {
      const QSizeF taken = text->layOut(room, size);
      text->fittedHeight_ =
          std::clamp<int>(std::ceil(taken.height()), 0, std::max<int>(0, room.height() - top));
      text->isCut_ = !taken.isEmpty() &&
                     (top + taken.height() > room.height() || taken.width() > room.width() + 1 ||
                      text->content_.markdown.size() > longestSlideText);
      fits &= !text->isCut_;
      if (!taken.isEmpty()) top += taken.height() + gap;
    }
    return fits;
  };
  // Bisection takes the same few layouts however long the text is.
  constexpr int halvings = 5;
  double fitting = pixelSize / 3;
  double tooLarge = pixelSize;
  if (fitsAt(tooLarge) || !fitsAt(fitting)) return;
  for (int done = 0; done < halvings; ++done) {
    const double middle = (fitting + tooLarge) / 2;
    (fitsAt(middle) ? fitting : tooLarge) = middle;
  }
  fitsAt(fitting);
}

SlideText::SlideText(const char* name) { setObjectName(name); }

void SlideText::setContent(const Content& content) {
  if (content == content_) return;
  content_ = content;
  document_.reset();
}

int SlideText::fit(QSize room, double pixelSize) {
  fitTogether({this}, room, pixelSize, 0);
  return fittedHeight_;
}

QSizeF SlideText::layOut(QSize room, double pixelSize) {
  const QRgb colour = Theme::current().text.rgb();
  if (std::exchange(documentTextColour_, colour) != colour || !document_) {
    Content shown = content_;
    shown.markdown.truncate(longestSlideText);
    document_ =
        std::make_unique<SlideDocument>(shown, font(), SlideDocument::LineBreaks::KeptWhole);
    setAccessibleName(plainText());
  }
  pixelSize_ = pixelSize;
  update();
  const double scale = pixelSize / SlideDocument::baseFontPixels;
  return content_.markdown.isEmpty() ? QSizeF(0, 0)
                                     : scale * document_->layOutIn(QSizeF(room) / scale);
}

void SlideText::paintEvent(QPaintEvent*) {
  if (!document_) return;
  QPainter painter(this);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  const double scale = pixelSize_ / SlideDocument::baseFontPixels;
  painter.scale(scale, scale);
  QAbstractTextDocumentLayout::PaintContext context;
  context.palette.setColor(QPalette::Text, Theme::current().text);
  context.clip = QRectF({}, QSizeF(size()) / scale);
  document_->documentLayout()->draw(&painter, context);
}

}  // namespace gpulab
