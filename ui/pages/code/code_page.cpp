#include "ui/pages/code/code_page.h"

#include <QResource>
#include <algorithm>

#include "ui/pages/code/code_view.h"
#include "ui/state/lab.h"
#include "ui/words/counts.h"
#include "ui/words/numbers.h"
#include "ui/words/summary.h"
#include "ui/words/words.h"

namespace gpulab {
namespace {

QStringList linesOf(const QString& source) {
  return QString::fromUtf8(QResource(source).uncompressedData()).trimmed().split('\n');
}

// Where the step before has no such file, nothing is marked as changed.
void showSource(CodeView& view, const QString& source, const QString& before) {
  view.setLines(diffLines(linesOf(QResource(before).isValid() ? before : source), linesOf(source)));
}

QString asCode(const Dim3& size) {
  return size.y == 1 ? QString::number(size.x) : QString("dim3(%1, %2)").arg(size.x).arg(size.y);
}

}  // namespace

CodePage::CodePage(Lab& lab) : lab_(lab), code_(new CodeView), openCl_(new CodeView) {
  openCl_->setObjectName("openClCode");
  QVBoxLayout* column = makeCard(this);
  column->addWidget(idea_);
  column->addWidget(why_);
  column->addWidget(gain_);
  column->addSpacing(4);
  column->addLayout(makeRow({variants_, diff_, nullptr, beside_}));
  column->addSpacing(4);
  column->addLayout(makeRow({codeTitle_, openClTitle_}));
  column->addLayout(makeRow({code_, openCl_}), 1);
  column->addWidget(origin_);

  for (QPushButton* toggle : {diff_, beside_}) {
    toggle->setCheckable(true);
    connect(toggle, &QPushButton::toggled, this, &Panel::markStale);
  }
  beside_->setChecked(true);
  beside_->setText("OpenCL");
  codeTitle_->setText("CUDA");
  openClTitle_->setText("OpenCL");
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
  openCl_->setAccessibleName(Words::tr("Source code") + ", OpenCL");
  showSources(shown, diff_->isChecked() ? before : shown);
}

void CodePage::showSources(const Variant& shown, const Variant& before) {
  const QString twin = openClSourceOf(shown.source);
  const bool hasBoth = !shown.onlyOpenCl() && QResource(twin).isValid();
  const bool both = hasBoth && beside_->isChecked();
  beside_->setVisible(hasBoth);
  beside_->setToolTip(Words::tr("Show the same kernel in OpenCL beside it"));
  code_->setVisible(!shown.onlyOpenCl());
  codeTitle_->setVisible(both);
  openCl_->setVisible(both || shown.onlyOpenCl());
  openClTitle_->setVisible(both || shown.onlyOpenCl());
  code_->setNarrow(both);
  openCl_->setNarrow(both);
  showSource(*code_, shown.source, before.source);
  if (!openCl_->isHidden()) showSource(*openCl_, twin, openClSourceOf(before.source));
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
  const Result* result = lab_.report().find(variant.id);
  if (!result || !result->execution.launch) return text;
  const auto& [grid, block, sharedBytes] = *result->execution.launch;
  QStringList shape{asCode(grid), asCode(block)};
  if (sharedBytes > 0) shape << QString::number(sharedBytes);
  const QString call = result->execution.inOpenCl()
                           ? QString("global = {%1, %2}, local = {%3, %4}")
                                 .arg(qint64{grid.x} * block.x)
                                 .arg(qint64{grid.y} * block.y)
                                 .arg(block.x)
                                 .arg(block.y)
                           : QString("%1<<<%2>>>").arg(lab_.experiment().entry, shape.join(", "));
  QStringList parts{text, Words::tr("launched as %1").arg(call), words::printed(*result)};
  parts.removeAll({});
  return parts.join(" · ");
}

}  // namespace gpulab
