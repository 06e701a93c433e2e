#include "ui/sidebar/experiment_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/state/lab.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Only the chosen experiment shows its second line, which leaves room for the variants below.
constexpr int rowHeight = 24, chosenHeight = 42;

bool isChosen(const QStyleOptionViewItem& option, const QModelIndex& index) {
  return option.widget && static_cast<const QListWidget*>(option.widget)->currentIndex() == index;
}

class TwoLineDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    return {0, isChosen(option, index) ? chosenHeight : rowHeight};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const Theme& theme = Theme::current();
    const bool chosen = isChosen(option, index);
    const QRect box = option.rect.adjusted(1, 1, -1, -2);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (chosen) {
      painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme.accent) : QPen(Qt::NoPen));
      painter->setBrush(theme.accentWash);
      painter->drawRoundedRect(box, 8, 8);
      painter->fillRect(QRect(box.left(), box.top() + 9, 3, box.height() - 18), theme.accent);
    }
    const QRect text = box.adjusted(13, 3, 0, chosen ? -3 : 2);
    QFont font = option.font;
    font.setWeight(QFont::DemiBold);
    painter->setFont(font);
    painter->setPen(chosen ? theme.accent : theme.text);
    painter->drawText(text, Qt::AlignTop, index.data().toString());
    font.setWeight(QFont::Normal);
    font.setPointSizeF(0.9 * font.pointSizeF());
    painter->setFont(font);
    painter->setPen(theme.muted);
    if (chosen)
      painter->drawText(text, Qt::AlignBottom,
                        index.data(Qt::AccessibleDescriptionRole).toString());
    painter->restore();
  }
};

}  // namespace

ExperimentList::ExperimentList(Lab& lab) : lab_(lab) {
  setObjectName("experiments");
  setItemDelegate(new TwoLineDelegate(this));
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  addItems(QStringList(std::ssize(experiments())));
  setFixedHeight((count() - 1) * rowHeight + chosenHeight);
  setAutoScroll(false);
  setCurrentRow(&lab.selection.experiment() - experiments().data());
  connect(this, &QListWidget::currentRowChanged, this,
          [this](int row) { lab_.selection.chooseExperiment(experiments().at(row)); });
}

void ExperimentList::refresh() {
  setAccessibleName(Tr::tr("Experiments"));
  for (int row = 0; row < count(); ++row) {
    item(row)->setText(translated(experiments()[row].name));
    item(row)->setData(Qt::AccessibleDescriptionRole, translated(experiments()[row].lesson));
    item(row)->setToolTip(translated(experiments()[row].lesson));
  }
  setCurrentRow(&lab_.selection.experiment() - experiments().data());
  doItemsLayout();
}

}  // namespace gpulab
