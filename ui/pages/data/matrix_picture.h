// The base of the Data page's pictures that show matrices side by side. It fetches detail as the
// user zooms, and shows the value under the pointer on a line below them.
#pragma once

#include <QMap>

#include "ui/pages/data/matrix_view.h"
#include "ui/pages/data/picture.h"

namespace gpulab {

class MatrixPicture : public Picture {
 public:
  void present(const Result* result) override;
  QString checked(const Result& result) const override;
  QStringList remarks(const Result& result) const override;
  bool zooms() const override { return true; }
  void zoomBy(double factor) override;

 protected:
  explicit MatrixPicture(Lab& lab);

  MatrixView* addMatrix(const QString& id, int shareOfWidth = 2);
  void addSign(const QString& sign);
  void addBelow(QLayout* layout);
  // Shows `text` on the line below the matrices. An empty text brings back hint().
  void setReadout(const QString& text);
  // A cell's name and value, such as "in[2][3] = 7".
  QString cellText(const QString& id, QPoint cell) const;

  virtual QString titleOf(const QString& id) const = 0;
  // The id of the matrix whose range of values sets the colour scale of matrix `id`.
  virtual QString colourSourceOf(const QString& id) const { return id; }
  virtual QString hint() const = 0;
  virtual void afterPresent(const Result* /*result*/) {}

 private:
  struct Pane {
    QLabel* caption;
    MatrixView* view;
  };

  QString variant_;
  QMap<QString, Pane> panes_;
  QVBoxLayout* column_ = new QVBoxLayout(this);
  QHBoxLayout* row_ = new QHBoxLayout;
  QLabel* readout_ = makeParagraph("muted", "readout");
};

}  // namespace gpulab
