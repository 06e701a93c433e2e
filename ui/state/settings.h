// Everything that is kept between starts, in one folder. A value that is no longer valid reads as
// its default, and a file that cannot be parsed is kept under another name.
#pragma once

#include <QSettings>

#include "gpu/link/remote.h"
#include "gpu/results/sweep.h"
#include "ui/style/theme.h"

namespace gpulab {

inline bool isChosenByDefault(const Variant& variant) {
  return variant.role != Role::Mistake && !variant.advanced;
}

// What the user has chosen for one experiment.
struct ExperimentChoices {
  Parameters parameters;
  QStringList variants;
};

class Settings {
 public:
  static constexpr qint64 largestBytes = 256 << 10;

  explicit Settings(const QString& folder);
  static QString defaultFolder();
  const QString& folder() const { return folder_; }
  void sync() { store_.sync(); }

  QString language() const;
  void setLanguage(const QString& code) { store_.setValue("language", code); }
  Shade shade() const;
  void setShade(Shade shade) { store_.setValue("theme", shade == Shade::Dark ? "dark" : "light"); }
  QByteArray geometry() const { return store_.value("geometry").toByteArray(); }
  void setGeometry(const QByteArray& geometry) { store_.setValue("geometry", geometry); }
  QString place() const { return store_.value("place").toString(); }
  void setPlace(const QString& place) { store_.setValue("place", place); }
  QString page() const { return store_.value("page").toString(); }
  void setPage(const QString& page) { store_.setValue("page", page); }
  bool logAxis() const { return store_.value("log_axis", true).toBool(); }
  void setLogAxis(bool log) { store_.setValue("log_axis", log); }
  QString device() const { return store_.value("device").toString(); }
  void setDevice(const QString& id) { store_.setValue("device", id); }

  // The remembered remotes, the latest first. Their commands are never run until the user asks.
  QList<link::Remote> remotes() const;
  void rememberRemote(const link::Remote& remote);
  void forgetRemote(const QString& command);

  QString display() const { return store_.value("display").toString(); }
  void setDisplay(const QString& name) { store_.setValue("display", name); }
  bool wasWelcomed() const { return store_.value("tour_offered").toBool(); }
  void setWelcomed() { store_.setValue("tour_offered", true); }
  QString draftPath(const QString& draft) const { return store_.value(draft + "/path").toString(); }
  void setDraftPath(const QString& draft, const QString& path) {
    store_.setValue(draft + "/path", path);
  }
  bool isSolved(const QString& exercise) const {
    return store_.value("solved/" + exercise).toBool();
  }
  void setSolved(const QString& exercise) { store_.setValue("solved/" + exercise, true); }

  // The slide at which the user left a built-in lesson.
  int slideLeftAt(const QString& lesson) const { return store_.value("slide/" + lesson).toInt(); }
  void setSlideLeftAt(const QString& lesson, int index) {
    store_.setValue("slide/" + lesson, index);
  }
  bool isFinished(const QString& lesson) const {
    return store_.value("finished/" + lesson).toBool();
  }
  void setFinished(const QString& lesson) { store_.setValue("finished/" + lesson, true); }

  const Experiment& experiment() const;
  void setExperiment(const Experiment& experiment) { store_.setValue("experiment", experiment.id); }
  ExperimentChoices choices(const Experiment& experiment) const;
  void setChoices(const Experiment& experiment, const ExperimentChoices& chosen);

  std::optional<Report> lastReport(const Experiment& experiment) const;
  // Throws when it cannot be written.
  void setLastReport(const Report& report);
  std::optional<Sweep> lastSweep(const Experiment& experiment) const;
  void setLastSweep(const Sweep& sweep);

 private:
  QString lastReportPath(const QString& experiment) const;
  void setRemotes(const QList<link::Remote>& remotes);

  QString folder_;
  QSettings store_;
};

}  // namespace gpulab
