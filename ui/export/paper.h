#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "ui/text/table.h"

class QTextDocument;

namespace gpulab {

// An A4 PDF, filled from top to bottom. All text is plain text.
class Paper {
 public:
  explicit Paper(const QString& title);

  // It stays on one page with what follows.
  void heading(const QString& text, double points = 13);
  void paragraph(const QString& text);
  // Starts a new page unless this share of one is left, so that a text stays with its picture.
  void requireRoom(double share);
  void table(const text::Table& table);
  void code(const QString& text);
  // The size of a page, in units of the size of its type.
  QSizeF roomInEms() const;
  // Scaled to the width of the page, and broken between lines where a page ends.
  void flow(QTextDocument& document);
  // Ruled lines to write on.
  void blankLines(int count);
  // Scaled to the width of the page.
  void picture(QSize size, const std::function<void(QPainter&)>& paint);
  // Throws Error.
  void save(const QString& path);

 private:
  void place(QTextDocument& document);
  void put(double height, const std::function<void()>& paint);
  void turnPageUnlessRoomFor(double height);
  void finishPage();

  QBuffer bytes_;
  QPdfWriter pdf_{&bytes_};
  QPainter painter_;
  QList<std::pair<QString, double>> headings_;
  double top_ = 0;
  int page_ = 1;
};

}  // namespace gpulab
