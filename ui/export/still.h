#pragma once

#include <QPointer>
#include <QWidget>

namespace gpulab {

// While this lives, a page is a picture of itself: without controls, and of a slide's proportions.
class Still {
 public:
  // It grows taller where the page needs that.
  Still(QWidget& page, QSize size);
  ~Still();
  Still(const Still&) = delete;
  Still& operator=(const Still&) = delete;

  QSize size() const { return page_.size(); }
  void paint(QPainter& painter) const;
  // As PNG, SVG or PDF, by the extension. Throws Error.
  void save(const QString& path) const;

 private:
  QImage asImage() const;
  QByteArray asSvg() const;

  QWidget& page_;
  QSize size_, most_;
  QList<QWidget*> hidden_;
  QPointer<QWidget> focused_;
};

}  // namespace gpulab
