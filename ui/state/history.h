// The reports and sweeps that were run, opened or recorded, and which report the pages show.
#pragma once

#include "ui/state/devices.h"
#include "ui/state/selection.h"

namespace gpulab {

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

  // The latest entry for the chosen parameters, or else their recording, or else an empty report.
  const Entry& shown() const { return shown_; }
  const Report& report() const { return shown_.report; }
  bool showsRecording() const { return shown_.recording; }
  // Whether a device can run the variant again, so that any tile of its matrices can be fetched.
  bool isLive(const QString& variant) const {
    return shown_.live.contains(variant) && !isUserVariant(variant);
  }
  // Whether the sensor monitor's timeline still covers the run of any of these results.
  bool monitored(const QList<Result>& results) const;
  const QList<Entry>& entries() const { return entries_; }  // The latest first.

  // The chosen experiment's sweeps: the one under way, then those run or opened, the latest first,
  // and then the recorded ones.
  QList<Sweep> sweeps() const;
  Sweep sweep() const;

  // The two open() functions do nothing while the history is locked, as it is during a run.
  void open(const Report& report, bool fromFile = true);
  void open(const Sweep& sweep);
  void setLocked(bool locked) { locked_ = locked; }

  void showChosen();
  void show(Entry entry);
  // Adds results from that device to the report on show.
  void absorb(const Report& report, const QString& deviceKey);
  void setSweepUnderWay(std::optional<Sweep> sweep);
  // keepShown() adds the shown report to entries(). Both functions save their result for the next
  // start, unless a lesson ran it.
  void keepShown();
  void keep(const Sweep& sweep);
  // Marks a remote's results as no longer live, so that zooming into a matrix does not reconnect to
  // it. Their previews stay.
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
