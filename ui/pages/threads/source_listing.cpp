#include "ui/pages/threads/source_listing.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>

#include "ui/style/theme.h"
#include "ui/text/counts.h"

namespace gpulab {
namespace {

constexpr int noteRole = Qt::AccessibleDescriptionRole, costlyRole = Qt::UserRole;
constexpr int rowHeight = 19, numberWidth = 24, gap = 8;

// Paints a line of source. A long line wraps, and its cost note moves to a row below it if the two
// would overlap.
class LinePainter : public QStyledItemDelegate {
 public:
  explicit LinePainter(SourceListing* view)
      : QStyledItemDelegate(view), view_(*view), noteFont_(view->font()) {
    codeFont_.setPointSizeF(8.5);
    noteFont_.setPointSizeF(8.5);
    noteFont_.setWeight(QFont::DemiBold);
  }

  QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
    return {1, rowHeight * static_cast<int>(rowsOf(index).size())};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const Theme& theme = Theme::current();
    if (index.row() + 1 == view_.currentLine())
      painter->fillRect(option.rect, view_.alarming() ? theme.badWash : theme.accentWash);
    if (option.state.testFlag(QStyle::State_HasFocus))
      painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme.accent);

    QRect row(option.rect.topLeft(), QSize(numberWidth, rowHeight));
    painter->setFont(codeFont_);
    painter->setPen(theme.muted);
    painter->drawText(row, Qt::AlignRight | Qt::AlignVCenter, QString::number(index.row() + 1));
    if (!index.data().toString().trimmed().startsWith("//")) painter->setPen(theme.text);
    row = {numberWidth + gap, row.top() - rowHeight, room(), rowHeight};
    for (const QString& text : rowsOf(index)) {
      row.translate(0, rowHeight);
      painter->drawText(row, Qt::AlignVCenter | Qt::TextDontClip, text);
    }
    painter->setFont(noteFont_);
    painter->setPen(index.data(costlyRole).toBool() ? theme.bad : theme.good);
    painter->drawText(row, Qt::AlignRight | Qt::AlignVCenter, index.data(noteRole).toString());
  }

 private:
  int room() const { return view_.viewport()->width() - numberWidth - 2 * gap; }

  QStringList rowsOf(const QModelIndex& index) const {
    constexpr int mostRows = 4, fewestLetters = 30;
    const QFontMetricsF code(codeFont_);
    const auto letters =
        std::max<qsizetype>(fewestLetters, std::lround(room() / code.horizontalAdvance('0') - 0.5));
    QStringList rows{index.data().toString()};
    while (rows.last().size() > letters && rows.size() < mostRows) {
      const QString whole = rows.takeLast();
      const qsizetype space = whole.lastIndexOf(' ', letters);
      const qsizetype cut = space > letters / 2 ? space : letters;
      rows << whole.left(cut) << "      " + whole.mid(cut).trimmed();
    }
    const int note = QFontMetrics(noteFont_).horizontalAdvance(index.data(noteRole).toString());
    if (note > 0 && code.horizontalAdvance(rows.last()) + gap + note > room()) rows << QString();
    return rows;
  }

  const SourceListing& view_;
  QFont codeFont_ = QFontDatabase::systemFont(QFontDatabase::FixedFont), noteFont_;
};

}  // namespace

SourceListing::SourceListing() {
  setObjectName("sourceLines");
  setItemDelegate(new LinePainter(this));
  setSelectionMode(NoSelection);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  setMinimumHeight(3 * rowHeight + 2);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
}

void SourceListing::setSource(const QString& text, const QMap<int, Counters>& byLine) {
  clear();
  addItems(QString(text).replace('\t', "  ").split(QRegularExpression("\r\n|\r|\n")));
  for (const auto& [line, counters] : byLine.asKeyValueRange()) {
    const text::LineNote note = text::lineNote(counters);
    if (QListWidgetItem* row = item(line - 1)) {
      row->setData(noteRole, note.text);
      row->setData(costlyRole, note.costly);
    }
  }
  line_ = 0;
}

void SourceListing::showLine(int line, bool alarming) {
  alarming_ = alarming;
  if (std::exchange(line_, line) != line) scrollToItem(item(line - 1), PositionAtCenter);
  viewport()->update();
}

void SourceListing::resizeEvent(QResizeEvent* event) {
  QListWidget::resizeEvent(event);
  doItemsLayout();
  scrollToItem(item(line_ - 1), PositionAtCenter);
}

}  // namespace gpulab
