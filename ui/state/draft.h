#pragma once

#include <QFile>
#include <QTimer>

#include "gpu/problem.h"

namespace gpulab {

class Settings;

// The text in the editor. It is written to the settings folder soon after each change, so that it
// survives a crash; each open window has a file of its own there.
class Draft : public QObject {
  Q_OBJECT

 public:
  explicit Draft(Settings& settings);
  ~Draft() override;

  const QString& text() const { return text_; }
  const QString& path() const { return path_; }  // Empty until it is saved.
  // The same, or the file that it was read from if saving there would lose letters.
  const QString& origin() const { return path_.isEmpty() ? origin_ : path_; }
  bool modified() const { return text_ != saved_; }

  void edit(const QString& text);
  void start(const QString& text, const QString& path = {});
  // Fills an editor that the user has not used yet.
  void suggest(const QString& text);

  // These throw Error.
  void open(const QString& path);
  void saveAs(const QString& path);
  void saveChanges();
  // Takes up what another editor saved, unless there are changes here.
  void reload();
  // By quitting now. It first tries once more to keep the text.
  bool wouldBeLost();

 Q_SIGNALS:
  void changed();
  void failed(const gpulab::Problem& problem);

 private:
  void keep();

  Settings& settings_;
  QString name_;
  QFile lock_;
  QString text_, saved_, path_, origin_;
  bool used_ = false, isKept_ = true;
  QTimer keeping_;
};

}  // namespace gpulab
