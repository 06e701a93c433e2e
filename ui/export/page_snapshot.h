// A scope guard for taking a picture of a page. It hides the page's controls and resizes it, and
// restores both when it is destroyed.
#pragma once

#include <QPointer>
#include <QWidget>

namespace gpulab {

class PageSnapshot {
 public:
  // The picture is larger than `size` if the page's content needs more room.
  PageSnapshot(QWidget& page, QSize size);
  ~PageSnapshot();
  PageSnapshot(const PageSnapshot&) = delete;
  PageSnapshot& operator=(const PageSnapshot&) = delete;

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
