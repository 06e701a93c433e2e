// The main window, which owns the Lab and the lesson Player. Below its header it shows one of the
// three places, the stage (the slides), or the welcome screen.
#pragma once

#include <QMainWindow>

#include "ui/export/exports.h"
#include "ui/lessons/player.h"
#include "ui/state/lab.h"
#include "ui/window/pointer_hider.h"

class QStackedLayout;

namespace gpulab {

class Header;
class Language;
class Places;
class Stage;
class Welcome;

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
  // Shows the place with that id, leaving the stage if necessary.
  void showPlace(const QString& id);

  void openFile(const QString& path);
  void saveFile(const QString& path);
  void openLesson(const QString& idOrPath);
  // Shows a message in the slide's footer.
  void say(const QString& text);

  // Shows the welcome screen, unless the user has passed it at an earlier start.
  void welcome();
  bool showsWelcome() const;
  // Switches between the open lesson's slides and the places.
  void toggleLesson();
  void togglePresenting();
  // Shows the stage without the header, as when presenting, but does not go full screen.
  void showOnlyStage();
  // The screen to present on: the user's choice if it is connected, or else a secondary screen, or
  // else the primary one.
  QScreen* audienceDisplay() const;
  void openDoctorDialog();

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  Stage& stage();
  void showStage();
  void leaveStage();
  void bringToFront(QWidget* view);
  void keepProgress();
  void askBeforeLosingText();
  void openResults(const QString& path);

  const Hardware& hardware_;
  Settings& settings_;
  Language& language_;
  Lab lab_;
  Player player_{lab_};
  ReportForm reportForm_;
  std::optional<PointerHider> pointerHider_;  // Set while presenting.
  bool mayLoseText_ = false;
  Places* places_ = nullptr;
  Header* header_ = nullptr;
  Welcome* welcome_ = nullptr;  // Only on a first start.
  QStackedLayout* stack_ = nullptr;
  Stage* stage_ = nullptr;  // Made when first needed.
  // The state to restore when presenting ends.
  QByteArray geometry_;
  bool wasOnStage_ = false;
};

}  // namespace gpulab
