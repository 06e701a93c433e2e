#include "ui/lessons/slide_document.h"

#include <QDir>
#include <QImageReader>
#include <QTextTable>

#include "ui/lessons/lesson.h"
#include "ui/style/theme.h"

namespace gpulab {
namespace {

constexpr QChar wordJoiner(0x2060), hiddenUnderscores(0xE000);
constexpr double em = SlideDocument::baseFontPixels;

QTextCursor selectionOf(QTextDocument& document, int from, int length) {
  QTextCursor cursor(&document);
  cursor.setPosition(from);
  cursor.setPosition(from + length, QTextCursor::KeepAnchor);
  return cursor;
}

bool isCode(const QTextBlock& block) {
  return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

// Markdown would read __shared__ and the like as bold text, so their underscores are swapped for a
// private-use character until it has been parsed.
QString withSpecifiersHidden(QString markdown) {
  static const QRegularExpression specifier(
      "__(shared|global|device|host|constant|managed|restrict|launch_bounds|forceinline|noinline)_"
      "_");
  return markdown.replace(specifier, QString(hiddenUnderscores) + R"(\1)" + hiddenUnderscores);
}

// Colours only what an audience should pick out: CUDA's keywords and built-ins are highlighted, and
// comments and line numbers are muted.
void colourCode(QTextDocument& document, const QTextBlock& block) {
  static const QRegularExpression marked(
      R"((//.*|^ *[0-9]+  )|\b(?:__\w+|threadIdx|blockIdx|blockDim|gridDim|cuda[A-Z]\w*|atomic[A-Z]\w*)|<<<|>>>)");
  for (const auto& match : marked.globalMatch(block.text())) {
    QTextCharFormat format;
    format.setForeground(match.hasCaptured(1) ? Theme::current().muted : Theme::current().keyword);
    selectionOf(document, block.position() + match.capturedStart(), match.capturedLength())
        .mergeCharFormat(format);
  }
}

// Japanese comes from a font with taller lines than the Latin one, so text set at the top of
// neighbouring cells would stand at different heights.
void centreCells(const QTextTable& table) {
  for (int row = 0; row < table.rows(); ++row) {
    for (int column = 0; column < table.columns(); ++column) {
      QTextTableCell cell = table.cellAt(row, column);
      QTextCharFormat format = cell.format();
      format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
      cell.setFormat(format);
    }
  }
}

}  // namespace

// A phrase is a word in katakana or kanji, and the hiragana that follow it.
QString withPhrasesJoined(QString text) {
  static const QRegularExpression insidePhrase(
      R"((?<=[\x{30A1}-\x{30FA}\x{30FC}])(?=[\x{30A1}-\x{30FA}\x{30FC}])|(?<=[\x{4E00}-\x{9FFF}0-9])(?=[\x{4E00}-\x{9FFF}])|)"
      R"((?<=[\x{3041}-\x{3096}\x{30A1}-\x{30FA}\x{30FC}\x{4E00}-\x{9FFF}A-Za-z0-9])(?=[\x{3041}-\x{3096}]))");
  return text.replace(insidePhrase, wordJoiner);
}

QString fileIn(const QString& folder, const QString& link) {
  const QString path = QFileInfo(QDir(folder).filePath(QUrl::fromPercentEncoding(link.toUtf8())))
                           .canonicalFilePath();
  return path.startsWith(QDir(folder).canonicalPath() + '/') && QFileInfo(path).isFile()
             ? path
             : QString();
}

QString pictureIn(const QString& folder, const QString& link) {
  const QString path = fileIn(folder, link);
  return !path.isEmpty() && QImageReader(path).canRead() ? path : QString();
}

SlideDocument::SlideDocument(const Content& content, const QFont& font, LineBreaks lineBreaks) {
  setUndoRedoEnabled(false);
  setUseDesignMetrics(true);
  setLayoutEnabled(false);
  QFont type = font;
  type.setPixelSize(baseFontPixels);
  type.setHintingPreference(QFont::PreferNoHinting);
  type.setWeight(content.bold ? QFont::Bold : QFont::Normal);
  setDefaultFont(type);
  const QString markdown = withSpecifiersHidden(content.markdown);
  setMarkdown(lineBreaks == LineBreaks::KeptWhole ? withPhrasesJoined(markdown) : markdown,
              {MarkdownDialectGitHub, MarkdownNoHTML});
  setDocumentMargin(0);
  setIndentWidth(1.3 * em);

  QTextCursor edit(this);
  edit.beginEditBlock();
  for (QTextCursor found(this); !(found = find(hiddenUnderscores, found)).isNull();)
    found.insertText("__");
  for (QTextBlock block = begin(); block.isValid(); block = block.next())
    formatBlock(block, content);
  formatTables();
  fillInFigures(content.figures);
  edit.endEditBlock();
  setLayoutEnabled(true);
}

// Sets a block's margins, code font and pictures. Qt's Markdown importer gives code and gaps fixed
// sizes, which do not match the slide's font size.
void SlideDocument::formatBlock(const QTextBlock& block, const Content& content) {
  const bool code = isCode(block);
  const bool inCell = QTextCursor(block).currentTable() != nullptr;
  QTextBlockFormat paragraph = block.blockFormat();
  const bool joined = inCell || block == begin() || (code && isCode(block.previous()));
  paragraph.setTopMargin(joined ? 0 : (block.textList() ? 0.45 : 0.7) * em);
  paragraph.setBottomMargin(0);
  if (code) {
    const Theme& theme = Theme::current();
    paragraph.setBackground(!content.stressedLines.contains(block.blockNumber()) ? theme.card
                            : content.stressesFaults                             ? theme.badWash
                                                                                 : theme.goodWash);
    paragraph.setTextIndent(0.5 * em);
  }
  if (content.centred) paragraph.setAlignment(Qt::AlignHCenter);
  QTextCursor(block).setBlockFormat(paragraph);

  QTextCharFormat mono;
  mono.setFontFamilies(Theme::fixedFamilies());
  mono.setFontFixedPitch(true);
  mono.setProperty(QTextFormat::FontPixelSize, qRound((code ? 0.85 : 0.9) * em));
  if (code) QTextCursor(block).mergeBlockCharFormat(mono);
  if (code) colourCode(*this, block);
  for (const auto& [start, length, format] : block.textFormats()) {
    if (!code && !format.fontFixedPitch() && !format.isImageFormat()) continue;
    QTextCursor piece = selectionOf(*this, block.position() + start, length);
    if (!format.isImageFormat()) {
      piece.mergeCharFormat(mono);
      continue;
    }
    QTextImageFormat picture = format.toImageFormat();
    const QImage image(pictureIn(content.folder, picture.name().remove(wordJoiner)));
    picture.setName("picture:" + QString::number(block.position() + start));
    addResource(ImageResource, QUrl(picture.name()), image);
    image.isNull() ? piece.insertText(QString(length, ' '), {}) : piece.setCharFormat(picture);
    if (!image.isNull()) pictures_.emplace_back(piece, image.size());
  }
}

void SlideDocument::formatTables() {
  for (QTextFrame* frame : rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (!table) continue;
    QTextTableFormat format = table->format();
    format.setBorder(em / 24);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 99));
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(Theme::current().faint);
    format.setCellPadding(0.3 * em);
    format.setTopMargin(0.4 * em);
    table->setFormat(format);
    centreCells(*table);
  }
}

