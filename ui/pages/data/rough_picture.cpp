#include "ui/pages/data/rough_picture.h"

#include "gpu/experiments/rough/typed_number.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {

RoughPicture::RoughPicture(Lab& lab) : Picture(lab) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(10);
  column->addWidget(numbers_, 5);
  column->addWidget(lanes_, 3);
  QHBoxLayout* row = makeRow({prompt_, typed_, verdict_}, 12);
  row->setStretch(2, 1);
  column->addLayout(row);
  typed_->setObjectName("myNumber");
  typed_->setPlaceholderText("080-1234-5678");
  typed_->setFixedWidth(170);

  connect(grid_, &FactorGrid::moved, this, &RoughPicture::showChosen);
  connect(typed_, &QLineEdit::editingFinished, this, [this] {
    checkTyped();
    const auto number = rough::readTypedNumber(typed_->text());
    if (number && grid_->contains(*number)) grid_->choose(*number);
  });
}

void RoughPicture::present(const Result*) {
  bound_ = static_cast<int>(parameter("bound"));
  grid_->setRange(parameter("first"), parameter("count"), bound_);
  prompt_->setText(Tr::tr("Check my number"));
  typed_->setAccessibleName(prompt_->text());
  showChosen();
  checkTyped();
}

QString RoughPicture::rightHeadline(const Result& result) const {
  const qint64 found = result.answer.toLongLong();
  return Tr::tr("Numbers with no prime factor below %1: %2 of %3, or %4%")
      .arg(text::count(parameter("bound")), text::count(found), text::count(parameter("count")),
           text::figure(100.0 * found / parameter("count"), 4));
}

QString RoughPicture::checked(const Result&) const {
  return Tr::tr("The count was checked by a separate method");
}

QString RoughPicture::verdictOn(qint64 number) const {
  const int index = grid_->factorIndexOf(number);
  if (index == std::ssize(grid_->primes())) {
    return Tr::tr("%1 is rough: no prime below %2 divides it.")
        .arg(text::count(number), text::count(bound_));
  }
  const int prime = grid_->primes()[index];
  return Tr::tr("%1 = %2 × %3, so it is not rough.")
      .arg(text::count(number), text::count(prime), text::count(number / prime));
}

void RoughPicture::showChosen() {
  numbers_->describe(
      Tr::tr("Each number's smallest prime factor; a star marks a rough number"),
      sentences({verdictOn(grid_->chosen()), Tr::tr("Point at a number, or scroll for more.")}));

  const auto [start, lanes] = grid_->chosenRow();
  const int primes = static_cast<int>(grid_->primes().size());
  QList<BarView::Bar> bars;
  double longest = 0;
  double busy = 0;
  for (int lane = 0; lane < FactorGrid::columns; ++lane) {
    const int index = grid_->factorIndexOf(start + lane);
    const double divisions = lane < lanes ? std::min(index + 1, primes) : 0;
    bars << BarView::Bar{divisions,
                         grid_->colourOf(index),
                         0,
                         text::count(lane),
                         lane < lanes ? verdictOn(start + lane) : QString(),
                         start + lane == grid_->chosen()};
    longest = std::max(longest, divisions);
    busy += divisions;
  }
  for (BarView::Bar& bar : bars) bar.wasted = longest - bar.value;
  bars_->setBars(bars, primes, text::count(primes));
  lanes_->describe(
      Tr::tr("That row as one warp: the divisions of each lane, and its wait for the last"),
      longest == 0 ? QString()
                   : Tr::tr("The lanes are busy for %1% of the warp's time.")
                         .arg(text::figure(100 * busy / longest / FactorGrid::columns, 2)));
}

void RoughPicture::checkTyped() {
  const auto number = rough::readTypedNumber(typed_->text());
  const bool bad = !number && !typed_->text().trimmed().isEmpty();
  setLook(typed_, bad ? "bad" : "");
  setLook(verdict_, number ? "" : bad ? "bad" : "small");
  verdict_->setText(
      number ? verdictOn(*number)
             : Tr::tr("Type a whole number from 1 to 10¹⁸, or a telephone number such as "
                      "080-1234-5678 or +7 912 345-67-89."));
}

}  // namespace gpulab
