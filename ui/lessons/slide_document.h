// A slide's Markdown as a text document with its figures filled in. It is built once, at one size
// of type, and a slide or a handout then scales it.
#pragma once

#include <QMap>
#include <QTextDocument>

namespace gpulab {

// With invisible joiners inside Japanese phrases, so that lines break only between them.
QString withPhrasesJoined(QString text);

// The path of a file that lies in or below the folder. Empty for any other.
QString fileIn(const QString& folder, const QString& link);
// The same, if that file is a picture.
QString pictureIn(const QString& folder, const QString& link);

class SlideDocument : public QTextDocument {
 public:
  static constexpr int typePixels = 40;

  struct Content {
    QString markdown{};
    QMap<QString, QString> figures{};
    QString folder{};  // Of its pictures.
    bool bold = false, centred = false;
    // Of a text that is one listing: the lines to stress, counted from 0.
    QList<int> stressedLines{};
    bool stressesFaults = false;

    bool operator==(const Content&) const = default;
  };

  // Japanese has no spaces, so on a slide invisible joiners keep its words on one line. They would
  // spoil text that is copied from a handout.
  enum class Words { KeptWhole, AsTyped };

  SlideDocument(const Content& content, const QFont& font, Words words);

  // Breaks its lines and sizes its pictures for that room, and returns the size that it takes.
  QSizeF layOutIn(QSizeF room);
  QString words() const;

 private:
  // Loads nothing by itself: a link could name any file.
  QVariant loadResource(int, const QUrl&) override { return {}; }

  void dress(const QTextBlock& block, const Content& content);
  void dressTables();
  void fillInFigures(const QMap<QString, QString>& figures);

  QList<std::pair<QTextCursor, QSize>> pictures_;
};

}  // namespace gpulab
