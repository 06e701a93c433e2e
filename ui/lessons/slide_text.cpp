#include "ui/lessons/slide_text.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QTextTable>

#include "ui/lessons/lesson.h"
#include "ui/style/theme.h"

namespace gpulab {
namespace {

QTextCursor selectionOf(QTextDocument& document, int from, int length) {
  QTextCursor cursor(&document);
  cursor.setPosition(from);
  cursor.setPosition(from + length, QTextCursor::KeepAnchor);
  return cursor;
}

bool isCode(const QTextBlock& block) {
  return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

// Only what a listener should pick out: CUDA's own words, and comments.
void colourCode(QTextDocument& document, const QTextBlock& block) {
  static const QRegularExpression marked(
      R"((//.*)|\b(?:__\w+|threadIdx|blockIdx|blockDim|gridDim|cuda[A-Z]\w*|atomic[A-Z]\w*)|<<<|>>>)");
  for (const auto& match : marked.globalMatch(block.text())) {
    QTextCharFormat format;
    format.setForeground(match.hasCaptured(1) ? Theme::current().muted : Theme::current().keyword);
    selectionOf(document, block.position() + match.capturedStart(), match.capturedLength())
        .mergeCharFormat(format);
  }
}

}  // namespace

QString pictureIn(const QString& folder, const QString& link) {
  const QString path = QFileInfo(QDir(folder).filePath(QUrl::fromPercentEncoding(link.toUtf8())))
                           .canonicalFilePath();
  const bool inside =
      path.startsWith(QDir(folder).canonicalPath() + '/') && QFileInfo(path).isFile();
  return inside && QImageReader(path).canRead() ? path : QString();
}

SlideText::SlideText(const char* name) {
  setObjectName(name);
  document_.setUndoRedoEnabled(false);
  document_.setUseDesignMetrics(true);
}

void SlideText::setContent(const Content& content) {
  if (content == content_) return;
  if (content.markdown != content_.markdown) pictures_.clear();
  content_ = content;
  fitted_ = {};
}

int SlideText::fit(QSize room, double pixelSize) {
  const std::tuple wanted(room, pixelSize, Theme::current().text.rgb());
  if (std::exchange(fitted_, wanted) != wanted) {
    constexpr int mostTries = 8;
    pixelSize_ = pixelSize;
    build(room);
    for (int tries = 0; tries < mostTries; ++tries) {
      const double excess = std::max(document_.size().height() / room.height(),
                                     document_.size().width() / room.width());
      if (excess <= 1 || pixelSize_ < pixelSize / 3) break;
      pixelSize_ *= std::clamp(1 / std::sqrt(excess), 0.5, 0.95);
      build(room);
    }
    setAccessibleName(plainText());
    update();
  }
  return content_.markdown.isEmpty()
             ? 0
             : std::min<int>(room.height(), std::ceil(document_.size().height()));
}

void SlideText::build(QSize room) {
  constexpr int longest = 20'000;  // Far more than a slide can show.
  QFont type = font();
  type.setPixelSize(std::max(1, qRound(pixelSize_)));
  type.setWeight(content_.bold ? QFont::Bold : QFont::Normal);
  document_.setDefaultFont(type);
  document_.setMarkdown(content_.markdown.left(longest),
                        {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
  document_.setDocumentMargin(0);
  document_.setIndentWidth(1.3 * pixelSize_);
  QTextCursor edit(&document_);
  edit.beginEditBlock();
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next())
    dress(block, room);
  for (QTextFrame* frame : document_.rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (!table) continue;
    QTextTableFormat format = table->format();
    format.setBorder(std::max(1.0, pixelSize_ / 24));
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(Theme::current().faint);
    format.setCellPadding(0.3 * pixelSize_);
    format.setTopMargin(0.4 * pixelSize_);
    table->setFormat(format);
  }
  fillInFigures();
  edit.endEditBlock();
  document_.setTextWidth(room.width());
}

// Qt gives code and gaps fixed sizes, which a slide must scale.
void SlideText::dress(const QTextBlock& block, QSize room) {
  const bool code = isCode(block);
  const bool inCell = QTextCursor(block).currentTable() != nullptr;
  QTextBlockFormat paragraph = block.blockFormat();
  const bool joined = inCell || block == document_.begin() || (code && isCode(block.previous()));
  paragraph.setTopMargin(joined ? 0 : (block.textList() ? 0.45 : 0.7) * pixelSize_);
  paragraph.setBottomMargin(0);
  if (code) {
    paragraph.setBackground(Theme::current().card);
    paragraph.setTextIndent(0.5 * pixelSize_);
  }
  if (content_.centred) paragraph.setAlignment(Qt::AlignHCenter);
  QTextCursor(block).setBlockFormat(paragraph);

  QTextCharFormat mono;
  mono.setFontFamilies(Theme::fixedFamilies());
  mono.setFontFixedPitch(true);
  mono.setProperty(QTextFormat::FontPixelSize,
                   std::max(1, qRound((code ? 0.8 : 0.9) * pixelSize_)));
  if (code) QTextCursor(block).mergeBlockCharFormat(mono);
  if (code) colourCode(document_, block);
  for (const auto& [start, length, format] : block.textFormats()) {
    QTextCursor piece = selectionOf(document_, block.position() + start, length);
    if (code || format.fontFixedPitch()) {
      piece.mergeCharFormat(mono);
    } else if (format.isImageFormat()) {
      QTextImageFormat picture = format.toImageFormat();
      if (!pictures_.contains(picture.name()))
        pictures_[picture.name()] = QImage(pictureIn(content_.folder, picture.name()));
      const QImage& image = pictures_[picture.name()];
      const QSizeF size =
          QSizeF(image.size())
              .scaled(room.width() - 1, std::min(0.8 * room.height(), 14 * pixelSize_),
                      Qt::KeepAspectRatio);
      picture.setName("picture:" + QString::number(block.position() + start));
      picture.setWidth(size.width());
      picture.setHeight(size.height());
      document_.addResource(QTextDocument::ImageResource, QUrl(picture.name()), image);
      image.isNull() ? piece.insertText(QString(length, ' '), {}) : piece.setCharFormat(picture);
    }
  }
}

void SlideText::fillInFigures() {
  for (QTextCursor found(&document_); !(found = document_.find(quotePattern(), found)).isNull();) {
    const QString key = Quote::of(quotePattern().match(found.selectedText()).captured(1)).text();
    QTextCharFormat format = found.charFormat();
    if (format.fontFixedPitch() || !content_.figures.contains(key)) continue;
    format.setFontWeight(QFont::Bold);
    format.setForeground(Theme::current().accent);
    const QString figure = content_.figures[key];
    found.insertText(figure.size() < 16 ? QString(figure).replace(' ', QChar::Nbsp) : figure,
                     format);
  }
}

void SlideText::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  QAbstractTextDocumentLayout::PaintContext context;
  context.palette.setColor(QPalette::Text, Theme::current().text);
  document_.documentLayout()->draw(&painter, context);
}

}  // namespace gpulab
