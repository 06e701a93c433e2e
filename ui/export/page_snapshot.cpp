#include "ui/export/page_snapshot.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBuffer>
#include <QComboBox>
#include <QFileInfo>
#include <QGraphicsView>
#include <QLayout>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSlider>
#include <QSvgGenerator>

#include "gpu/results/report_file.h"
#include "ui/style/controls.h"
#include "ui/style/theme.h"

namespace gpulab {
namespace {

constexpr int stillScale = 3;

// A combo box does not count as a control, since its current text says what is drawn.
bool isControl(const QWidget& widget) {
  const Omitted omitted = omissionOf(widget);
  return omitted == Omitted::FromSlidesAndPictures || omitted == Omitted::FromPictures ||
         qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QSlider*>(&widget);
}

}  // namespace

PageSnapshot::PageSnapshot(QWidget& page, QSize size)
    : page_(page),
      size_(page.size()),
      most_(page.maximumSize()),
      focused_(QApplication::focusWidget()) {
  if (page.parentWidget()) page.parentWidget()->layout()->setEnabled(false);
  if (focused_) focused_->clearFocus();
  for (QWidget* each : page.findChildren<QWidget*>()) {
    if (isControl(*each) && each->isVisible()) hidden_.emplace_back(each)->hide();
  }
  settleLayouts();
  page.setMaximumHeight(QWIDGETSIZE_MAX);
  page.resize(size.expandedTo(page.minimumSizeHint()));
  settleLayouts();
  for (const QScrollArea* scroller : page.findChildren<QScrollArea*>()) {
    const int lacking =
        scroller->widget()->minimumHeight() * 7 / 5 - scroller->viewport()->height();
    if (scroller->isVisible() && lacking > 0) page.resize(page.size() + QSize(0, lacking));
  }
  settleLayouts();
}

PageSnapshot::~PageSnapshot() {
  for (QWidget* each : std::as_const(hidden_)) each->show();
  page_.setMaximumSize(most_);
  page_.resize(size_);
  if (page_.parentWidget()) page_.parentWidget()->layout()->setEnabled(true);
  page_.updateGeometry();
  if (focused_) focused_->setFocus();
}

void PageSnapshot::paint(QPainter& painter) const {
  painter.fillRect(page_.rect(), Theme::current().card);
  page_.render(&painter, {}, {}, QWidget::DrawChildren);
}

QImage PageSnapshot::asImage() const {
  QImage image(stillScale * size(), QImage::Format_ARGB32_Premultiplied);
  image.setDevicePixelRatio(stillScale);
  QPainter painter(&image);
  paint(painter);
  return image;
}

QByteArray PageSnapshot::asSvg() const {
  QBuffer bytes;
  QSvgGenerator svg;
  svg.setOutputDevice(&bytes);
  svg.setResolution(page_.logicalDpiX());
  svg.setSize(size());
  svg.setViewBox(page_.rect());
  svg.setTitle("GPU Lab");
  QPainter painter(&svg);
  // QSvgGenerator ignores clipping. Charts do without it, but any other page is embedded as a
  // bitmap.
  page_.findChild<QGraphicsView*>() ? paint(painter) : painter.drawImage(page_.rect(), asImage());
  painter.end();
  // Add fallback fonts, since the machine that opens the SVG may not have ours.
  return QString(bytes.data())
      .replace(QRegularExpression(R"(font-family="([^"]*)\")"),
               R"(font-family="\1, 'Noto Sans CJK JP', sans-serif")")
      .toUtf8();
}

void PageSnapshot::save(const QString& path) const {
  const QString suffix = QFileInfo(path).suffix().toLower();
  if (suffix == "svg") return saveFile(asSvg(), path);
  QBuffer bytes;
  bytes.open(QIODevice::WriteOnly);
  if (suffix == "png") {
    asImage().save(&bytes, "PNG");
  } else if (suffix == "pdf") {
    QPdfWriter pdf(&bytes);
    pdf.setResolution(page_.logicalDpiX());
    pdf.setCreator("GPU Lab");
    pdf.setPageSize(QPageSize(QSizeF(size()) * 72 / pdf.resolution(), QPageSize::Point, {},
                              QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    paint(painter);
  } else {
    throw wrongExtension(path, {"png", "svg", "pdf"});
  }
  saveFile(bytes.data(), path);
}

}  // namespace gpulab
