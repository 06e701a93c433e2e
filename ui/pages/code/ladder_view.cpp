#include "ui/pages/code/ladder_view.h"

#include <QResource>
#include <algorithm>

#include "gpu/exercises/starters.h"
#include "gpu/required.h"
#include "ui/pages/code/code_view.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/pages/code/whole_program.h"
#include "ui/state/lab.h"
#include "ui/text/comments.h"
#include "ui/text/counts.h"
#include "ui/text/numbers.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Where the step before has no such file, nothing is marked as changed.
void showSource(CodeView& view, const QString& source, const QString& before) {
  view.setLines(diffLines(text::localSourceLines(QResource(before).isValid() ? before : source),
                          text::localSourceLines(source)));
}

QString asCode(const Dim3& size) {
  return size.y == 1 ? QString::number(size.x) : QString("dim3(%1, %2)").arg(size.x).arg(size.y);
}

}  // namespace

LadderView::LadderView(Lab& lab, const PageOptions& options)
    : lab_(lab), code_(new CodeView), openCl_(new CodeView) {
  openCl_->setObjectName("openClCode");
  auto* column = new QVBoxLayout(this);
  column->addWidget(idea_);
  column->addWidget(why_);
  column->addWidget(gain_);
  column->addSpacing(4);
  column->addLayout(makeRow({variants_, diff_, nullptr, beside_, whole_}));
  column->addSpacing(4);
  column->addLayout(makeRow({codeTitle_, openClTitle_}));
  column->addLayout(makeRow({code_, openCl_}), 1);
  column->addLayout(makeRow({origin_, export_, edit_}, 4));

  for (QPushButton* toggle : {diff_, beside_, whole_}) {
    toggle->setCheckable(true);
    connect(toggle, &QPushButton::toggled, this, &Panel::markStale);
  }
  diff_->setChecked(options.showsChanges);
  beside_->setChecked(options.besideOpenCl);
  if (options.prefersEndOfCode) code_->keepScrolledToEnd();
  omit(Omitted::FromSlidesAndPictures, {origin_, export_, edit_});
  omit(Omitted::UnderText, {why_, gain_, variants_, diff_, beside_, whole_});

  codeTitle_->setText("CUDA");

  connect(variants_, &QComboBox::activated, this,
          [this] { lab_.selection.setFocus(variants_->currentData().toString()); });
  connect(edit_, &QPushButton::clicked, this, [this] { startKernel(lab_, this, starter()); });
  connect(export_, &QPushButton::clicked, this, [this] {
    exportSource(lab_, this, variant().id + ".cu", WholeProgram::around(starter()).source);
  });
  follow(lab.selection, lab.devices, lab.history, lab.simulations);
}

const Variant& LadderView::variant() const {
  const Experiment& experiment = lab_.selection.experiment();
  if (!lab_.selection.focus().isEmpty() && !isUserVariant(lab_.selection.focus()))
    return experiment.variant(lab_.selection.focus());
  return *std::ranges::find(experiment.variants, Role::Kernel, &Variant::role);
}

QString LadderView::starter() const {
  return text::withLocalComments(starterFrom(lab_.selection.experiment(), variant().id));
}

void LadderView::refresh() {
  const Experiment& experiment = lab_.selection.experiment();
  const Variant& shown = variant();
  idea_->setText(translated(shown.idea));
  why_->setText(translated(shown.why));
  showText(gain_, gain(shown));
  origin_->setText(origin(shown));

  variants_->setAccessibleName(Tr::tr("Variant"));
  variants_->clear();
  for (const Variant& each : experiment.variants)
    variants_->addItem(translated(each.name), each.id);
  variants_->setCurrentIndex(variants_->findData(shown.id));

  const Variant& before = shown.previous.isEmpty() ? shown : experiment.variant(shown.previous);
  const auto recipe = std::ranges::find(experiment.recipes, shown.id, &Recipe::variant);
  const bool editable = recipe != experiment.recipes.end();
  const bool hasProgram = editable && !recipe->program.isEmpty();
  const bool asProgram = hasProgram && whole_->isChecked();
  edit_->setVisible(editable);
  edit_->setText(Tr::tr("Edit this kernel"));
  export_->setVisible(hasProgram);
  export_->setText(Tr::tr("Export the program…"));
  whole_->setVisible(hasProgram);
  whole_->setText(Tr::tr("Whole program"));
  diff_->setVisible(&before != &shown && !asProgram);
  diff_->setText(Tr::tr("Show changes"));
  diff_->setToolTip(asToolTip(Tr::tr("Show changes from “%1”").arg(translated(before.name))));
  code_->setAccessibleName(Tr::tr("Source code"));

  showSources(shown, diff_->isChecked() ? before : shown, asProgram);
}

