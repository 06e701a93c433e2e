#include "ui/state/settings.h"

#include <QDir>
#include <QStandardPaths>

#include "gpu/results/report_file.h"
#include "gpu/results/sweep_file.h"
#include "ui/text/language.h"

namespace gpulab {
namespace {

constexpr int mostRemotes = 10;

// Renames a file that we cannot use, so that the next save does not replace it. It may be from a
// later release, or someone may be able to repair it.
void setAside(const QString& path) {
  QString name = path + ".kept";
  for (int number = 2; QFile::exists(name); ++number) name = path + QString(".kept-%1").arg(number);
  QFile::rename(path, name);
}

QString unlessHuge(const QString& path) {
  if (QFileInfo(path).size() > Settings::largestBytes) setAside(path);
  return path;
}

template <typename Saved>
std::optional<Saved> readOrSetAside(const QString& path, const Experiment& experiment) {
  if (!QFile::exists(path)) return {};
  try {
    const auto saved = openResults(path);
    if (const Saved* found = std::get_if<Saved>(&saved);
        found && found->experiment == experiment.id)
      return *found;
  } catch (const Error& error) {
    if (error.problem().code == Code::FileUnreadable) return {};
  }
  setAside(path);
  return {};
}

}  // namespace

Settings::Settings(const QString& folder)
    : folder_(folder), store_(unlessHuge(folder + "/settings.ini"), QSettings::IniFormat) {}

QString Settings::defaultFolder() {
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

QList<link::Remote> Settings::remotes() const {
  QList<link::Remote> all;
  for (int number = 1; number <= mostRemotes; ++number) {
    // QSettings reads a hand-edited value with a comma in it as a list, so join that again.
    const auto text = [&](const QString& key) {
      return store_.value(QString("remote-%1/%2").arg(number).arg(key)).toStringList().join(',');
    };
    link::Remote remote{text("command")};
    if (!text("program").isEmpty()) remote.program = text("program");
    if (!remote.command.isEmpty()) all << remote;
  }
  return all;
}

void Settings::setRemotes(const QList<link::Remote>& remotes) {
  for (int number = 1; number <= mostRemotes; ++number) {
    const QString group = QString("remote-%1").arg(number);
    store_.remove(group);
    if (number > remotes.size()) continue;
    store_.setValue(group + "/command", remotes[number - 1].command);
    store_.setValue(group + "/program", remotes[number - 1].program);
  }
}

void Settings::rememberRemote(const link::Remote& remote) {
  forgetRemote(remote.command);
  setRemotes(QList{remote} + remotes());
}

void Settings::forgetRemote(const QString& command) {
  QList<link::Remote> others = remotes();
  others.removeIf([&](const link::Remote& each) { return each.command == command; });
  setRemotes(others);
}

const Experiment& Settings::experiment() const {
  for (const Experiment& each : experiments()) {
    if (each.id == store_.value("experiment")) return each;
  }
  return experiments().front();
}

ExperimentChoices Settings::choices(const Experiment& experiment) const {
  ExperimentChoices chosen{experiment.valuesOf({})};
  Parameters typed;
  for (const QString& key : chosen.parameters.keys()) {
    const QVariant value = store_.value(experiment.id + "/" + key);
    if (value.isValid()) typed[key] = value.toString();
  }
  try {
    chosen.parameters = experiment.change(chosen.parameters, typed);
  } catch (const Error&) {
    chosen.parameters = experiment.valuesOf({});
  }

  // Each variant has its own flag, so that one added by a later release starts at its default.
  for (const Variant& variant : experiment.variants) {
    if (store_.value(experiment.id + "-variants/" + variant.id, isChosenByDefault(variant))
            .toBool()) {
      chosen.variants << variant.id;
    }
  }
  return chosen;
}

void Settings::setChoices(const Experiment& experiment, const ExperimentChoices& chosen) {
  for (const auto& [key, value] : chosen.parameters.asKeyValueRange())
    store_.setValue(experiment.id + "/" + key, value);
  for (const Variant& variant : experiment.variants) {
    store_.setValue(experiment.id + "-variants/" + variant.id,
                    chosen.variants.contains(variant.id));
  }
}

std::optional<Report> Settings::lastReport(const Experiment& experiment) const {
  return readOrSetAside<Report>(lastReportPath(experiment.id), experiment);
}

void Settings::setLastReport(const Report& report) {
  QDir().mkpath(folder_);
  saveReport(report, lastReportPath(report.experiment));
}

std::optional<Sweep> Settings::lastSweep(const Experiment& experiment) const {
  return readOrSetAside<Sweep>(lastReportPath(experiment.id + "-sweep"), experiment);
}

void Settings::setLastSweep(const Sweep& sweep) {
  QDir().mkpath(folder_);
  saveSweep(sweep, lastReportPath(sweep.experiment + "-sweep"));
}

QString Settings::lastReportPath(const QString& experiment) const {
  return folder_ + "/last-" + experiment + ".json";
}

}  // namespace gpulab
