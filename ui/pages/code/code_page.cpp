#include "ui/pages/code/code_page.h"

#include <QResource>
#include <algorithm>

#include "ui/pages/code/code_view.h"
#include "ui/state/lab.h"
#include "ui/words/numbers.h"
#include "ui/words/summary.h"
#include "ui/words/words.h"

namespace gpulab {
namespace {

QStringList linesOf(const Variant& variant) {
  return QString::fromUtf8(QResource(variant.source).uncompressedData()).trimmed().split('\n');
}

QString asCode(const Dim3& size) {
  return size.y == 1 ? QString::number(size.x) : QString("dim3(%1, %2)").arg(size.x).arg(size.y);
}

}  // namespace

CodePage::CodePage(Lab& lab) : lab_(lab), code_(new CodeView) {
  QVBoxLayout* column = makeCard(this);
  column->addWidget(idea_);
  column->addWidget(why_);
  column->addWidget(gain_);
  column->addSpacing(4);
  column->addLayout(makeRow({variants_, diff_, nullptr}));
  column->addSpacing(4);
  column->addWidget(code_, 1);
  column->addWidget(origin_);

  diff_->setCheckable(true);
  connect(diff_, &QPushButton::toggled, this, &Panel::markStale);
  connect(variants_, &QComboBox::activated, this,
          [this] { lab_.setFocus(variants_->currentData().toString()); });
  connect(&lab, &Lab::changed, this, &Panel::markStale);
}

const Variant& CodePage::variant() const {
  const Experiment& experiment = lab_.experiment();
  if (!lab_.focus().isEmpty()) return experiment.variant(lab_.focus());
  return *std::ranges::find(experiment.variants, Role::Kernel, &Variant::role);
}

void CodePage::refresh() {
  const Experiment& experiment = lab_.experiment();
  const Variant& shown = variant();
  idea_->setText(translated(shown.idea));
  why_->setText(translated(shown.why));
  showText(gain_, gain(shown));
  origin_->setText(origin(shown));

  variants_->setAccessibleName(Words::tr("Variant"));
  variants_->clear();
  for (const Variant& each : experiment.variants)
    variants_->addItem(translated(each.name), each.id);
  variants_->setCurrentIndex(variants_->findData(shown.id));

  const Variant& before = shown.previous.isEmpty() ? shown : experiment.variant(shown.previous);
  diff_->setVisible(&before != &shown);
  diff_->setText(Words::tr("Show changes from “%1”").arg(translated(before.name)));
  code_->setAccessibleName(Words::tr("Source code"));
  code_->setLines(diffLines(linesOf(diff_->isChecked() ? before : shown), linesOf(shown)));
}

QString CodePage::gain(const Variant& variant) const {
  const Result* now = lab_.report().find(variant.id);
  const Result* before = lab_.report().find(variant.previous);
  if (!now || !now->timed()) return {};
  QString text = Words::tr("Takes %1 at this size.").arg(words::duration(now->kernel->median));
  if (before && before->timed() && before->hardware == now->hardware) {
    text = Words::tr("Takes %1 at this size, against %2 for “%3”: %4 the speed.")
               .arg(words::duration(now->kernel->median), words::duration(before->kernel->median),
                    words::variantName(lab_.report(), before->variant),
                    words::ratio(before->kernel->median / now->kernel->median));
  }
  return text + " " + words::provenance({*now});
}

QString CodePage::origin(const Variant& variant) const {
  QString text = "gpu" + variant.source.mid(1);
  if (const Result* result = lab_.report().find(variant.id); result && result->execution.launch) {
    const auto& [grid, block, sharedBytes] = *result->execution.launch;
    text +=
        " · " +
        Words::tr("launched as %1")
            .arg(QString("%1<<<%2, %3>>>").arg(lab_.experiment().id, asCode(grid), asCode(block)));
  }
  return text;
}

}  // namespace gpulab
