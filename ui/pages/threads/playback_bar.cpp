#include "ui/pages/threads/playback_bar.h"

#include <QPainter>
#include <QSlider>

#include "ui/state/debugger.h"
#include "ui/style/theme.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// The icons are drawn, since fonts render the playback symbols inconsistently. The shapes are given
// on a 12 by 12 grid.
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

PlaybackBar::PlaybackBar(Debugger& debugger, Buttons buttons)
    : debugger_(debugger), slider_(new QSlider(Qt::Horizontal)) {
  slider_->setObjectName("position");
  slider_->setMinimumWidth(50);
  setLayout(makeRow({first_, back_, play_, forward_, slider_}, 5));
  for (QPushButton* button : {first_, back_, play_, forward_}) {
    button->setIconSize({12, 12});
    button->setFixedSize(34, 26);
    button->setVisible(buttons == Buttons::All || button == play_);
  }
  back_->setAutoRepeat(true);
  forward_->setAutoRepeat(true);

  const auto bind = [this](QPushButton* button, const auto& move) {
    connect(button, &QPushButton::clicked, this, &PlaybackBar::pause);
    connect(button, &QPushButton::clicked, this, move);
  };
  bind(first_, [this] { debugger_.seek(0); });
  bind(back_, [this] { debugger_.stepBack(); });
  bind(forward_, [this] { debugger_.stepForward(); });
  connect(slider_, &QSlider::valueChanged, &debugger, &Debugger::seek);
  connect(slider_, &QSlider::actionTriggered, this, &PlaybackBar::pause);
  connect(play_, &QPushButton::clicked, this, &PlaybackBar::playOrPause);
  connect(&timer_, &QTimer::timeout, this,
          [this] { debugger_.canStepForward() ? debugger_.stepForward() : pause(); });
}

void PlaybackBar::refresh() {
  const auto& recording = debugger_.recording();
  const QSignalBlocker silence(slider_);
  slider_->setRange(0, recording ? static_cast<int>(recording->steps.size()) - 1 : 0);
  slider_->setValue(debugger_.step());
  setEnabled(recording != nullptr);
  label();
}

// A short recording plays slowly enough to read, and a long one fast enough to see the pattern.
void PlaybackBar::playOrPause() {
  if (timer_.isActive()) return pause();
  if (!debugger_.canStepForward()) debugger_.seek(0);
  timer_.start(std::clamp(40'000 / (slider_->maximum() + 1), 60, 900));
  label();
}

void PlaybackBar::pause() {
  timer_.stop();
  label();
}

void PlaybackBar::label() {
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
