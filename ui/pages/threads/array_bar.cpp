#include "ui/pages/threads/array_bar.h"

#include "ui/diagrams/launch_diagram.h"
#include "ui/text/tr.h"

namespace gpulab {

ArrayBar::ArrayBar(LaunchDiagram& diagram) : diagram_(diagram) {
  constexpr int longestRow = 1 << 20;
  setLayout(
      makeRow({arrays_, rowLabel_, rowLength_, picture_, nullptr, zoomOut_, zoomIn_, fit_}, 6));
  arrays_->setMaximumWidth(130);
  rowLength_->setObjectName("rowLength");
  rowLength_->setRange(0, longestRow);
  rowLabel_->setBuddy(rowLength_);
  picture_->setObjectName("asPicture");
  zoomOut_->setText("−");
  zoomIn_->setText("+");

  connect(arrays_, &QComboBox::activated, this, &ArrayBar::refresh);
  connect(rowLength_, &QSpinBox::valueChanged, this, &ArrayBar::apply);
  connect(picture_, &QCheckBox::toggled, this, &ArrayBar::apply);
  connect(zoomOut_, &QPushButton::clicked, this, [this] { diagram_.zoomBy(0.5); });
  connect(zoomIn_, &QPushButton::clicked, this, [this] { diagram_.zoomBy(2); });
  connect(fit_, &QPushButton::clicked, &diagram, &LaunchDiagram::resetZoom);
}

void ArrayBar::apply() {
  diagram_.setView(arrays_->currentText(), {rowLength_->value(), picture_->isChecked()});
}

void ArrayBar::refresh() {
  const QString chosen = arrays_->currentText();
  arrays_->clear();
  for (const QString& name : diagram_.arrayNames()) arrays_->addItem(name, name);
  arrays_->setCurrentIndex(std::max(0, arrays_->findData(chosen)));

  const QSignalBlocker silentLength(rowLength_);
  const QSignalBlocker silentPicture(picture_);
  const ArrayView view = diagram_.viewOf(arrays_->currentText());
  rowLength_->setValue(static_cast<int>(view.rowLength));
  picture_->setChecked(view.asPicture);

  arrays_->setAccessibleName(Tr::tr("Array"));
  rowLabel_->setText(Tr::tr("Rows of"));
  rowLength_->setAccessibleName(rowLabel_->text());
  rowLength_->setSpecialValueText(Tr::tr("auto"));
  picture_->setText(Tr::tr("Picture"));
  zoomOut_->setAccessibleName(Tr::tr("Zoom out"));
  zoomIn_->setAccessibleName(Tr::tr("Zoom in"));
  fit_->setText(Tr::tr("Fit"));
}

}  // namespace gpulab