void LadderView::showSources(const Variant& shown, const Variant& before, bool asProgram) {
  // The second pane shows the variant's header file or, if it has none, its OpenCL form.
  const bool hasHeader = !shown.header.isEmpty();
  const QString secondSource = hasHeader ? shown.header : openClSourceOf(shown.source);
  const bool hasBoth = !asProgram && !shown.onlyOpenCl() && QResource(secondSource).isValid();
  const bool both = hasBoth && beside_->isChecked();
  beside_->setVisible(hasBoth);
  beside_->setText(hasHeader ? secondSource.section('/', -1) : "OpenCL");
  beside_->setToolTip(hasHeader ? QString() : Tr::tr("Show the same kernel in OpenCL beside it"));
  code_->setVisible(!shown.onlyOpenCl());
  codeTitle_->setVisible(both);
  openCl_->setVisible(both || shown.onlyOpenCl());
  openCl_->setAccessibleName(Tr::tr("Source code") + ", " + beside_->text());
  openClTitle_->setVisible(both || shown.onlyOpenCl());
  openClTitle_->setText(beside_->text());
  code_->setNarrow(both);
  openCl_->setNarrow(both);
  if (asProgram) return WholeProgram::around(starter()).showIn(*code_);
  showSource(*code_, shown.source, before.source);
  if (!openCl_->isHidden())
    showSource(*openCl_, secondSource, hasHeader ? secondSource : openClSourceOf(before.source));
}

QString LadderView::gain(const Variant& variant) const {
  const Result* now = lab_.history.report().find(variant.id);
  const Result* before = lab_.history.report().find(variant.previous);
  if (!now || !now->timed()) return {};
  QString text = Tr::tr("Takes %1 at this size.").arg(text::duration(required(now->kernel).median));
  if (before && before->timed() && before->hardware == now->hardware) {
    text = Tr::tr("Takes %1 at this size, against %2 for “%3”: %4 the speed.")
               .arg(text::duration(required(now->kernel).median),
                    text::duration(required(before->kernel).median),
                    text::variantName(lab_.history.report(), before->variant),
                    text::ratio(required(before->kernel).median / required(now->kernel).median));
  }
  return text + " " + text::provenance({*now});
}

QString LadderView::origin(const Variant& variant) const {
  QString text = "gpu" + variant.source.mid(1);
  const Result* result = lab_.history.report().find(variant.id);
  if (!result || !result->execution.launch) return text;
  const auto& [grid, block, sharedBytes] = *result->execution.launch;
  QStringList shape{asCode(grid), asCode(block)};
  if (sharedBytes > 0) shape << QString::number(sharedBytes);
  const QString call =
      result->execution.inOpenCl()
          ? QString("global = {%1, %2}, local = {%3, %4}")
                .arg(qint64{grid.x} * block.x)
                .arg(qint64{grid.y} * block.y)
                .arg(block.x)
                .arg(block.y)
          : QString("%1<<<%2>>>").arg(lab_.selection.experiment().entry, shape.join(", "));
  QStringList parts{text, Tr::tr("launched as %1").arg(call), text::printed(*result)};
  parts.removeAll({});
  return parts.join(" · ");
}

}  // namespace gpulab
