#pragma once

#include <QMap>

#include "gpu/run/report.h"
#include "ui/pages/data/matrix_view.h"
#include "ui/style/controls.h"

namespace gpulab {

class Lab;

// An experiment's own part of the Data page: its matrices side by side, and how they are linked.
class Picture : public QWidget {
 public:
  // The result is null when no variant has an output yet.
  void present(const Result* result);
  virtual QString headline(const Result& result) const = 0;

  void zoomBy(double factor);

 protected:
  explicit Picture(Lab& lab);

  MatrixView* addMatrix(const QString& id);
  void addSign(const QString& sign);
  void addBelow(QLayout* layout);
  // Tells of the cell under the pointer; empty goes back to the hint.
  void tell(const QString& text);
  // Such as "in[2][3] = 7".
  QString cellText(const QString& id, QPoint cell) const;

  virtual QString titleOf(const QString& id) const = 0;
  // The matrix whose values set this one's colours.
  virtual QString coloursOf(const QString& id) const { return id; }
  virtual QString hint() const = 0;
  virtual void presented(const Result* /*result*/) {}

  Lab& lab() const { return lab_; }

 private:
  struct Pane {
    QLabel* caption;
    MatrixView* view;
  };

  Lab& lab_;
  QString variant_;
  QMap<QString, Pane> panes_;
  QVBoxLayout* column_ = new QVBoxLayout(this);
  QHBoxLayout* row_ = new QHBoxLayout;
  QLabel* readout_ = makeParagraph("muted", "readout");
};

}  // namespace gpulab
