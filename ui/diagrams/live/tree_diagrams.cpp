// The reduction and scan diagrams: a shared array after each round, with an arrow from each term to
// its sum.
#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {
namespace {

struct Round {
  int step = 0;  // The step that writes the array, and so ends the round.
  std::vector<ElementAccess> accesses{};
};

// Splits the accesses to `array` into rounds. Round 0 is the one that first fills the array.
std::vector<Round> roundsOf(const Frame& frame, int array) {
  std::vector<Round> rounds(1);
  for (int step = 0; step <= frame.lastStep(); ++step) {
    std::vector<ElementAccess>& accesses = rounds.back().accesses;
    std::ranges::copy_if(frame.accesses(step), std::back_inserter(accesses),
                         [&](const ElementAccess& each) { return each.array == array; });
    rounds.back().step = step;
    if (std::ranges::any_of(accesses, &ElementAccess::writes)) rounds.emplace_back();
  }
  rounds.pop_back();
  return rounds;
}

QList<qint64> writtenIn(const Round& round) {
  QList<qint64> written;
  for (const ElementAccess& each : round.accesses) {
    if (each.writes) written << each.index;
  }
  return written;
}

// Pairs each element that a thread reads in the round with the element that it writes.
QList<std::pair<qint64, qint64>> flowsIn(const Round& round) {
  QList<std::pair<qint64, qint64>> flows;
  for (const ElementAccess& write : round.accesses) {
    for (const ElementAccess& read : round.accesses) {
      if (write.writes && !read.writes && read.thread == write.thread)
        flows.emplace_back(read.index, write.index);
    }
  }
  return flows;
}

QString paintRounds(Canvas& canvas, const Frame& frame) {
  const int array = frame.arrayNamed("part");
  const std::vector<Round> rounds = roundsOf(frame, array);
  const auto count = static_cast<int>(frame.recording->arrays[array].elements());
  const int shown = frame["step"];
  constexpr double rowHeight = 42, left = 150;
  const double pitch = (DiagramKind::height - rowHeight) / static_cast<double>(rounds.size() - 1);
  const auto at = [&](int round, qint64 index) {
    return Grid{{left, round * pitch}, {(DiagramKind::width - left) / count, rowHeight}, count}.at(
        index);
  };
  QList<qint64> written;
  for (int round = 0; round <= shown; ++round) {
    canvas.text(
        {0, round * pitch, left - 8, rowHeight},
        round == 0 ? "part" : Tr::tr("round %1").arg(round),
        {24, {}, round == 0 ? Canvas::FontFace::Code : Canvas::FontFace::Plain, Qt::AlignLeft});
    written = writtenIn(rounds.at(round));
    for (const auto& [from, to] : flowsIn(rounds[round]))
      canvas.arrow(bottomOf(at(round - 1, from)), topOf(at(round, to)),
                   round == shown ? Emphasis::Read : Emphasis::Plain);
    for (int index = 0; index < count; ++index)
      canvas.cell(at(round, index), frame.valueOf(array, index, rounds[round].step),
                  !written.contains(index)      ? Emphasis::Idle
                  : round == shown && round > 0 ? Emphasis::Written
                                                : Emphasis::Plain);
  }
  return shown == 0 ? Tr::tr("Each thread brings one element into shared memory")
                    : Tr::tr("Threads that add in round %1: %2 of %3")
                          .arg(shown)
                          .arg(written.size())
                          .arg(count);
}

Demonstration treeSum(const DiagramSettings& settings) {
  return {settings["neighbours"] == 0 ? "tree_halves" : "tree_neighbours",
          {{1}, {16}},
          {{"in", smallNumbers(16)}}};
}

Demonstration doublingScan(const DiagramSettings&) {
  return {"scan", {{1}, {8}}, {{"in", smallNumbers(8)}}};
}

DiagramParameter roundDial(int last) {
  return {"step",
          0,
          last,
          last,
          DiagramParameter::Control::Slider,
          QT_TRANSLATE_NOOP("Experiments", "rounds")};
}

}  // namespace

DiagramKind reductionDiagram() {
  return {"reduction",
          QT_TRANSLATE_NOOP("Experiments", "A reduction tree"),
          {roundDial(4),
           {"neighbours", 0, 1, 0, DiagramParameter::Control::Switch,
            QT_TRANSLATE_NOOP("Experiments", "add neighbours")}},
          treeSum,
          paintRounds};
}

DiagramKind scanDiagram() {
  return {"scan",
          QT_TRANSLATE_NOOP("Experiments", "A scan by doubling"),
          {roundDial(3)},
          doublingScan,
          paintRounds};
}

}  // namespace gpulab
