#include "ui/pages/data/transpose_picture.h"

#include "ui/pages/data/flip_animation.h"
#include "ui/pages/data/matrix_bar.h"
#include "ui/state/lab.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr auto mistake = "one-row-launch", fix = "naive";

bool isOneRow(const Result& result) {
  return result.variant == mistake && result.status == Status::Wrong;
}

}  // namespace

TransposePicture::TransposePicture(Lab& lab)
    : MatrixPicture(lab), in_(addMatrix("in")), bar_(new MatrixBar(lab)) {
  addSign("→");
  out_ = addMatrix("out");
  flip_ = new FlipAnimation(in_, out_, this);
  addBelow(makeRow({explanation_, puzzle_, playFlip_}, 12));
  addBelow(makeRow({bar_}));
  omit(Omitted::UnderText, {explanation_, puzzle_, playFlip_});

  connect(in_, &MatrixView::cellHovered, this, &TransposePicture::highlightLinkedCells);
  connect(out_, &MatrixView::cellHovered, this, [this](std::optional<QPoint> cell) {
    highlightLinkedCells(cell ? std::optional(matchingPoint(*cell)) : cell);
  });
  for (const auto& [first, second] : {std::pair(in_, out_), std::pair(out_, in_)}) {
    connect(first, &MatrixView::movedByUser, this, [this, leader = first, follower = second] {
      follower->setZoomAndCentre(leader->viewport().zoom(),
                                 matchingPoint(leader->viewport().centre()));
    });
  }
  connect(playFlip_, &QPushButton::clicked, flip_, &FlipAnimation::play);
  connect(puzzle_, &QPushButton::clicked, this, [this] { showVariant(mistaken_ ? fix : mistake); });
}

QString TransposePicture::wrongHeadline(const Result& result) const {
  if (isOneRow(result))
    return Tr::tr("Only the first row was transposed: no thread wrote the other elements");
  return Picture::wrongHeadline(result);
}

QString TransposePicture::rightHeadline(const Result& result) const {
  return unlessPlainCopy(result,
                         Tr::tr("Every row of the input has become a column of the output"));
}

QString TransposePicture::titleOf(const QString& id) const {
  return id == "in" ? Tr::tr("Before") : Tr::tr("After");
}

QString TransposePicture::hint() const {
  return Tr::tr("Point at an element to find its twin. Scroll to zoom, drag to move.");
}

void TransposePicture::afterPresent(const Result* result) {
  const Experiment& experiment = lab().selection.experiment();
  copied_ = result && experiment.variant(result->variant).role == Role::Ceiling;
  mistaken_ = result && isOneRow(*result);
  bar_->offer(result);
  flip_->cancel();
  playFlip_->setText(Tr::tr("Play the flip"));
  playFlip_->setEnabled(in_->preview() && out_->preview() && !copied_);

  const bool hasGpu = lab().devices.current() && lab().devices.current()->kind != DeviceKind::Cpu;
  const bool offersPuzzle = hasGpu && lab().history.report().parameters["input"] == "puzzle" &&
                            !(result && isUserVariant(result->variant));
  puzzle_->setVisible(mistaken_ || offersPuzzle);
  puzzle_->setEnabled(!lab().runs.running());
  puzzle_->setText(mistaken_ ? Tr::tr("Fix the launch") : Tr::tr("Show the puzzle"));
  if (mistaken_) {
    explanation_->setText(translated(experiment.variant(mistake).why) + " " +
                          Tr::tr("The fix is a two-dimensional block and grid."));
  } else {
    explanation_->setText(offersPuzzle
                              ? Tr::tr("A puzzle: a correct kernel once transposed only the "
                                       "first row of this matrix. Can you guess why?")
                              : QString());
  }
}

void TransposePicture::highlightLinkedCells(std::optional<QPoint> input) {
  in_->highlight(input ? QRect(*input, QSize(1, 1)) : QRect());
  out_->highlight(input ? QRect(matchingPoint(*input), QSize(1, 1)) : QRect());
  setReadout(input ? cellText("in", *input) + "   →   " + cellText("out", matchingPoint(*input))
                   : QString());
}

}  // namespace gpulab
