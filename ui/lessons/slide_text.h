#pragma once

#include <QMap>
#include <QTextDocument>
#include <QWidget>

namespace gpulab {

// The path of a picture that lies in or below the folder. Empty for any other.
QString pictureIn(const QString& folder, const QString& link);

// Markdown with its figures filled in, as large as asked for or as fits.
class SlideText : public QWidget {
 public:
  explicit SlideText(const char* name);

  struct Content {
    QString markdown{};
    QMap<QString, QString> figures{};
    QString folder{};  // Of its pictures.
    bool bold = false, centred = false;

    bool operator==(const Content&) const = default;
  };
  void setContent(const Content& content);
  // Lays it out, and returns the height that it takes.
  int fit(QSize room, double pixelSize);
  QString plainText() const { return document_.toPlainText(); }
  double pixelSize() const { return pixelSize_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  // Loads nothing by itself: a link could name any file.
  class Document : public QTextDocument {
    QVariant loadResource(int, const QUrl&) override { return {}; }
  };

  void build(QSize room);
  void dress(const QTextBlock& block, QSize room);
  void fillInFigures();

  Content content_;
  Document document_;
  QMap<QString, QImage> pictures_;
  double pixelSize_ = 1;
  std::tuple<QSize, double, QRgb> fitted_;
};

}  // namespace gpulab
