#include "ui/pages/data/matrix_bar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>

#include "gpu/matrix/matrix_text.h"
#include "gpu/required.h"
#include "ui/pages/data/matrix_dialog.h"
#include "ui/state/lab.h"
#include "ui/state/matrix_files.h"
#include "ui/style/file_dialog.h"
#include "ui/text/matrices.h"
#include "ui/text/tr.h"

namespace gpulab {

MatrixBar::MatrixBar(Lab& lab) : lab_(lab) {
  setLayout(makeRow({open_, skipped_, copy_, save_}, 4));
  omit(Omitted::FromSlidesAndPictures, {this});
  connect(open_, &QPushButton::clicked, &lab, &Lab::matrixWanted);
  connect(copy_, &QPushButton::clicked, this, &MatrixBar::copy);
  connect(save_, &QPushButton::clicked, this, &MatrixBar::save);
  connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, [this] {
    if (const QMimeData* pasted = QGuiApplication::clipboard()->mimeData())
      takeMatrix(lab_, *pasted);
  });
}

void MatrixBar::offer(const Result* result) {
  result_ = result && lab_.matrices.canFetchOutput(*result) ? std::optional(*result) : std::nullopt;
  const bool isPicture = lab_.selection.experiment().takesPixels;
  open_->setText((isPicture ? translated("Your picture") : Tr::tr("Your matrix")) + "…");
  const auto matrix = lab_.matrices.shownUserMatrix();
  skipped_->setText(matrix ? text::skippedIn(*matrix) : QString());
  copy_->setText(Tr::tr("Copy the result"));
  save_->setText(isPicture ? Tr::tr("Save the picture…") : Tr::tr("Save the matrix…"));
  for (QPushButton* button : {copy_, save_}) button->setEnabled(result_ && !lab_.busy());
}

void MatrixBar::copy() {
  if (!result_) return;
  const auto convert = [](const UserMatrix& matrix) -> QVariant {
    if (matrix.isPicture()) return pictureOf(matrix);
    return QString(matrixAsText(matrix, '\t', matrix.decimalComma));
  };
  lab_.matrices.fetchOutput(*result_, convert, [](const QVariant& copied) {
    if (copied.typeId() == QMetaType::QImage)
      return QGuiApplication::clipboard()->setImage(copied.value<QImage>());
    QGuiApplication::clipboard()->setText(copied.toString());
  });
}

void MatrixBar::save() {
  if (!result_) return;
  const bool isFiltered = lab_.selection.experiment().takesPixels;
  const bool picture = isFiltered || required(result_->output).type == CellType::Colour;
  askToSave(this,
            isFiltered ? "filtered.png"
            : picture  ? "transposed.png"
                       : "transposed.csv",
            picture ? QStringList{"PNG (*.png)", "JPEG (*.jpg)"}
                    : QStringList{"CSV (*.csv)", "TSV (*.tsv)"},
            [this](const QString& path) {
              if (!result_) return;
              lab_.matrices.fetchOutput(*result_, [path](const UserMatrix& matrix) {
                saveMatrix(matrix, path);
                return QVariant();
              });
            });
}

}  // namespace gpulab
