// Lays out an A4 PDF from top to bottom, with page breaks and footers, for reports and handouts.
// Strings are drawn as plain text, never as markup.
#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "ui/text/table.h"

class QTextDocument;

namespace gpulab {

class Paper {
 public:
  explicit Paper(const QString& title);

  // The heading is drawn with the next item, so that a page break never separates them.
  void heading(const QString& text, double points = 13);
  void paragraph(const QString& text);
  // Starts a new page unless this fraction of the page's height is left, so that a text stays with
  // its picture.
  void requireRoom(double share);
  void table(const text::Table& table);
  void code(const QString& text);
  // The usable size of a page, in multiples of the body font's size.
  QSizeF roomInEms() const;
  // Draws the document scaled to the page's width. Page breaks fall between its lines.
  void flow(QTextDocument& document);
  // Ruled lines to write on.
  void blankLines(int count);
  // `paint` draws an area of `size`, which is scaled to fit the page.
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
