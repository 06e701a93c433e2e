#include "ui/sidebar/variant_list.h"

#include <QCheckBox>

#include "gpu/run/obstacle.h"
#include "ui/state/lab.h"
#include "ui/words/problems.h"
#include "ui/words/words.h"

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
  column->addWidget(title_);
  for (const Variant& variant : experiment.variants) {
    auto* box = new QCheckBox;
    box->setObjectName("variant-" + variant.id);
    setLook(box, lookOf(variant.role));
    column->addWidget(box);
    boxes_.emplace_back(&variant, box);
    connect(box, &QCheckBox::clicked, this, [this] {
      QStringList ticked;
      for (const auto& [each, tick] : boxes_) {
        if (tick->isChecked()) ticked << each->id;
      }
      lab_.chooseVariants(ticked);
    });
  }
}

void VariantList::refresh() {
  title_->setText(Words::tr("Variants"));
  for (const auto& [variant, box] : boxes_) {
    const auto problem = lab_.device() ? obstacle(*variant, *lab_.device()) : std::nullopt;
    box->setText(translated(variant->name));
    box->setChecked(lab_.selection().variants.contains(variant->id));
    box->setEnabled(!problem);
    box->setToolTip(asToolTip(problem ? words::describe(*problem) : translated(variant->idea)));
  }
}

}  // namespace gpulab
