// A warp at a branch: a row for each statement that it runs, with the lanes that take part.
#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {
namespace {

Demonstration branching(const DiagramSettings& settings) {
  return {std::array{"branch_below", "branch_even", "branch_loop"}[settings["kind"]],
          {{1}, {sim::warpSize}},
          {{"out", std::vector<int>(sim::warpSize)}},
          {settings["n"]}};
}

QString paintBranch(Canvas& canvas, const Frame& frame) {
  const QStringList body = frame.source.mid(1, frame.source.size() - 2);
  const auto lineArea = [](qsizetype index) {
    return QRectF(14, 44 + 48.0 * static_cast<double>(index), 440, 48);
  };
  canvas.box({2, 34, 456, 312}, Emphasis::Plain);
  for (qsizetype index = 0; index < body.size(); ++index)
    canvas.text(lineArea(index), body[index].mid(2).leftJustified(34),
                {.pixels = 22, .face = Canvas::FontFace::Code, .alignment = Qt::AlignLeft});

  std::vector<debugger::Touch> statements = frame.recording->touches;
  std::erase_if(statements, [](const auto& each) { return each.kind == sim::Access::Kind::Load; });
  const auto rows = static_cast<int>(statements.size());
  const Grid lanes{{530, 44}, {19, std::min(96.0, 300.0 / rows)}, sim::warpSize};
  for (const int lane : {0, 8, 16, 24, 31})
    canvas.text({lanes.at(lane).center().x() - 20, 6, 40, 34}, QString::number(lane),
                {.pixels = 22});
  int active = 0;
  for (int row = 0; const debugger::Touch& statement : statements) {
    const int first = row++ * sim::warpSize;
    const bool isWhole = std::popcount(statement.lanes) == sim::warpSize;
    const Emphasis emphasis = isWhole ? Emphasis::Read : Emphasis::Written;
    for (int lane = 0; lane < sim::warpSize; ++lane)
      canvas.box(lanes.at(first + lane).adjusted(0, 6, 0, -6),
                 sim::has(statement.lanes, lane) ? emphasis : Emphasis::Idle);
    const double middle = lanes.at(first).center().y();
    const int line = frame.recording->locationOf(statement.step).where.line;
    canvas.arrow({458, lineArea(line - 2).center().y()}, {526, middle}, Emphasis::Plain);
    canvas.text({1144, middle - 20, 54, 40}, QString::number(std::popcount(statement.lanes)),
                {28, Canvas::colourOf(emphasis), Canvas::FontFace::Bold});
    active += std::popcount(statement.lanes);
  }
  return Tr::tr(
             "Statements that the warp runs in turn: %1. On average, %2 of its 32 lanes are active")
      .arg(rows)
      .arg(qRound(1.0 * active / rows));
}

}  // namespace

DiagramKind branchDiagram() {
  return {"branch",
          QT_TRANSLATE_NOOP("Experiments", "A warp at a branch"),
          {{"n", 0, 32, 12, DiagramParameter::Control::Slider, "n"},
           {"kind", 0, 2, 0, DiagramParameter::Control::Slider,
            QT_TRANSLATE_NOOP("Experiments", "example")}},
          branching,
          paintBranch};
}

}  // namespace gpulab
