#include "ui/pages/data/random_picture.h"

#include <cmath>

#include "gpu/experiments/random/statistics.h"
#include "gpu/required.h"
#include "ui/state/lab.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr auto stuckIndex = "stuck-index", sameSeed = "same-seed";
constexpr int figureGap = 20;

QString evenness(const random::Statistics& found) {
  if (!found.chiSquare) return Tr::tr("There are too few different values to test.");
  const QString text =
      found.tooEven() ? Tr::tr("χ² = %1, where chance gives about %2: too even to be random.")
      : found.tooUneven()
          ? Tr::tr("χ² = %1, where chance gives about %2: too uneven to be random.")
          : Tr::tr("χ² = %1, where chance gives about %2: neither too even nor too uneven.");
  return text.arg(text::figure(*found.chiSquare), text::count(found.observed.size() - 1));
}

}  // namespace

RandomPicture::RandomPicture(Lab& lab) : Picture(lab) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(8);
  column->addLayout(makeRow({pairsFigure_, noiseFigure_, histogramFigure_}, figureGap), 1);
  column->addWidget(explanation_);
  column->addLayout(makeRow({fix_, stuck_, sameSeed_, nullptr}));
  connect(stuck_, &QPushButton::clicked, this, [this] { showVariant(stuckIndex); });
  connect(sameSeed_, &QPushButton::clicked, this, [this] { showVariant(sameSeed); });
  connect(fix_, &QPushButton::clicked, this, [this] { showVariant(fixedVariant_); });
}

// Keeps the drawings no taller than they are wide, so that each note stands right below its
// drawing.
void RandomPicture::resizeEvent(QResizeEvent*) {
  for (QWidget* drawing : std::initializer_list<QWidget*>{pairs_, noise_, histogram_})
    drawing->setMaximumHeight(std::max(80, (width() - 2 * figureGap) / 3));
}

QString RandomPicture::wrongHeadline(const Result& result) const {
  if (result.variant == stuckIndex)
    return Tr::tr("These values are not random: each is the last plus a constant");
  if (result.variant == sameSeed)
    return Tr::tr("These values are not random: every thread drew the same ones");
  return Picture::wrongHeadline(result);
}

QString RandomPicture::rightHeadline(const Result& result) const {
  if (lab().selection.experiment().variant(result.variant).role == Role::Mistake)
    return Tr::tr("These parameters hide the mistake: draw more values, below a larger limit");
  return Tr::tr("Good random values show no pattern: not in pairs, nor as a picture");
}

QString RandomPicture::checked(const Result& result) const {
  return result.variant == "streams" || result.variant == "curand"
             ? Tr::tr("Every value was checked against the same generator on the CPU")
             : Tr::tr("Every value was checked against GAP's sequence");
}

void RandomPicture::present(const Result* result) {
  pairs_->setImage({});
  noise_->setImage({});
  if (result) drawValues(required(result->output));
  describe(result);
  offerMistakes(result);
}

void RandomPicture::drawValues(const Tile& values) {
  const double limit = parameter("limit");
  const int count = static_cast<int>(values.cells.size());
  const auto shareAt = [&](int i) {
    return std::isfinite(values.value(i))
               ? std::clamp(values.value(i) + 0.5, 0.5, limit - 0.5) / limit
               : 0;
  };

  const int side = static_cast<int>(std::min(limit, 128.0));
  QList<int> hits(qsizetype{side} * side);
  for (int i = 0; i + 1 < count; ++i)
    ++hits[(side - 1 - static_cast<int>(shareAt(i + 1) * side)) * side +
           static_cast<int>(shareAt(i) * side)];
  const float most = std::ranges::max(hits);
  QImage pairs(side, side, QImage::Format_ARGB32);
  for (int at = 0; at < hits.size(); ++at) {
    QColor dot = Theme::current().kernel;
    dot.setAlphaF(hits[at] == 0 ? 0 : 0.55F + 0.45F * hits[at] / most);
    pairs.setPixelColor(at % side, at / side, dot);
  }
  pairs_->setImage(pairs);

  const int across = static_cast<int>(std::ceil(std::sqrt(count)));
  QImage noise(across, across, QImage::Format_ARGB32);
  noise.fill(Qt::transparent);
  for (int i = 0; i < count; ++i)
    noise.setPixelColor(i % across, i / across,
                        QColor::fromHsvF(0, 0, static_cast<float>(shareAt(i))));
  noise_->setImage(noise);
}

void RandomPicture::describe(const Result* result) {
  const auto found = random::Statistics::fromMap(result ? result->statistics : QVariantMap());
  pairsFigure_->describe(Tr::tr("Each value against the next"),
                         !found.pi ? QString()
                         : parameter("limit") < 100
                             ? Tr::tr("So few different values are too coarse to estimate π.")
                             : Tr::tr("The share of all pairs inside the arc gives π ≈ %1.")
                                   .arg(text::figure(*found.pi, 5)));
  noiseFigure_->describe(Tr::tr("The first values as shades"),
                         found.serialCorrelation
                             ? Tr::tr("Serial correlation is %1, where chance stays within ±%2.")
                                   .arg(text::figure(*found.serialCorrelation, 2),
                                        text::figure(3 / std::sqrt(parameter("count")), 2))
                             : QString());
  histogramFigure_->describe(Tr::tr("Histogram of all values"),
                             result ? evenness(found) : QString());

  const Theme& theme = Theme::current();
  QList<BarView::Bar> bars;
  double tallest = 0;
  for (const double observed : found.observed) {
    bars << BarView::Bar{
        observed,
        found.tooEven() || found.tooUneven() ? theme.heat : theme.kernel,
        0,
        {},
        Tr::tr("%1, where %2 are expected")
            .arg(text::figure(observed, 9), text::figure(found.expected.value(bars.size())))};
    tallest = std::max(tallest, observed);
  }
  if (bars.size() > 1) {
    bars.first().label = text::count(0);
    bars.last().label = text::count(parameter("limit") - 1);
  }
  histogram_->setBars(bars, tallest, text::figure(tallest, 9));
}

void RandomPicture::offerMistakes(const Result* result) {
  const Experiment& experiment = lab().selection.experiment();
  const Variant* variant = result ? &experiment.variant(result->variant) : nullptr;
  const bool mistaken = variant && variant->role == Role::Mistake;
  fixedVariant_ = mistaken ? variant->previous : QString();
  explanation_->setText(mistaken ? translated(variant->why)
                        : result ? Tr::tr("The first values: %1").arg(result->answer.left(200))
                                 : QString());
  fix_->setText(Tr::tr("Fix it"));
  stuck_->setText(translated(experiment.variant(stuckIndex).name));
  sameSeed_->setText(translated(experiment.variant(sameSeed).name));
  fix_->setVisible(mistaken);
  for (QPushButton* button : {fix_, stuck_, sameSeed_})
    button->setEnabled(!lab().runs.running() && lab().devices.current() &&
                       lab().devices.current()->kind != DeviceKind::Cpu);
}

}  // namespace gpulab
