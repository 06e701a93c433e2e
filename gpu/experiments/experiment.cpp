#include "gpu/experiments/experiment.h"

#include "gpu/problem.h"

namespace gpulab {
namespace {

template <typename Item>
const Item& named(const std::vector<Item>& items, QString Item::* name, const QString& id,
                  Code code) {
  QStringList choices;
  for (const Item& item : items) {
    if (item.*name == id) return item;
    choices << item.*name;
  }
  throw Error(code, {{key::id, id}, {key::choices, choices}});
}

}  // namespace

const Variant& userVariant() {
  static const Variant userKernel{.id = "own",
                                  .role = Role::Kernel,
                                  .name = QT_TRANSLATE_NOOP("Experiments", "Your kernel"),
                                  .idea = "",
                                  .why = ""};
  return userKernel;
}

const Experiment& experimentNamed(const QString& id) {
  return named(experiments(), &Experiment::id, id, Code::UnknownExperiment);
}

const Parameter& Experiment::parameter(const QString& key) const {
  return named(parameters, &Parameter::key, key, Code::UnknownParameter);
}

const Variant& Experiment::variant(const QString& variantId) const {
  return isUserVariant(variantId) ? userVariant() : step(variantId);
}

const Variant& Experiment::step(const QString& variantId) const {
  return named(variants, &Variant::id, variantId, Code::UnknownVariant);
}

const Preset& Experiment::preset(const QString& presetId) const {
  return named(presets, &Preset::id, presetId, Code::UnknownPreset);
}

std::vector<const Variant*> Experiment::withUserKernel() const {
  std::vector<const Variant*> all;
  all.reserve(variants.size() + 1);
  for (const Variant& each : variants) all.push_back(&each);
  all.push_back(&userVariant());
  return all;
}

QStringList Experiment::defaultVariants() const {
  QStringList ids;
  for (const Variant& each : variants) {
    if (each.role != Role::Mistake) ids << each.id;
  }
  return ids;
}

Parameters Experiment::valuesOf(const QString& presetId) const {
  Parameters values;
  for (const Parameter& each : parameters) {
    if (each.shorthandFor.isEmpty()) values[each.key] = each.initial;
  }
  return change(values, (presetId.isEmpty() ? presets.front() : preset(presetId)).values);
}

Parameters Experiment::change(Parameters values, const Parameters& typed) const {
  Parameters changed;
  for (const auto& [key, text] : typed.asKeyValueRange()) {
    const Parameter& which = parameter(key);
    const QString value = canonicalValue(which, text);
    if (which.shorthandFor.isEmpty()) changed[key] = value;
    for (const QString& target : which.shorthandFor) {
      if (!typed.contains(target)) changed[target] = value;
    }
  }
  values.insert(changed);
  if (settle) settle(values, changed);
  return values;
}

const Preset* Experiment::presetWith(const Parameters& values) const {
  for (const Preset& each : presets) {
    if (valuesOf(each.id) == values) return &each;
  }
  return nullptr;
}

}  // namespace gpulab
