#include "ui/pages/data/list_picture.h"

#include <numeric>

#include "gpu/required.h"
#include "ui/state/lab.h"
#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr qsizetype mostListed = 64;

// The histogram's input preview packs four bytes into each cell. This gives each byte its own cell.
Tile singleBytesOf(const Tile& words) {
  Tile bytes{words.matrix};
  for (const std::uint32_t word : words.cells.mid(0, mostListed)) {
    for (int shift = 0; shift < 32; shift += 8) bytes.cells << (word >> shift & 255);
  }
  return bytes;
}

qint64 bytesCounted(const Tile& bins) {
  return std::accumulate(bins.cells.begin(), bins.cells.end(), qint64{0});
}

}  // namespace

ListPicture::ListPicture(Lab& lab, const QString& name) : Picture(lab) {
  output_->setObjectName(name);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(14);
  column->addWidget(above_, 1);
  column->addWidget(below_, 2);
}

QString ListPicture::checked(const Result&) const { return Tr::tr("Every element was checked"); }

void ListPicture::draw(BarView& view, const Tile& list, qsizetype count, int labelStep) {
  const Theme& theme = Theme::current();
  QList<BarView::Bar> bars;
  double top = 0;
  for (qsizetype i = 0; i < std::min(count, list.cells.size()); ++i) {
    const QString value = text::count(static_cast<qint64>(list.value(i)));
    top = std::max(top, list.value(i));
    bars << BarView::Bar{
        .value = list.value(i),
        .colour = list.mark(i) == Mark::Right ? theme.kernel : theme.heat,
        .label = i % labelStep == 0 ? QString::number(i) : QString(),
        .details = QString("%1[%2] = %3").arg(list.matrix, QString::number(i), value)};
  }
  view.setBars(bars, top, text::count(static_cast<qint64>(top)));
}

void HistogramPicture::present(const Result* result) {
  const qint64 listed = std::min<qint64>(parameter("count"), 2 * mostListed);
  draw(*input_, singleBytesOf(report().inputs.value(0)), listed, 16);
  draw(*output_, result ? required(result->output) : Tile(), 256, 32);
  above_->describe(Tr::tr("The first bytes"), {});
  below_->describe(
      Tr::tr("How often each value occurs"),
      Tr::tr("The taller a bar, the more threads want that one counter at the same time."));
}

QString HistogramPicture::wrongHeadline(const Result& result) const {
  const qint64 counted = bytesCounted(required(result.output));
  if (counted >= parameter("count")) return Picture::wrongHeadline(result);
  return Tr::tr("Bytes counted: only %1 of %2")
      .arg(text::count(counted), text::count(parameter("count")));
}

QString HistogramPicture::rightHeadline(const Result& result) const {
  const Tile& bins = required(result.output);
  const auto fullest = std::ranges::max_element(bins.cells);
  return Tr::tr("The commonest value, %1, makes up %2 of the bytes")
      .arg(QString::number(fullest - bins.cells.begin()),
           text::percent(1.0 * *fullest / bytesCounted(bins)));
}

void ScanPicture::present(const Result* result) {
  draw(*input_, report().inputs.value(0), mostListed, 8);
  draw(*output_, result ? required(result->output) : Tile(), mostListed, 8);
  above_->describe(Tr::tr("Before"), {});
  below_->describe(Tr::tr("After"),
                   parameter("count") > mostListed ? Tr::tr("Only a part is shown.") : QString());
}

QString ScanPicture::rightHeadline(const Result& result) const {
  return unlessPlainCopy(result,
                         Tr::tr("Each element holds the sum of all up to it, and the last is %1")
                             .arg(text::count(result.answer.toLongLong())));
}

}  // namespace gpulab