void SlideDocument::fillInFigures(const QMap<QString, QString>& figures) {
  for (QTextCursor found(this); !(found = find(quotePattern(), found)).isNull();) {
    const QString key = Quote::of(quotePattern().match(found.selectedText()).captured(1)).text();
    QTextCharFormat format = found.charFormat();
    if (format.fontFixedPitch() || !figures.contains(key)) continue;
    format.setFontWeight(QFont::Bold);
    format.setForeground(Theme::current().accent);
    const QString figure = figures[key];
    found.insertText(figure.size() < 16 ? QString(figure).replace(' ', QChar::Nbsp) : figure,
                     format);
  }
}

QSizeF SlideDocument::layOutIn(QSizeF room) {
  for (auto& [piece, pixels] : pictures_) {
    const QSizeF fitting = QSizeF(pixels).scaled(
        room.width() - 1, std::min(0.8 * room.height(), 14 * em), Qt::KeepAspectRatio);
    QTextImageFormat picture = piece.charFormat().toImageFormat();
    picture.setWidth(fitting.width());
    picture.setHeight(fitting.height());
    piece.setCharFormat(picture);
  }
  if (textWidth() != room.width()) setTextWidth(room.width());
  return size();
}

QString SlideDocument::visibleText() const { return toPlainText().remove(wordJoiner); }

}  // namespace gpulab
