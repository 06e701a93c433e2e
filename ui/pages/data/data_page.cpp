#include "ui/pages/data/data_page.h"

#include <QStackedLayout>
#include <algorithm>

#include "ui/pages/data/array_picture.h"
#include "ui/pages/data/convolution_picture.h"
#include "ui/pages/data/list_picture.h"
#include "ui/pages/data/matmul_picture.h"
#include "ui/pages/data/random_picture.h"
#include "ui/pages/data/rough_picture.h"
#include "ui/pages/data/transpose_picture.h"
#include "ui/pages/data/workgroup_picture.h"
#include "ui/state/lab.h"
#include "ui/text/grades.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr auto anyOther = "*";

}  // namespace

DataPage::DataPage(Lab& lab)
    : lab_(lab),
      stack_(new QStackedLayout),
      pictures_{
          {"matmul", new MatmulPicture(lab)},       {"transpose", new TransposePicture(lab)},
          {"rough", new RoughPicture(lab)},         {"random", new RandomPicture(lab)},
          {"workgroup", new WorkgroupPicture(lab)}, {"convolution", new ConvolutionPicture(lab)},
          {"histogram", new HistogramPicture(lab)}, {"scan", new ScanPicture(lab)},
          {anyOther, new ArrayPicture(lab)}} {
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
          [this] { lab_.selection.setFocus(variants_->currentData().toString()); });
  omit(Omitted::UnderText, {origin_, variants_, zoomIn_, zoomOut_});
  follow(lab.selection, lab.devices, lab.history, lab.runs, lab.matrices);
}

// The user's kernel is simulated at its own size, so it has a separate report. That one is shown
// unless the kernel also has an output from the GPU.
const Report& DataPage::report() const {
  const EditorDocument::Checked userKernel =
      isUserVariant(lab_.selection.focus()) ? lab_.userKernel.onShow() : nullptr;
  const Result* onGpu = userKernel == lab_.document.latest() ? lab_.userKernel.onGpu() : nullptr;
  const bool simulated = userKernel && !userKernel->report.results.isEmpty();
  return simulated && !(onGpu && onGpu->output) ? userKernel->report : lab_.history.report();
}

Picture& DataPage::picture() const {
  return *pictures_.value(report().experiment, pictures_[anyOther]);
}

// Chooses the result to show. In order, it prefers the variant in focus, a wrong result, the
// picture's own choice, a sampled output whose detail can still be fetched, a full-precision
// kernel, anything but a ceiling, and the fastest.
const Result* DataPage::result() const {
  const Result* best = nullptr;
  const auto rank = [this](const Result& each) {
    const Variant& variant = lab_.selection.experiment().variant(each.variant);
    const bool sampled = picture().zooms() && !each.output->whole();
    return std::tuple(each.variant == lab_.selection.focus(), each.status == Status::Wrong,
                      picture().prefersResult(each), sampled && lab_.history.isLive(each.variant),
                      variant.role == Role::Kernel && variant.reducedPrecision.isEmpty(),
                      variant.role != Role::Ceiling, each.timed() ? -each.kernel->median : 0.0);
  };
  for (const Result& each : report().results) {
    if (each.output && (!best || rank(each) > rank(*best))) best = &each;
  }
  return best;
}

void DataPage::refresh() {
  const Result* shown = result();
  variants_->setAccessibleName(Tr::tr("Variant"));
  zoomOut_->setAccessibleName(Tr::tr("Zoom out"));
  zoomIn_->setAccessibleName(Tr::tr("Zoom in"));
  variants_->clear();
  for (const Result& each : lab_.history.report().results) {
    if (each.output)
      variants_->addItem(text::variantName(lab_.history.report(), each.variant), each.variant);
  }
  if (const auto userKernel = lab_.userKernel.onShow();
      userKernel && !userKernel->report.results.isEmpty()) {
    variants_->removeItem(variants_->findData(userVariant().id));
    variants_->addItem(text::nameOf(userKernel->file), userVariant().id);
  }
  variants_->setVisible(shown != nullptr);
  for (QPushButton* zoom : {zoomOut_, zoomIn_}) zoom->setVisible(shown && picture().zooms());
  // Ignore the sizes of hidden pictures, or the tallest one would set the page's minimum height.
  for (Picture* each : std::as_const(pictures_)) {
    const auto policy = each == &picture() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
    each->setSizePolicy(policy, policy);
  }
  stack_->setCurrentWidget(&picture());
  picture().setReport(report());
  picture().present(shown);

  if (!shown) {
    headline_->setText(lab_.runs.measuring() ? Tr::tr("Verifying and timing each variant…")
                                             : Tr::tr("Press Run to see the data"));
    verdict_->hide();
    origin_->clear();
    return;
  }
  variants_->setCurrentIndex(variants_->findData(shown->variant));
  headline_->setText(picture().headline(*shown));
  setLook(verdict_, shown->reason ? "bad" : "good");
  showText(verdict_, shown->reason ? "✗ " + text::describe(*shown->reason)
                                   : "✓ " + picture().checked(*shown));
  QStringList parts = QStringList{text::provenance({*shown})} + picture().remarks(*shown);
  parts.removeAll({});
  origin_->setText(parts.join(" · "));
}

}  // namespace gpulab
