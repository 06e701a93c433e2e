#include "ui/pages/data/data_page.h"

#include <QStackedLayout>
#include <algorithm>

#include "ui/pages/data/matmul_picture.h"
#include "ui/pages/data/transpose_picture.h"
#include "ui/state/lab.h"
#include "ui/words/problems.h"
#include "ui/words/summary.h"
#include "ui/words/words.h"

namespace gpulab {

DataPage::DataPage(Lab& lab)
    : lab_(lab),
      stack_(new QStackedLayout),
      pictures_{{"matmul", new MatmulPicture(lab)}, {"transpose", new TransposePicture(lab)}} {
  QVBoxLayout* column = makeCard(this);
  column->addWidget(headline_);
  column->addWidget(verdict_);
  column->addLayout(makeRow({origin_, variants_, zoomOut_, zoomIn_}));
  column->addSpacing(6);
  column->addLayout(stack_, 1);
  for (Picture* each : std::as_const(pictures_)) stack_->addWidget(each);

  zoomOut_->setText("−");
  zoomIn_->setText("+");
  connect(zoomOut_, &QPushButton::clicked, this, [this] { picture().zoomBy(0.5); });
  connect(zoomIn_, &QPushButton::clicked, this, [this] { picture().zoomBy(2); });
  connect(variants_, &QComboBox::activated, this,
          [this] { lab_.setFocus(variants_->currentData().toString()); });
  connect(&lab, &Lab::changed, this, &Panel::markStale);
}

Picture& DataPage::picture() const { return *pictures_[lab_.experiment().id]; }

// The variant in focus; or else a wrong one, one that can be zoomed into, a kernel, the fastest.
const Result* DataPage::result() const {
  const Result* best = nullptr;
  const auto rank = [this](const Result& each) {
    const Variant& variant = lab_.experiment().variant(each.variant);
    const bool sampled = !each.output->whole();
    return std::tuple(each.variant == lab_.focus(), each.status == Status::Wrong,
                      sampled && lab_.isLive(each.variant),
                      variant.role == Role::Kernel && variant.reducedPrecision.isEmpty(),
                      variant.role != Role::Ceiling, each.timed() ? -each.kernel->median : 0.0);
  };
  for (const Result& each : lab_.report().results) {
    if (each.output && (!best || rank(each) > rank(*best))) best = &each;
  }
  return best;
}

void DataPage::refresh() {
  const Result* shown = result();
  variants_->setAccessibleName(Words::tr("Variant"));
  zoomOut_->setAccessibleName(Words::tr("Zoom out"));
  zoomIn_->setAccessibleName(Words::tr("Zoom in"));
  variants_->clear();
  for (const Result& each : lab_.report().results) {
    if (each.output)
      variants_->addItem(words::variantName(lab_.report(), each.variant), each.variant);
  }
  for (QWidget* control : std::initializer_list<QWidget*>{variants_, zoomOut_, zoomIn_})
    control->setVisible(shown != nullptr);
  stack_->setCurrentWidget(&picture());
  picture().present(shown);

  if (!shown) {
    headline_->setText(lab_.measuring() ? Words::tr("Verifying and timing each variant…")
                                        : Words::tr("Press Run to see the data"));
    verdict_->hide();
    origin_->clear();
    return;
  }
  variants_->setCurrentIndex(variants_->findData(shown->variant));
  headline_->setText(picture().headline(*shown));
  setLook(verdict_, shown->reason ? "bad" : "good");
  showText(verdict_, shown->reason ? "✗ " + words::describe(*shown->reason)
                                   : "✓ " + Words::tr("Every cell was checked"));
  origin_->setText(origin(*shown));
}

QString DataPage::origin(const Result& result) const {
  QStringList parts{words::provenance({result})};
  const QList<Mark>& marks = result.output->marks;
  if (marks.contains(Mark::Unwritten)) parts << Words::tr("grey cells were never written");
  if (marks.contains(Mark::Wrong)) parts << Words::tr("orange cells are wrong");
  if (!result.output->whole() && !lab_.isLive(result.variant)) {
    parts << Words::tr(
        "only a sample was kept; a variant that has just run here zooms to every cell");
  }
  return parts.join(" · ");
}

}  // namespace gpulab
