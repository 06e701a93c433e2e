#include "ui/pages/threads/cost_view.h"

#include "ui/diagrams/bar_strip.h"
#include "ui/text/counts.h"
#include "ui/text/glossary.h"
#include "ui/text/steps.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr std::array memoryTerms{"warp", "lane", "sector", "bank", "wavefront"};

}  // namespace

const debugger::Touch* costliestTouchOf(const Scene& scene) {
  const auto interest = [&](const debugger::Touch& touch) {
    const debugger::MemoryCost found = scene.recording->costOf(touch);
    return std::tuple(touch.isRequest, found.waste(),
                      found.inShared && touch.kind == sim::Access::Kind::Load);
  };
  const std::span<const debugger::Touch> touches = scene.touches();
  return touches.empty() ? nullptr : &*std::ranges::max_element(touches, {}, interest);
}

CostView::CostView() : lanes_(new BarStrip), cost_(new BarStrip) {
  lanes_->setObjectName("lanes");
  cost_->setObjectName("cost");
  auto* glossary = new QWidget;
  QHBoxLayout* termRow = makeRow({}, 12);
  for (qsizetype index = 0; index < std::ssize(memoryTerms); ++index) {
    terms_ << makeLabel("term", qPrintable(QString("term-%1").arg(index)));
    terms_.last()->setCursor(Qt::WhatsThisCursor);
    termRow->addWidget(terms_.last());
  }
  termRow->addStretch();
  termRow->addWidget(costliest_);
  glossary->setLayout(termRow);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  column->addLayout(makeRow({lanes_, cost_}, 16));
  column->addWidget(requests_);
  column->addWidget(glossary);
  column->addStretch();
  omit(Omitted::FromSlidesAndPictures, {glossary});
  omit(Omitted::UnderText, {requests_});
  connect(costliest_, &QPushButton::clicked, this, &CostView::costliestWanted);
}

// Looking a term up searches the glossary's text, so do it once for each language and not on every
// step of the debugger.
void CostView::refreshTerms() {
  if (std::exchange(languageOfTerms_, QLocale().language()) == QLocale().language()) return;
  for (qsizetype index = 0; index < terms_.size(); ++index) {
    const text::Term term = text::term(memoryTerms[index]);
    terms_[index]->setText(term.name);
    terms_[index]->setToolTip(asToolTip(term.meaning));
    terms_[index]->setAccessibleDescription(term.meaning);
  }
}

void CostView::setScene(const Scene& scene) {
  constexpr int mostListed = 4;
  refreshTerms();
  costliest_->setText(Tr::tr("Go to the costliest"));
  if (!scene.recording) return;

  const debugger::Recording& recording = *scene.recording;
  const debugger::Touch* touch = costliestTouchOf(scene);

  lanes_->showLanes(touch ? touch->lanes : scene.now().lanes, touch ? touch->faulty : 0,
                    scene.followedLane());
  const std::optional<debugger::MemoryCost> found =
      touch ? std::optional(recording.costOf(*touch)) : std::nullopt;
  cost_->showCost(found);
  lanes_->setToolTip(terms_[1]->toolTip());
  cost_->setToolTip(terms_[found && found->inShared ? 3 : 2]->toolTip());

  QStringList requests;
  for (const debugger::Touch& each : scene.touches()) {
    if (each.isRequest && requests.size() < mostListed)
      requests << text::briefCost(recording, each);
  }
  const QString average =
      text::lineNote(recording.countsByLine.value(recording.locationOf(scene.step).id)).text;
  if (!average.isEmpty()) requests << Tr::tr("Optimised, on average: %1").arg(average);
  requests_->setText(requests.join(" · "));
}

}  // namespace gpulab
