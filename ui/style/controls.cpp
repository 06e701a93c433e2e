#include "ui/style/controls.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QGraphicsProxyWidget>
#include <QGraphicsView>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace gpulab {
namespace {

// A word-wrapping label that caches its heights. A plain QLabel lays its text out many times in
// each layout pass, which stalls the window.
class Paragraph : public QLabel {
 public:
  QSize sizeHint() const override { return minimumSizeHint(); }
  QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }

  int heightForWidth(int width) const override {
    if (const std::pair content(text(), font()); content != measured_) {
      measured_ = content;
      oneLine_ = fontMetrics().size(0, text());
      heights_.clear();
    }
    // A style sheet may add padding.
    const QSize padded = oneLine_.grownBy(contentsMargins());
    if (width > padded.width()) return padded.height();
    if (!heights_.contains(width)) heights_[width] = QLabel::heightForWidth(width);
    return heights_[width];
  }

 private:
  mutable std::pair<QString, QFont> measured_;
  mutable QSize oneLine_;
  mutable QHash<int, int> heights_;
};

QLabel* dress(QLabel* label, const char* look, const char* name) {
  label->setObjectName(name);
  label->setTextFormat(Qt::PlainText);
  setLook(label, look);
  return label;
}

}  // namespace

void setLook(QWidget* widget, const char* look) {
  if (widget->property("look") == look) return;
  widget->setProperty("look", look);
  if (!widget->testAttribute(Qt::WA_WState_Polished)) return;
  widget->style()->unpolish(widget);
  widget->style()->polish(widget);
}

QLabel* makeLabel(const char* look, const char* name) { return dress(new QLabel, look, name); }

QLabel* makeParagraph(const char* look, const char* name) {
  QLabel* label = dress(new Paragraph, look, name);
  label->setWordWrap(true);
  return label;
}

QPushButton* makeButton(const char* look, const char* name) {
  auto* button = new QPushButton;
  button->setObjectName(name);
  button->setFocusPolicy(Qt::TabFocus);
  setLook(button, look);
  return button;
}

QComboBox* makeComboBox(const char* name) {
  auto* box = new QComboBox;
  box->setObjectName(name);
  box->setItemDelegate(new QStyledItemDelegate(box));
  box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  box->setMaxVisibleItems(20);
  return box;
}

void showText(QLabel* label, const QString& text) {
  label->setText(text);
  label->setVisible(!text.isEmpty());
}

QString asToolTip(const QString& plain) {
  return plain.isEmpty() ? QString() : Qt::convertFromPlainText(plain, Qt::WhiteSpaceNormal);
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
  auto* row = new QHBoxLayout;
  row->setContentsMargins({});
  row->setSpacing(spacing);
  for (QWidget* widget : widgets) {
    const auto* label = qobject_cast<QLabel*>(widget);
    if (widget) {
      row->addWidget(widget, label && label->wordWrap() ? 1 : 0);
    } else {
      row->addStretch(1);
    }
  }
  return row;
}

void omit(Omitted where, std::initializer_list<QWidget*> widgets) {
  for (QWidget* widget : widgets) widget->setProperty("omitted", static_cast<int>(where));
}

Omitted omissionOf(const QWidget& widget) {
  return static_cast<Omitted>(widget.property("omitted").toInt());
}

void settleLayouts() {
  for (int depth = 0; depth < 4; ++depth)
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

QWidget* realWindowOf(QWidget* widget) {
  const QGraphicsProxyWidget* proxy = widget->window()->graphicsProxyWidget();
  return proxy ? proxy->scene()->views().first()->window() : widget->window();
}

QVBoxLayout* makeCard(QWidget* card) {
  setLook(card, "card");
  auto* column = new QVBoxLayout(card);
  column->setContentsMargins(22, 13, 22, 11);
  column->setSpacing(4);
  return column;
}

}  // namespace gpulab
