#include "ui/pages/data/picture.h"

#include "ui/state/lab.h"
#include "ui/words/numbers.h"
#include "ui/words/words.h"

namespace gpulab {

Picture::Picture(Lab& lab) : lab_(lab) {
  column_->setContentsMargins({});
  column_->addLayout(row_, 1);
  column_->addWidget(readout_);
  row_->setSpacing(12);
  readout_->setAlignment(Qt::AlignCenter);
  readout_->setFixedHeight(40);  // Two lines, so that the matrices stay still under the pointer.
  connect(&lab, &Lab::tileFetched, this, [this](const Tile& tile) {
    if (panes_.contains(tile.matrix)) panes_[tile.matrix].view->setDetail(tile);
  });
}

MatrixView* Picture::addMatrix(const QString& id) {
  const Pane pane{makeParagraph("caption"), new MatrixView};
  pane.caption->setAlignment(Qt::AlignCenter);
  pane.view->setObjectName("matrix-" + id);
  auto* column = new QVBoxLayout;
  column->addWidget(pane.caption);
  column->addWidget(pane.view, 1);
  row_->addLayout(column, 1);
  panes_[id] = pane;
  connect(pane.view, &MatrixView::detailWanted, this, [this, id](const Region& region) {
    if (isVisible() && !variant_.isEmpty()) lab_.fetchTile(id, variant_, region);
  });
  return pane.view;
}

void Picture::addSign(const QString& sign) {
  QLabel* label = makeLabel("headline");
  label->setText(sign);
  row_->addWidget(label);
}

void Picture::addBelow(QLayout* layout) { column_->addLayout(layout); }

void Picture::present(const Result* result) {
  variant_ = result ? result->variant : QString();
  QMap<QString, const Tile*> tiles;
  for (const Tile& input : lab_.report().inputs) tiles[input.matrix] = &input;
  if (result) tiles[result->output->matrix] = &*result->output;

  for (const auto& [id, pane] : panes_.asKeyValueRange()) {
    const Tile* tile = tiles.value(id);
    QString caption = titleOf(id);
    if (tile) caption += " · " + words::count(tile->rows) + " × " + words::count(tile->columns);
    pane.caption->setText(caption);
    pane.view->setAccessibleName(caption);
    pane.view->highlight({});
    pane.view->setPreview(tile, tiles.value(coloursOf(id)),
                          lab_.measuring() ? Words::tr("running…") : Words::tr("not run yet"));
  }
  tell({});
  presented(result);
}

void Picture::zoomBy(double factor) {
  for (const Pane& pane : panes_) pane.view->zoomBy(factor);
}

void Picture::tell(const QString& text) {
  setLook(readout_, text.isEmpty() ? "muted" : "");
  readout_->setText(text.isEmpty() ? hint() : text);
}

QString Picture::cellText(const QString& id, QPoint cell) const {
  const QString name = QString("%1[%2][%3]").arg(id).arg(cell.y()).arg(cell.x());
  const QString value = panes_[id].view->valueAt(cell);
  return value.isEmpty() ? name : name + " = " + value;
}

}  // namespace gpulab
