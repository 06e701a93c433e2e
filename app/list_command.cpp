#include <QJsonArray>

#include "app/commands.h"
#include "ui/text/table.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

template <typename Item>
QStringList namesOf(const std::vector<Item>& items, QString Item::* name) {
  QStringList names;
  for (const Item& item : items) names << item.*name;
  return names;
}

QString rangeOf(const Parameter& parameter) {
  if (parameter.choices.empty())
    return QString("%1..%2").arg(parameter.minimum).arg(parameter.maximum);
  return namesOf(parameter.choices, &Choice::value).join('|');
}

QJsonObject asJson(const Experiment& experiment) {
  return {
      {"id", experiment.id},
      {"name", translated(experiment.name)},
      {"parameters", QJsonArray::fromStringList(namesOf(experiment.parameters, &Parameter::key))},
      {"presets", QJsonArray::fromStringList(namesOf(experiment.presets, &Preset::id))},
      {"variants", QJsonArray::fromStringList(namesOf(experiment.variants, &Variant::id))}};
}

}  // namespace

QString experimentsText() {
  QStringList tables;
  for (const Experiment& experiment : experiments()) {
    text::Table table{
        {{experiment.id}, {translated(experiment.name) + ": " + translated(experiment.lesson)}}};
    for (const Preset& preset : experiment.presets)
      table.rows << QStringList{"--preset " + preset.id, translated(preset.name)};
    for (const Parameter& parameter : experiment.parameters) {
      table.rows << QStringList{"--set " + parameter.key + "=" + rangeOf(parameter),
                                translated(parameter.label)};
    }
    for (const Variant& variant : experiment.variants)
      table.rows << QStringList{"--variant " + variant.id, translated(variant.name)};
    tables << text::aligned(table).replace("\n", "\n  ");
  }
  return tables.join("\n\n");
}

Exit listCommand(const Invocation& invocation) {
  if (!invocation.arguments.has("json")) {
    print(experimentsText());
    return Exit::Ok;
  }
  QJsonArray all;
  for (const Experiment& experiment : experiments()) all << asJson(experiment);
  print(QJsonObject{{"experiments", all}});
  return Exit::Ok;
}

}  // namespace gpulab
