#include "ui/sidebar/variant_list.h"

#include <QCheckBox>

#include "gpu/run/obstacle.h"
#include "ui/state/lab.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

const char* lookOf(Role role) {
  if (role == Role::Cpu) return "cpu";
  if (role == Role::Mistake) return "mistake";
  return role == Role::Kernel ? "kernel" : "library";
}

}  // namespace

VariantList::VariantList(Lab& lab, const Experiment& experiment) : lab_(lab) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(3);
  column->addLayout(makeRow({title_, nullptr, advanced_}));
  connect(advanced_, &QPushButton::clicked, this, &VariantList::toggleAdvanced);
  for (const Variant& variant : experiment.variants) {
    auto* box = new QCheckBox;
    box->setObjectName("variant-" + variant.id);
    setLook(box, lookOf(variant.role));
    column->addWidget(box);
    boxes_.emplace_back(&variant, box);
    connect(box, &QCheckBox::clicked, this, [this] {
      unfolded_ = showsAdvanced();
      QStringList ticked;
      for (const auto& [each, tick] : boxes_) {
        if (tick->isChecked()) ticked << each->id;
      }
      lab_.selection.chooseVariants(ticked);
    });
  }
}

bool VariantList::showsAdvanced() const {
  return unfolded_ || std::ranges::any_of(lab_.selection.variants(), [this](const QString& id) {
           return lab_.selection.experiment().variant(id).advanced;
         });
}

// Showing the advanced variants ticks them and hiding them unticks them, so that nothing hidden
// runs.
void VariantList::toggleAdvanced() {
  unfolded_ = !showsAdvanced();
  QStringList ticked;
  for (const auto& [variant, box] : boxes_) {
    if (variant->advanced ? unfolded_ : box->isChecked()) ticked << variant->id;
  }
  lab_.selection.chooseVariants(ticked);
}

void VariantList::refresh() {
  const bool unfolded = showsAdvanced();
  advanced_->setText(unfolded ? Tr::tr("Hide advanced") : Tr::tr("Advanced steps"));
  advanced_->setVisible(
      std::ranges::any_of(lab_.selection.experiment().variants, &Variant::advanced));
  title_->setText(Tr::tr("Variants"));
  for (const auto& [variant, box] : boxes_) {
    const auto problem =
        lab_.devices.current() ? obstacle(*variant, *lab_.devices.current()) : std::nullopt;
    box->setText(translated(variant->name));
    box->setChecked(lab_.selection.variants().contains(variant->id));
    box->setEnabled(!problem);
    box->setVisible(unfolded || !variant->advanced);
    box->setToolTip(asToolTip(problem ? text::describe(*problem) : translated(variant->idea)));
  }
}

}  // namespace gpulab
