// A scope guard for taking a picture of a page. It hides the page's controls and resizes it, and
// restores both when it is destroyed.
#pragma once

#include <QPointer>
#include <QWidget>

namespace gpulab {

class Still {
 public:
  // The picture is larger than `size` if the page's content needs more room.
  Still(QWidget& page, QSize size);
  ~Still();
  Still(const Still&) = delete;
  Still& operator=(const Still&) = delete;

  QSize size() const { return page_.size(); }
  void paint(QPainter& painter) const;
  // Saves as PNG, SVG or PDF, according to the extension. Throws Error.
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
