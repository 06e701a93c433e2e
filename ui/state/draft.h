// The text in the editor. It is autosaved to the settings folder soon after each change, so that it
// survives a crash; each open window has a file of its own there.
#pragma once

#include <QFile>
#include <QTimer>

#include "gpu/problem.h"

namespace gpulab {

class Settings;

class Draft : public QObject {
  Q_OBJECT

 public:
  explicit Draft(Settings& settings);
  ~Draft() override;

  const QString& text() const { return text_; }
  const QString& path() const { return path_; }  // Empty if the draft has no file to save to.
  // Like path(), but also set for a file that was not valid UTF-8, which must not be saved over.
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
  // Reads the file again, in case another editor saved it. Unsaved changes here prevent that.
  void reload();
  // Whether quitting now would lose changes. It first retries a pending or failed autosave.
  bool wouldBeLost();

 Q_SIGNALS:
  void changed();
  void failed(const gpulab::Problem& problem);

 private:
  void autosave();

  Settings& settings_;
  QString name_;
  QFile lock_;
  QString text_, saved_, path_, origin_;
  bool used_ = false, isAutosaved_ = true;
  QTimer autosaveTimer_;
};

}  // namespace gpulab
