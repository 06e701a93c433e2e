#pragma once

#include <QMainWindow>

#include "ui/export/exports.h"
#include "ui/lessons/player.h"
#include "ui/state/lab.h"

class QStackedLayout;

namespace gpulab {

class Header;
class Language;
class Places;
class Stage;
class Welcome;

// Below its header stands either one of its places, or the stage.
class MainWindow : public QMainWindow {
 public:
  MainWindow(const Hardware& hardware, Settings& settings, Language& language, Shade shade);
  ~MainWindow() override;

  const Hardware& hardware() const { return hardware_; }
  Settings& settings() { return settings_; }
  Language& language() { return language_; }
  Lab& lab() { return lab_; }
  Player& player() { return player_; }
  Places& places() { return *places_; }
  ReportForm& reportForm() { return reportForm_; }
  bool onStage() const;
  // Leaves the stage for it.
  void showPlace(const QString& id);

  // A failure is told in the window.
  void telling(const std::function<void()>& work);
  void openFile(const QString& path);
  void saveFile(const QString& path);
  void openLesson(const QString& idOrPath);
  // At the foot of the slide.
  void say(const QString& text);

  // Offers the three places, unless one has been chosen at an earlier start.
  void welcome();
  bool welcomes() const;
  // Between the lesson and the desk.
  void toggleLesson();
  void togglePresenting();
  // The stage alone, without the header, but still in a window.
  void showOnlyStage();
  // The chosen one if it is there, or else one that is not the main display.
  QScreen* audienceDisplay() const;
  void consultDoctor();

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  Stage& stage();
  void showStage(bool shown);
  void keepProgress();
  void askBeforeLosingText();
  void openResults(const QString& path);

  const Hardware& hardware_;
  Settings& settings_;
  Language& language_;
  Lab lab_;
  Player player_{lab_};
  ReportForm reportForm_;
  bool mayLoseText_ = false;
  Places* places_ = nullptr;
  Header* header_ = nullptr;
  Welcome* welcome_ = nullptr;  // Only on a first start.
  QStackedLayout* stack_ = nullptr;
  Stage* stage_ = nullptr;  // Made when first needed.
  // From before presenting.
  QByteArray geometry_;
  bool wasOnStage_ = false;
};

}  // namespace gpulab
