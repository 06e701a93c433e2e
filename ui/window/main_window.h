#pragma once

#include <QMainWindow>

#include "ui/state/lab.h"

namespace gpulab {

class Language;
class Pages;

class MainWindow : public QMainWindow {
 public:
  MainWindow(const Hardware& hardware, Settings& settings, Language& language, Shade shade);
  ~MainWindow() override;

  Lab& lab() { return lab_; }
  Pages& pages() { return *pages_; }

  // A failure is told in the window.
  void openFile(const QString& path);
  void saveFile(const QString& path);

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void askForFile(bool toSave);

  Settings& settings_;
  Lab lab_;
  Pages* pages_ = nullptr;
};

}  // namespace gpulab
