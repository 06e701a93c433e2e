#include "ui/pages/data/matmul_picture.h"

#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {

MatmulPicture::MatmulPicture(Lab& lab) : MatrixPicture(lab), a_(addMatrix("a")) {
  addSign("×");
  b_ = addMatrix("b");
  addSign("=");
  c_ = addMatrix("c");
  addBelow(makeRow({error_}));

  connect(c_, &MatrixView::cellHovered, this, &MatmulPicture::pointAtProduct);
  for (const auto& [factor, name] : {std::pair(a_, "a"), std::pair(b_, "b")}) {
    connect(factor, &MatrixView::cellHovered, this,
            [this, view = factor, id = name](std::optional<QPoint> cell) {
              pointAtProduct({});
              if (!cell) return;
              view->highlight({*cell, QSize(1, 1)});
              setReadout(cellText(id, *cell));
            });
  }
  // When C is panned or zoomed, A scrolls to the same rows and B to the same columns.
  connect(c_, &MatrixView::movedByUser, this, [this] {
    const Viewport& view = c_->viewport();
    a_->setZoomAndCentre(view.zoom(), {a_->viewport().centre().x(), view.centre().y()});
    b_->setZoomAndCentre(view.zoom(), {view.centre().x(), b_->viewport().centre().y()});
  });
}

QString MatmulPicture::rightHeadline(const Result& /*result*/) const {
  return Tr::tr("Each element of C is a row of A times a column of B");
}

QString MatmulPicture::hint() const {
  return Tr::tr(
      "Point at an element of C to light its row and column. Scroll to zoom, drag to move.");
}

void MatmulPicture::afterPresent(const Result* result) {
  showText(error_, result ? text::roundingError(*result) : QString());
}

void MatmulPicture::pointAtProduct(std::optional<QPoint> cell) {
  const int depth = a_->viewport().matrix().width();
  a_->highlight(cell ? QRect(0, cell->y(), depth, 1) : QRect());
  b_->highlight(cell ? QRect(cell->x(), 0, 1, depth) : QRect());
  c_->highlight(cell ? QRect(*cell, QSize(1, 1)) : QRect());
  if (!cell) {
    setReadout({});
    return;
  }

  constexpr int mostTerms = 4;
  QStringList terms;
  for (int i = 0; i < std::min(depth, mostTerms); ++i) {
    const QString left = a_->valueAt({i, cell->y()});
    const QString right = b_->valueAt({cell->x(), i});
    if (left.isEmpty() || right.isEmpty()) break;
    terms << left + " × " + right;
  }
  const QString sum = terms.size() == depth
                          ? terms.join(" + ")
                          : QString("Σ a[%1][i] × b[i][%2]").arg(cell->y()).arg(cell->x());
  setReadout(cellText("c", *cell) + " = " + sum);
}

}  // namespace gpulab
