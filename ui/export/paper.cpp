#include "ui/export/paper.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QScreen>
#include <QTextBlock>
#include <QTextDocument>
#include <set>

#include "gpu/results/report_file.h"
#include "ui/style/theme.h"

namespace gpulab {
namespace {

constexpr double paperGap = 9, footRoom = 24;

QFont paperFont(double points, QFont::Weight weight = QFont::Normal) {
  QFont font = QApplication::font();
  font.setPointSizeF(points);
  font.setWeight(weight);
  return font;
}

QString htmlTableOf(const QList<text::Column>& columns, const QList<QStringList>& rows) {
  QString html = "<table width=100% cellspacing=0 cellpadding=3>";
  for (qsizetype row = -1; row < rows.size(); ++row) {
    html += QString("<tr bgcolor=%1>")
                .arg((row % 2 == 0 ? Theme::current().card : Theme::current().window).name());
    for (qsizetype column = 0; const auto& [title, numeric, term] : columns) {
      const QString text = (row < 0 ? title : rows[row][column++]).left(200).toHtmlEscaped();
      html += QString("<%1 align=%2 %3>%4</%1>")
                  .arg(row < 0 ? "th" : "td", numeric ? "right" : "left",
                       numeric && row >= 0 ? "style='white-space:nowrap'" : "", text);
    }
  }
  return html;
}

}  // namespace

Paper::Paper(const QString& title) {
  bytes_.open(QIODevice::WriteOnly);
  pdf_.setResolution(qRound(QApplication::primaryScreen()->logicalDotsPerInch()));
  pdf_.setPageLayout(
      {QPageSize(QPageSize::A4), QPageLayout::Portrait, {15, 15, 15, 10}, QPageLayout::Millimeter});
  pdf_.setTitle(title);
  pdf_.setCreator("GPU Lab");
  painter_.begin(&pdf_);
}

void Paper::heading(const QString& text, double points) {
  headings_.append({text.left(300), points});
}

void Paper::requireRoom(double share) { turnPageUnlessRoomFor(share * pdf_.height()); }

void Paper::turnPageUnlessRoomFor(double height) {
  if (top_ == 0 || top_ + height <= pdf_.height() - footRoom) return;
  finishPage();
  pdf_.newPage();
  top_ = 0;
}

void Paper::put(double height, const std::function<void()>& paint) {
  const auto boxOf = [this](const std::pair<QString, double>& heading) {
    painter_.setFont(paperFont(heading.second, QFont::Bold));
    return painter_.boundingRect(QRectF(0, top_ + (top_ > 0 ? paperGap : 0), pdf_.width(), 1),
                                 Qt::TextWordWrap, heading.first);
  };
  double needed = height;
  for (const auto& heading : std::as_const(headings_))
    needed += boxOf(heading).height() + 2 * paperGap;
  turnPageUnlessRoomFor(needed);
  for (const auto& heading : std::exchange(headings_, {})) {
    const QRectF box = boxOf(heading);
    painter_.setPen(Theme::current().text);
    painter_.drawText(box.adjusted(0, 0, 2, 0), Qt::TextWordWrap, heading.first);
    top_ = box.bottom() + paperGap / 2;
  }
  painter_.save();
  painter_.translate(0, top_);
  paint();
  painter_.restore();
  top_ += height;
}

void Paper::place(QTextDocument& document) {
  document.setUseDesignMetrics(true);
  document.setDocumentMargin(0);
  document.setTextWidth(pdf_.width());
  put(document.size().height(), [&] { document.drawContents(&painter_); });
}

void Paper::paragraph(const QString& text) {
  for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
    QTextDocument document(line.left(3000));
    document.setDefaultFont(paperFont(9.5));
    place(document);
    top_ += paperGap / 2;
  }
}

QSizeF Paper::roomInEms() const {
  return QSizeF(pdf_.width(), pdf_.height() - footRoom) / (10 * pdf_.resolution() / 72.0);
}

void Paper::flow(QTextDocument& document) {
  const double scale = pdf_.width() / document.size().width();
  std::set<double> breaks{0, document.size().height()};
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    const double top = document.documentLayout()->blockBoundingRect(block).top();
    for (int line = 0; line < block.layout()->lineCount(); ++line)
      breaks.insert(top + block.layout()->lineAt(line).y());
  }
  // The document is placed in pieces of up to 30% of a page, so a short one is never split.
  const double longestPiece = 0.3 * pdf_.height() / scale;
  for (double from = 0; from < document.size().height();) {
    const double to =
        std::max(*std::prev(breaks.upper_bound(from + longestPiece)), *breaks.upper_bound(from));
    put(scale * (to - from), [&] {
      painter_.scale(scale, scale);
      painter_.translate(0, -from);
      document.drawContents(&painter_,
                            QRectF(0, from + 0.5, document.size().width(), to - from - 1));
    });
    from = to;
  }
  top_ += paperGap;
}

void Paper::blankLines(int count) {
  const double pitch = pdf_.resolution() / 3.0;
  put(count * pitch + paperGap, [&] {
    painter_.setPen(Theme::current().faint);
    for (int line = 1; line <= count; ++line)
      painter_.drawLine(QLineF(0, line * pitch, pdf_.width(), line * pitch));
  });
}

void Paper::table(const text::Table& table) {
  constexpr int rowsInPiece = 24;
  for (qsizetype first = 0; first < table.rows.size(); first += rowsInPiece) {
    const QList<QStringList> rows = table.rows.mid(first, rowsInPiece);
    QTextDocument document;
    document.setDefaultFont(paperFont(table.columns.size() > 6 ? 6.8 : 9));
    document.setHtml(htmlTableOf(table.columns, rows));
    place(document);
    top_ += paperGap;
  }
}

void Paper::code(const QString& text) {
  QFont mono(Theme::fixedFamilies());
  mono.setPointSizeF(7.5);
  for (int number = 0; QString line : text.trimmed().split('\n')) {
    QTextDocument document(QString("%1  ").arg(++number, 3) + line.replace('\t', "  ").left(3000));
    document.setDefaultFont(mono);
    place(document);
  }
  top_ += paperGap;
}

void Paper::picture(QSize size, const std::function<void(QPainter&)>& paint) {
  const double scale =
      std::min(1.0 * pdf_.width() / size.width(), 0.85 * pdf_.height() / size.height());
  put(scale * size.height(), [&] {
    painter_.scale(scale, scale);
    paint(painter_);
  });
  top_ += paperGap;
}

void Paper::finishPage() {
  painter_.setFont(paperFont(8));
  painter_.setPen(Theme::current().muted);
  painter_.drawText(
      QRect(0, 0, pdf_.width(), pdf_.height()), Qt::AlignBottom | Qt::AlignRight,
      QString("GPU Lab · %1 · %2").arg(pdf_.title().left(80), QString::number(page_++)));
}

void Paper::save(const QString& path) {
  finishPage();
  painter_.end();
  saveFile(bytes_.data(), path);
}

}  // namespace gpulab
