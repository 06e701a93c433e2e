#pragma once

#include "ui/state/devices.h"
#include "ui/state/selection.h"

namespace gpulab {

// The reports and sweeps that were run, opened or recorded, and the report on show.
class History : public QObject {
  Q_OBJECT

 public:
  struct Entry {
    Report report;
    QMap<QString, QString> live{};  // By variant, the key of the device that can make it again.
    bool recording = false;
    bool opened = false;  // From a file that the user chose.
  };

  History(Settings& settings, Selection& selection, const Devices& devices);

  // The latest for the chosen parameters, else their recording, else one without results.
  const Entry& shown() const { return shown_; }
  const Report& report() const { return shown_.report; }
  bool showsRecording() const { return shown_.recording; }
  // Whether the variant ran here, so that any part of its matrices can be fetched.
  bool isLive(const QString& variant) const {
    return shown_.live.contains(variant) && !isUserVariant(variant);
  }
  // Whether the monitor's timeline still holds a run of one of these.
  bool monitored(const QList<Result>& results) const;
  const QList<Entry>& entries() const { return entries_; }  // The latest first.

  // This experiment's: the one under way, the latest run or opened, and then the recorded ones.
  QList<Sweep> sweeps() const;
  Sweep sweep() const;

  // These two do nothing while it is locked, which it is during a run.
  void open(const Report& report, bool fromFile = true);
  void open(const Sweep& sweep);
  void setLocked(bool locked) { locked_ = locked; }

  void showChosen();
  void show(Entry entry);
  // Adds results from that device to the report on show.
  void absorb(const Report& report, const QString& deviceKey);
  void setSweepUnderWay(std::optional<Sweep> sweep);
  // These two also keep it for the next start, unless it is a lesson's.
  void keepShown();
  void keep(const Sweep& sweep);
  // Their previews stay. Zooming in must not start the command again.
  void forgetOutputsOf(const QString& command);

 Q_SIGNALS:
  void changed();
  void failed(const gpulab::Problem& problem);

 private:
  void remember(const Entry& entry);
  void adoptMatrixOf(const Report& report);

  Settings& settings_;
  Selection& selection_;
  const Devices& devices_;
  Entry shown_;
  QList<Entry> entries_;
  QList<Sweep> sweeps_;  // The latest first.
  std::optional<Sweep> underWay_;
  bool locked_ = false;
};

}  // namespace gpulab
