#include "ui/pages/data/matrix_picture.h"

#include "gpu/required.h"
#include "ui/state/lab.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {

MatrixPicture::MatrixPicture(Lab& lab) : Picture(lab) {
  column_->setContentsMargins({});
  column_->addLayout(row_, 1);
  column_->addWidget(readout_);
  row_->setSpacing(12);
  readout_->setAlignment(Qt::AlignCenter);
  omit(Omitted::FromPictures, {readout_});
  readout_->setFixedHeight(40);  // Two lines, so that the matrices stay still under the pointer.
  connect(&lab.matrices, &Matrices::tileFetched, this, [this](const Tile& tile) {
    if (panes_.contains(tile.matrix)) panes_[tile.matrix].view->setDetail(tile);
  });
}

MatrixView* MatrixPicture::addMatrix(const QString& id, int shareOfWidth) {
  const Pane pane{makeParagraph("caption"), new MatrixView};
  pane.caption->setAlignment(Qt::AlignCenter);
  pane.view->setObjectName("matrix-" + id);
  auto* column = new QVBoxLayout;
  column->addWidget(pane.caption);
  column->addWidget(pane.view, 1);
  row_->addLayout(column, shareOfWidth);
  panes_[id] = pane;
  connect(pane.view, &MatrixView::detailWanted, this, [this, id](const Region& region) {
    if (isVisible() && !variant_.isEmpty()) lab().matrices.fetchTile(id, variant_, region);
  });
  return pane.view;
}

void MatrixPicture::addSign(const QString& sign) {
  QLabel* label = makeLabel("headline");
  label->setText(sign);
  row_->addWidget(label);
}

void MatrixPicture::addBelow(QLayout* layout) { column_->addLayout(layout); }

void MatrixPicture::present(const Result* result) {
  variant_ = result && !isUserVariant(result->variant) ? result->variant : QString();
  QMap<QString, const Tile*> tiles;
  for (const Tile& input : report().inputs) tiles[input.matrix] = &input;
  if (result && result->output) tiles[result->output->matrix] = &*result->output;

  for (const auto& [id, pane] : panes_.asKeyValueRange()) {
    const Tile* tile = tiles.value(id);
    QString caption = titleOf(id);
    if (tile) caption += " · " + text::count(tile->rows) + " × " + text::count(tile->columns);
    pane.caption->setText(caption);
    pane.view->setAccessibleName(caption);
    pane.view->highlight({});
    pane.view->setPreview(tile, tiles.value(colourSourceOf(id)),
                          lab().runs.measuring() ? Tr::tr("running…") : Tr::tr("not run yet"));
  }
  setReadout({});
  afterPresent(result);
}

QString MatrixPicture::checked(const Result&) const { return Tr::tr("Every element was checked"); }

QStringList MatrixPicture::remarks(const Result& result) const {
  const Tile& output = required(result.output);
  QStringList parts = legendOf(output);
  if (!output.whole() && isUserVariant(result.variant)) {
    parts << Tr::tr("only a sample was kept");
  } else if (!output.whole() && !lab().history.isLive(result.variant)) {
    parts << Tr::tr(
        "only a sample was kept; a variant that has just run here zooms to every element");
  }
  return parts;
}

void MatrixPicture::zoomBy(double factor) {
  for (const Pane& pane : panes_) pane.view->zoomBy(factor);
}

void MatrixPicture::setReadout(const QString& text) {
  setLook(readout_, text.isEmpty() ? "muted" : "");
  readout_->setText(text.isEmpty() ? hint() : text);
}

QString MatrixPicture::cellText(const QString& id, QPoint cell) const {
  const QString name = QString("%1[%2][%3]").arg(id).arg(cell.y()).arg(cell.x());
  const QString value = panes_[id].view->valueAt(cell);
  return value.isEmpty() ? name : name + " = " + value;
}

}  // namespace gpulab
