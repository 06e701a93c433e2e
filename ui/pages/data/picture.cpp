#include "ui/pages/data/picture.h"

#include "ui/state/lab.h"
#include "ui/text/tr.h"

namespace gpulab {

qint64 Picture::parameter(const QString& key) const { return report_.parameters[key].toLongLong(); }

QString Picture::wrongHeadline(const Result& /*result*/) const {
  return Tr::tr("This output is wrong");
}

QString Picture::unlessPlainCopy(const Result& result, const QString& text) const {
  const bool isCopy = lab_.selection.experiment().variant(result.variant).role == Role::Ceiling;
  return isCopy ? Tr::tr("A plain copy leaves every element where it was") : text;
}

void Picture::showVariant(const QString& variant) {
  const Result* result = lab_.history.report().find(variant);
  if (!result || !result->output) lab_.runs.runAlso({variant});
  lab_.selection.setFocus(variant);
}

QStringList legendOf(const Tile& tile) {
  QStringList parts;
  if (tile.marks.contains(Mark::Unwritten)) parts << Tr::tr("grey elements were never written");
  if (tile.marks.contains(Mark::Wrong)) parts << Tr::tr("orange elements are wrong");
  return parts;
}

Figure::Figure(QWidget* drawing, const char* name)
    : drawing_(drawing), note_(makeParagraph("muted", name)) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(3);
  column->addWidget(caption_);
  column->addWidget(drawing, 1);
  column->addWidget(note_);
  column->addStretch();
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void Figure::describe(const QString& caption, const QString& note) {
  caption_->setText(caption);
  note_->setText(note);
  drawing_->setAccessibleName(caption);
  drawing_->setAccessibleDescription(note);
}

}  // namespace gpulab
