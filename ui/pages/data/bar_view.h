// A small column chart painted without Qt Charts, for the pictures of the Data page.
#pragma once

#include <QWidget>

namespace gpulab {

class BarView : public QWidget {
 public:
  struct Bar {
    double value;
    QColor colour;
    double wasted = 0;  // Drawn pale, on top of the value.
    QString label{};    // Drawn below the bar.
    QString details{};  // The tool tip.
    bool marked = false;
  };

  BarView() { setMinimumHeight(56); }

  void setBars(const QList<Bar>& bars, double top, const QString& topLabel);
  const QList<Bar>& bars() const { return bars_; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;

 private:
  QRectF area() const;

  QList<Bar> bars_;
  double top_ = 1;
  QString topLabel_;
};

}  // namespace gpulab
