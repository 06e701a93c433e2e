#include "ui/pages/data/array_picture.h"

#include <cmath>

#include "gpu/required.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Wraps a one-row tile into the squarest shape that has only whole rows. A short one gets rows of
// eight, as on the Threads page.
Tile folded(Tile tile) {
  if (tile.rows > 1) return tile;
  const int count = static_cast<int>(tile.cells.size());
  int rows = static_cast<int>(std::sqrt(count));
  while (count % rows != 0) --rows;
  if (count % 8 == 0 && count <= 64) rows = count / 8;
  tile.rows = rows;
  tile.columns = count / rows;
  tile.region = {{0, tile.rows}, {0, tile.columns}};
  return tile;
}

}  // namespace

ArrayPicture::ArrayPicture(Lab& lab) : Picture(lab) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addLayout(row_, 1);
  column->addWidget(readout_);
  readout_->setAlignment(Qt::AlignCenter);
}

void ArrayPicture::present(const Result* result) {
  readout_->setText(Tr::tr("Point at an element to read it. Scroll to zoom, drag to move."));
  views_.clear();
  qDeleteAll(std::exchange(figures_, {}));
  if (!result) return;
  for (const Tile& tile : report().inputs + QList{required(result->output)}) add(tile);
}

void ArrayPicture::add(const Tile& tile) {
  const Tile drawn = tile.region.columns.step == 1 ? folded(tile) : tile;
  const bool isList = tile.rows == 1;
  auto* view = views_.emplace_back(new MatrixView);
  view->setObjectName("exercise-" + tile.matrix);
  view->setPreview(&drawn, nullptr, {});
  auto* figure = figures_.emplace_back(new Figure(view, ""));
  figure->describe(tile.matrix + (isList ? QString() : QString("[%1]").arg(tile.rows)) +
                       QString("[%1]").arg(tile.columns),
                   tile.whole() ? QString() : Tr::tr("Only a part is shown."));
  row_->addWidget(figure, 1);
  connect(
      view, &MatrixView::cellHovered, this,
      [this, view, isList, name = tile.matrix, across = drawn.columns](std::optional<QPoint> cell) {
        view->highlight(cell ? QRect(*cell, QSize(1, 1)) : QRect());
        if (!cell) return;
        const QString index = isList ? QString::number(cell->y() * across + cell->x())
                                     : QString("%1][%2").arg(cell->y()).arg(cell->x());
        readout_->setText(name + "[" + index + "] = " + view->valueAt(*cell));
      });
}

bool ArrayPicture::isWrong(const Result& result) const {
  const QList<Mark>& marks = required(result.output).marks;
  return marks.count(Mark::Right) < marks.size();
}

QString ArrayPicture::rightHeadline(const Result& /*result*/) const {
  return Tr::tr("The inputs, and what your kernel made of them");
}

QString ArrayPicture::checked(const Result&) const { return Tr::tr("Every element was checked"); }

void ArrayPicture::zoomBy(double factor) {
  for (MatrixView* view : std::as_const(views_)) view->zoomBy(factor);
}

}  // namespace gpulab
