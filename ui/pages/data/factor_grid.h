// A scrolling grid of numbers, 32 to a row, each coloured by its smallest prime factor, for the
// rough numbers experiment. The pointer or the keys select a number.
#pragma once

#include <QWidget>

namespace gpulab {

class FactorGrid : public QWidget {
  Q_OBJECT

 public:
  static constexpr int columns = 32, rows = 8;

  FactorGrid();

  void setRange(qint64 first, qint64 count, int bound);
  const std::vector<int>& primes() const { return primes_; }
  // The index in primes() of the number's smallest prime factor, or primes().size() if the number
  // is rough, which means that none of them divides it.
  int factorIndexOf(qint64 number) const;
  QColor colourOf(int factorIndex) const;

  qint64 chosen() const { return chosen_; }
  // The first number in the chosen number's row, and how many numbers that row has.
  std::pair<qint64, int> chosenRow() const;
  bool contains(qint64 number) const { return number >= first_ && number <= last_; }
  void choose(qint64 number);
  void turnPages(int pages);

 Q_SIGNALS:
  void moved();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QRectF rectOf(int cell) const;
  void scrollBy(qint64 rowCount);

  qint64 first_ = 0, last_ = 0, top_ = 0, chosen_ = 0;
  std::vector<int> primes_;
};

}  // namespace gpulab
