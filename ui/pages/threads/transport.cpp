#include "ui/pages/threads/transport.h"

#include <QPainter>
#include <QSlider>

#include "ui/style/theme.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Drawn, since fonts disagree about these signs. Shapes are on a grid of 12.
QIcon iconOf(const QList<QPolygonF>& shapes, const QColor& colour) {
  QPixmap picture(48, 48);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(4, 4);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  for (const QPolygonF& shape : shapes) painter.drawPolygon(shape);
  return picture;
}

QPolygonF arrow(double base, double tip) { return QPolygonF({{base, 1}, {tip, 6}, {base, 11}}); }
QPolygonF bar(double left, double width) { return QRectF(left, 1, width, 10); }

}  // namespace

Transport::Transport() : slider_(new QSlider(Qt::Horizontal)) {
  slider_->setObjectName("position");
  slider_->setMinimumWidth(70);
  setLayout(makeRow({first_, back_, play_, forward_, slider_}, 5));
  for (QPushButton* button : {first_, back_, play_, forward_}) {
    button->setIconSize({13, 13});
    button->setFixedSize(38, 30);
  }
  back_->setAutoRepeat(true);
  forward_->setAutoRepeat(true);

  connect(slider_, &QSlider::valueChanged, this, &Transport::moved);
  connect(slider_, &QSlider::actionTriggered, this, &Transport::pause);
  const auto bind = [this](QPushButton* button, QSlider::SliderAction action) {
    connect(button, &QPushButton::clicked, this,
            [this, action] { slider_->triggerAction(action); });
  };
  bind(first_, QSlider::SliderToMinimum);
  bind(back_, QSlider::SliderSingleStepSub);
  bind(forward_, QSlider::SliderSingleStepAdd);
  connect(play_, &QPushButton::clicked, this, &Transport::playOrPause);
  connect(&timer_, &QTimer::timeout, this, [this] {
    slider_->setValue(slider_->value() + 1);
    if (slider_->value() == slider_->maximum()) pause();
  });
}

void Transport::setPosition(int position, int length) {
  const QSignalBlocker silence(slider_);
  slider_->setRange(0, std::max(0, length - 1));
  slider_->setValue(position);
  setEnabled(length > 0);
  label();
}

// A short trace plays slowly enough to read; a long one fast enough to see the pattern.
void Transport::playOrPause() {
  if (timer_.isActive()) return pause();
  if (slider_->value() == slider_->maximum()) slider_->setValue(0);
  timer_.start(std::clamp(20'000 / (slider_->maximum() + 1), 30, 900));
  label();
}

void Transport::pause() {
  timer_.stop();
  label();
}

void Transport::label() {
  const QColor ink = Theme::current().text;
  const auto set = [](QPushButton* button, const QString& name, const QIcon& icon) {
    button->setAccessibleName(name);
    button->setToolTip(asToolTip(name));
    button->setIcon(icon);
  };
  set(first_, Tr::tr("First step"), iconOf({bar(0, 1.5), arrow(7, 1.5), arrow(12, 6.5)}, ink));
  set(back_, Tr::tr("Step back"), iconOf({arrow(8, 1), bar(9, 2)}, ink));
  set(forward_, Tr::tr("Step forward"), iconOf({bar(1, 2), arrow(4, 11)}, ink));
  if (timer_.isActive()) {
    set(play_, Tr::tr("Pause"), iconOf({bar(2, 3), bar(7, 3)}, Qt::white));
  } else {
    set(play_, Tr::tr("Play"), iconOf({arrow(2.5, 11)}, Qt::white));
  }
  slider_->setAccessibleName(Tr::tr("Step"));
}

}  // namespace gpulab
