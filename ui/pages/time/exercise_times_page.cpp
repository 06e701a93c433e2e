#include "ui/pages/time/exercise_times_page.h"

#include "ui/charts/scaling_chart.h"
#include "ui/charts/time_chart.h"
#include "ui/state/exercise_timer.h"
#include "ui/style/theme.h"
#include "ui/text/exercise_times.h"
#include "ui/text/grades.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

QList<TimeRow> barsAt(const ExerciseTimes& times, qsizetype size) {
  QList<TimeRow> rows;
  for (const ExerciseTimes::Row& each : times.rows) {
    const std::optional<Timing>& time = each.times[size];
    const std::optional<Timing>& first = times.rows.first().times[size];
    rows << TimeRow{
        .name = text::nameOf(each),
        .role = Role::Kernel,
        .kernel = time,
        .note = time ? QString() : text::brief({Code::WrongAnswer}),
        .alarming = !time,
        .throughput = time && first ? text::ratio(first->median / time->median) : QString()};
  }
  return rows;
}

ScalingChart::Content linesOf(const ExerciseTimes& times) {
  ScalingChart::Content content{.xTitle = Tr::tr("Elements in all arrays"),
                                .yTitle = Tr::tr("Time"),
                                .yText = text::duration};
  content.xs = {times.cells.begin(), times.cells.end()};
  std::ranges::sort(content.xs);
  for (const ExerciseTimes::Row& row : times.rows) {
    // The user's answer has no name and is orange. The teacher's solutions go from pale to full
    // colour in their order.
    Curve curve{text::nameOf(row),
                row.name.isEmpty() ? Theme::current().heat : Theme::current().kernel};
    if (!row.name.isEmpty())
      curve.colour.setAlphaF(0.4F + 0.6F * static_cast<float>(content.curves.size() + 1) /
                                        static_cast<float>(times.rows.size()));
    for (qsizetype size = 0; size < times.sizes.size(); ++size) {
      if (const std::optional<Timing>& time = row.times[size])
        curve.points << Curve::Point{static_cast<double>(times.cells[size]), time->median,
                                     time->lowerQuartile, time->upperQuartile};
    }
    std::ranges::sort(curve.points, {}, &Curve::Point::x);
    if (!curve.points.isEmpty()) content.curves << curve;
  }
  return content;
}

}  // namespace

ExerciseTimesPage::ExerciseTimesPage(ExerciseTimer& timer, Kind kind) : timer_(timer) {
  QWidget* chart = nullptr;
  if (kind == Kind::Bars) {
    chart = bars_ = new TimeChart;
  } else {
    chart = lines_ = new ScalingChart;
  }
  chart->setObjectName(bars_ ? "exerciseBars" : "exerciseLines");
  QVBoxLayout* column = makeCard(this);
  column->addWidget(headline_);
  column->addLayout(makeRow({provenance_, size_}));
  column->addWidget(chart, 1);
  column->addLayout(makeRow({back_, nullptr}));
  size_->setVisible(bars_ != nullptr);
  size_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  omit(Omitted::FromSlidesAndPictures, {back_});
  connect(back_, &QPushButton::clicked, &timer, &ExerciseTimer::clear);
  connect(size_, &QComboBox::activated, this, &Panel::markStale);
  follow(timer);
}

void ExerciseTimesPage::refresh() {
  const auto& measured = timer_.times();
  if (!measured) return;
  const ExerciseTimes& times = *measured;
  const qsizetype chosen = times.sizes.indexOf(size_->currentText());
  const qsizetype size = chosen < 0 ? times.sizes.size() - 1 : chosen;
  size_->clear();
  size_->addItems(times.sizes);
  size_->setCurrentIndex(static_cast<int>(size));
  size_->setAccessibleName(translated("Size"));

  headline_->setText(text::exerciseHeadline(times, size));
  provenance_->setText(
      QStringList{text::titleOf(timer_.exercise()), times.sizes[size], text::provenanceOf(times)}
          .join(" · "));
  back_->setText(Tr::tr("Back to the experiment"));
  if (bars_) bars_->setRows(barsAt(times, size), Tr::tr("Speed-up"), TimeChart::Axis::Linear);
  if (lines_) lines_->setContent(linesOf(times));
  (bars_ ? static_cast<QWidget*>(bars_) : lines_)->setAccessibleName(headline_->text());
}

}  // namespace gpulab
