// A slide's Markdown as a QTextDocument with its figures filled in. It is built once, at one font
// size, and a slide or a handout then scales it.
#pragma once

#include <QMap>
#include <QTextCursor>
#include <QTextDocument>

namespace gpulab {

// Inserts word joiners (U+2060) inside Japanese phrases, so that lines break only between phrases.
QString withPhrasesJoined(QString text);

// Resolves a link to a file in or below the folder. Returns empty for any other link, so that a
// lesson cannot read the rest of the disk.
QString fileIn(const QString& folder, const QString& link);
// Like fileIn(), but also empty unless the file is a readable image.
QString pictureIn(const QString& folder, const QString& link);

class SlideDocument : public QTextDocument {
 public:
  static constexpr int baseFontPixels = 40;

  struct Content {
    QString markdown{};
    QMap<QString, QString> figures{};
    QString folder{};  // Links to pictures are relative to this folder.
    bool bold = false, centred = false;
    // If the Markdown is a single listing: the lines to highlight, counted from 0.
    QList<int> stressedLines{};
    bool stressesFaults = false;

    bool operator==(const Content&) const = default;
  };

  // Japanese has no spaces, so on a slide invisible joiners keep its words on one line. They would
  // spoil text that is copied from a handout.
  enum class LineBreaks { KeptWhole, AsTyped };

  SlideDocument(const Content& content, const QFont& font, LineBreaks lineBreaks);

  // Breaks its lines and sizes its pictures for that room, and returns the size that it takes.
  QSizeF layOutIn(QSizeF room);
  QString visibleText() const;

 private:
  // Loads nothing by itself: a link could name any file.
  QVariant loadResource(int, const QUrl&) override { return {}; }

  void formatBlock(const QTextBlock& block, const Content& content);
  void formatTables();
  void fillInFigures(const QMap<QString, QString>& figures);

  QList<std::pair<QTextCursor, QSize>> pictures_;
};

}  // namespace gpulab
