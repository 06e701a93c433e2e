#include "ui/state/settings.h"

#include <QDir>
#include <QStandardPaths>

#include "gpu/run/report_file.h"
#include "gpu/run/sweep_file.h"
#include "ui/words/language.h"

namespace gpulab {

Settings::Settings(const QString& folder)
    : folder_(folder), store_(folder + "/settings.ini", QSettings::IniFormat) {}

QString Settings::usersFolder() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/gpulab";
}

QString Settings::language() const {
  const QString code = store_.value("language").toString();
  return Language::codes().contains(code) ? code : Language::preferredBy(QLocale::system());
}

Shade Settings::shade() const {
  const QString name = store_.value("theme").toString();
  if (name == "dark") return Shade::Dark;
  return name == "light" ? Shade::Light : Theme::currentShade();
}

const Experiment& Settings::experiment() const {
  for (const Experiment& each : experiments()) {
    if (each.id == store_.value("experiment")) return each;
  }
  return experiments().front();
}

Selection Settings::selection(const Experiment& experiment) const {
  Selection selection{experiment.valuesOf({})};
  Parameters typed;
  for (const QString& key : selection.parameters.keys()) {
    const QVariant value = store_.value(experiment.id + "/" + key);
    if (value.isValid()) typed[key] = value.toString();
  }
  try {
    selection.parameters = experiment.change(selection.parameters, typed);
  } catch (const Error&) {
    selection.parameters = experiment.valuesOf({});
  }

  // A flag for each, so that a variant from a later release starts at its default.
  for (const Variant& variant : experiment.variants) {
    if (store_
            .value(experiment.id + "-variants/" + variant.id,
                   variant.role != Role::Mistake && !variant.advanced)
            .toBool()) {
      selection.variants << variant.id;
    }
  }
  return selection;
}

void Settings::setSelection(const Experiment& experiment, const Selection& selection) {
  for (const auto& [key, value] : selection.parameters.asKeyValueRange())
    store_.setValue(experiment.id + "/" + key, value);
  for (const Variant& variant : experiment.variants) {
    store_.setValue(experiment.id + "-variants/" + variant.id,
                    selection.variants.contains(variant.id));
  }
}

std::optional<Report> Settings::lastReport(const Experiment& experiment) const {
  try {
    return openReport(lastReportPath(experiment.id));
  } catch (const Error&) {
    return {};
  }
}

void Settings::setLastReport(const Report& report) {
  QDir().mkpath(folder_);
  saveReport(report, lastReportPath(report.experiment));
}

std::optional<Sweep> Settings::lastSweep(const Experiment& experiment) const {
  try {
    const auto saved = openResults(lastReportPath(experiment.id + "-sweep"));
    return std::holds_alternative<Sweep>(saved) ? std::optional(std::get<Sweep>(saved))
                                                : std::nullopt;
  } catch (const Error&) {
    return {};
  }
}

void Settings::setLastSweep(const Sweep& sweep) {
  QDir().mkpath(folder_);
  saveSweep(sweep, lastReportPath(sweep.experiment + "-sweep"));
}

QString Settings::lastReportPath(const QString& experiment) const {
  return folder_ + "/last-" + experiment + ".json";
}

}  // namespace gpulab
