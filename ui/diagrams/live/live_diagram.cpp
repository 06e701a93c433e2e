#include "ui/diagrams/live/live_diagram.h"

#include <QCheckBox>
#include <QSlider>

#include "ui/style/controls.h"

namespace gpulab {

LiveDiagram::LiveDiagram(const DiagramKind& kind) : picture_(new DiagramPicture(kind)) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  QHBoxLayout* sliders = makeRow({}, 10);
  QHBoxLayout* switches = makeRow({}, 24);
  column->addWidget(picture_, 1);
  column->addLayout(sliders);
  column->addLayout(switches);
  for (const DiagramParameter& dial : kind.dials) {
    if (dial.control == DiagramParameter::Control::Switch) {
      auto* box = new QCheckBox;
      box->setObjectName("dial-" + dial.key);
      switches->addWidget(box);
      switches_.emplace_back(&dial, box);
      omit(Omitted::UnderText, {box});
      connect(box, &QCheckBox::toggled, this,
              [this, &dial](bool on) { picture_->change({{dial.key, on ? 1 : 0}}); });
    } else if (dial.control == DiagramParameter::Control::Slider) {
      const Slider& added =
          sliders_.emplace_back(Slider{dial, makeLabel("title"), new QSlider(Qt::Horizontal)});
      added.slider->setObjectName("dial-" + dial.key);
      added.slider->setRange(dial.least, dial.most);
      added.slider->setPageStep(1);
      added.slider->setMinimumHeight(22);
      sliders->addWidget(added.label);
      sliders->addWidget(added.slider, 1);
      connect(added.slider, &QSlider::valueChanged, this,
              [this, &dial](int value) { picture_->change({{dial.key, value}}); });
    }
  }
  switches->addStretch();
  follow(*picture_);
}

void LiveDiagram::refresh() {
  const DiagramSettings settings = picture_->settings();
  for (const auto& [dial, label, slider] : sliders_) {
    const QString name = translated(dial.label);
    label->setText(name + " = " + QString::number(settings[dial.key]));
    // Fix the label's width, or the slider would shift under the pointer as the number gains
    // digits.
    label->setFixedWidth(label->fontMetrics().horizontalAdvance(name + " = 000"));
    slider->setAccessibleName(name);
    slider->setValue(settings[dial.key]);
  }
  for (const auto& [dial, box] : std::as_const(switches_)) {
    box->setText(translated(dial->label));
    box->setChecked(settings[dial->key] != 0);
  }
  picture_->update();
}

}  // namespace gpulab
