#include "ui/pages/learn/puzzle_picture.h"

#include <QtEndian>

#include "ui/state/puzzle.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Reads `bytes` as 32-bit integers, the only element type that puzzles use.
PuzzlePicture::Array arrayOf(const QString& title, const CustomTask::Array& array,
                             const Case& given, const QByteArray& bytes) {
  PuzzlePicture::Array shown{
      title, static_cast<int>(array.extentAt(given.size, Exercise::mostCells).columns)};
  for (qsizetype at = 0; at < bytes.size(); at += sizeof(qint32)) {
    shown.values << QString::number(qFromLittleEndian<qint32>(bytes.constData() + at));
    shown.emphases << Emphasis::Plain;
  }
  return shown;
}

void fillFromRun(PuzzlePicture::Array& userOutput, const Check* run) {
  const std::optional<Tile> output =
      run && !run->report.results.isEmpty() ? run->report.results.first().output : std::nullopt;
  for (qsizetype index = 0; index < userOutput.values.size(); ++index) {
    const Mark mark =
        output && index < output->cells.size() ? output->mark(index) : Mark::Unwritten;
    userOutput.values[index] =
        mark == Mark::Unwritten ? "?" : QString::number(output->value(index));
    userOutput.emphases[index] = mark == Mark::Right   ? Emphasis::Right
                                 : mark == Mark::Wrong ? Emphasis::Faulty
                                                       : Emphasis::Idle;
  }
}

}  // namespace

PuzzlePicture::PuzzlePicture(const Puzzle& puzzle) : puzzle_(puzzle) {
  setObjectName("puzzlePicture");
  setMinimumSize(280, 200);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QList<PuzzlePicture::Array> PuzzlePicture::arrays() const {
  const Case* given = puzzle_.caseOnShow();
  if (!given) return {};
  const CustomTask& task = *puzzle_.exercise()->custom();
  QList<Array> all;
  for (const CustomTask::Array& input : task.inputs)
    all << arrayOf(input.name, input, *given, given->inputs[input.name]);
  const CustomTask::Array& output = task.outputs.first();
  for (const QString& title : {Tr::tr("%1: expected"), Tr::tr("%1: yours")})
    all << arrayOf(title.arg(output.name), output, *given, given->expected[output.name]);
  fillFromRun(all.last(), puzzle_.latest().get());
  return all;
}

// One-row arrays are stacked, so that their elements line up. Matrices are laid out two to a row.
void PuzzlePicture::paintEvent(QPaintEvent*) {
  const QList<Array> all = arrays();
  if (all.isEmpty()) return;
  int columns = 1;
  int rows = 1;
  for (const Array& array : all) {
    columns = std::max(columns, array.columns);
    rows = std::max(rows, static_cast<int>(array.values.size()) / array.columns);
  }
  const int across = rows > 1 ? 2 : 1;
  const auto count = static_cast<int>(all.size());
  const int down = (count + across - 1) / across;
  constexpr double titleHeight = 34, gap = 14, largest = 66;
  const double side = std::min({largest, (1.0 * width() / across - gap) / columns,
                                (1.0 * height() / down - titleHeight) / rows});

  QPainter painter(this);
  Canvas canvas(painter);
  QStringList described;
  for (int index = 0; index < count; ++index) {
    const Array& array = all[index];
    // The two outputs always share the last row of matrices.
    const int place = index >= count - 2 ? across * down - (count - index) : index;
    const int row = place / across;
    const QPointF corner(1.0 * (place % across) * width() / across,
                         row * (titleHeight + rows * side));
    canvas.text({corner + QPointF(2, 6), QSizeF(1.0 * width() / across - gap, titleHeight - 6)},
                array.title,
                {.pixels = 17, .face = Canvas::FontFace::Bold, .alignment = Qt::AlignLeft});
    const Grid grid{corner + QPointF(0, titleHeight), {side, side}, array.columns};
    for (qsizetype at = 0; at < array.values.size(); ++at)
      canvas.cell(grid.at(at), array.values[at], array.emphases[at]);
    described << array.title + ": " + array.values.join(' ');
  }
  setAccessibleDescription(described.join('\n'));
}

}  // namespace gpulab
