#include "ui/pages/roofline/roofline_page.h"

#include "gpu/required.h"
#include "gpu/results/recordings.h"
#include "ui/charts/roofline_chart.h"
#include "ui/pages/time/result_table.h"
#include "ui/state/lab.h"
#include "ui/style/theme.h"
#include "ui/text/limits.h"
#include "ui/text/numbers.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {

RooflinePage::RooflinePage(Lab& lab)
    : lab_(lab), chart_(new RooflineChart), table_(new ResultTable) {
  chart_->setObjectName("roofline");
  table_->setObjectName("resources");
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  QVBoxLayout* column = makeCard(this);
  for (QLabel* label : {headline_, bound_, origin_}) column->addWidget(label);
  column->addLayout(makeRow({recorded_, nullptr}));
  column->addWidget(chart_, 1);
  column->addWidget(table_);
  column->addWidget(legend_);
  omit(Omitted::FromSlidesAndPictures, {table_});
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& row) { lab_.selection.setFocus(variants_.value(row.row())); });
  connect(recorded_, &QPushButton::clicked, this, [this] {
    const Experiment& experiment = lab_.selection.experiment();
    if (const auto report = recordings::find(
            experiment,
            experiment.valuesOf(recordings::nearest(experiment, lab_.selection.parameters()).id)))
      lab_.history.open(*report);
  });
  follow(lab.selection, lab.devices, lab.history, lab.runs);
}

void RooflinePage::refresh() {
  const Report& report = lab_.history.report();
  const QList<RooflinePoint> points = rooflineOf(report);
  for (QWidget* widget : std::initializer_list<QWidget*>{origin_, table_, legend_})
    widget->setVisible(!points.isEmpty());
  recorded_->setVisible(points.isEmpty() && !lab_.runs.running());
  if (points.isEmpty()) return showNothing();

  // Choose the variant in focus, or else the fastest kernel that is not a library's.
  const auto chosen = std::ranges::max_element(points, {}, [this](const RooflinePoint& each) {
    const QString& id = each.result->variant;
    return std::tuple(id == lab_.selection.focus(),
                      lab_.selection.experiment().variant(id).role == Role::Kernel, each.rate);
  });
  headline_->setText(text::rooflineHeadline(report, *chosen));
  const bool overRoof = chosen->rate > chosen->memoryRoof;
  bound_->setText(
      sentences({text::boundBy(report, *chosen),
                 overRoof ? Tr::tr("The memory ceiling was measured with a copy; only reading, "
                                   "only writing or a warm cache can beat it.")
                          : QString()}));
  origin_->setText(text::provenance({*chosen->result}) + " · " +
                   text::ceilings(required(report.ceilings)));
  const bool rings = std::ranges::any_of(
      points, [](const RooflinePoint& each) { return each.askedIntensity.has_value(); });
  legend_->setText(sentences(
      {Tr::tr("A dot stands at the fewest bytes that the job needs, worked out from its size."),
       rings ? Tr::tr("A ring stands at those that the kernel asks for.") : QString(),
       Tr::tr("Choose a row to see what bounds it.")}));
  draw(points, *chosen);

  variants_.clear();
  for (const RooflinePoint& point : points) variants_ << point.result->variant;
  const QSignalBlocker silence(table_->selectionModel());
  table_->setAccessibleName(Tr::tr("Variants"));
  table_->setTable(text::resourceTable(report, points));
  table_->fitRows(points.size() > 9 ? 4 : 6);
  const int row = static_cast<int>(chosen - points.begin());
  table_->selectRow(row);
  // Scroll only for another row or a new result, so that a mere refresh leaves the user's place.
  if (const std::pair now(row, chosen->result->date); std::exchange(revealed_, now) != now)
    table_->reveal(row);
  table_->viewport()->update();
}

void RooflinePage::showNothing() {
  headline_->setText(lab_.runs.measuring() ? Tr::tr("Verifying and timing each variant…")
                                           : Tr::tr("A roofline needs times from a GPU"));
  bound_->setText(lab_.runs.measuring()
                      ? QString()
                      : Tr::tr("Press Run with a GPU as the device, or look at a recording."));
  if (const auto& reason = lab_.history.report().whyNoCeilings)
    bound_->setText(text::noCeilings(*reason));
  recorded_->setText(
      Tr::tr("Go to the nearest recorded size: %1")
          .arg(translated(
              recordings::nearest(lab_.selection.experiment(), lab_.selection.parameters()).name)));
  chart_->setContent({});
}

void RooflinePage::draw(const QList<RooflinePoint>& points, const RooflinePoint& chosen) {
  const WorkUnit unit = lab_.selection.experiment().unit;
  RooflineChart::Content content{
      .bandwidth = required(lab_.history.report().ceilings).bandwidth,
      .xTitle = unit == WorkUnit::Flop   ? Tr::tr("FLOP for each byte of memory traffic")
                : unit == WorkUnit::Byte ? Tr::tr("Useful bytes for each byte of memory traffic")
                                         : Tr::tr("Numbers for each byte of memory traffic"),
      .yTitle = text::throughputUnit(unit),
      .slopeName = Tr::tr("Memory")};
  for (const RooflinePoint& point : points) {
    const Variant& variant = lab_.selection.experiment().variant(point.result->variant);
    content.points << RooflineChart::Point{
        translated(variant.name), Theme::current().colourOf(variant.role),
        point.intensity,          point.rate,
        point.askedIntensity,     &point == &chosen};
    if (!point.arithmeticRoof) continue;
    const std::pair<double, QString> roof(*point.arithmeticRoof,
                                          !variant.tensorCores                 ? "FP32"
                                          : variant.reducedPrecision.isEmpty() ? "TF32 ÷ 3"
                                                                               : "BF16");
    if (!content.roofs.contains(roof)) content.roofs << roof;
  }
  chart_->setAccessibleName(Tr::tr("Roofline"));
  chart_->setAccessibleDescription(headline_->text());
  chart_->setContent(content);
}

}  // namespace gpulab
