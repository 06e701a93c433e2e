// The bar at the top of the main window: a button for each place, the device box, and the menus.
#pragma once

#include <QMap>

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Language;
class MainWindow;

class Header : public Panel {
 public:
  Header(MainWindow& window, Language& language);

 protected:
  void refresh() override;

 private:
  void add(QPushButton* button, const QString& name, const std::function<void()>& act,
           const QKeySequence& keys = {});
  void label(const QString& name, const QString& text, bool enabled = true);
  void addFileMenu();
  void addLessonMenu();
  void refreshFileMenu();
  void refreshLessonMenu();
  void refreshDisplays();

  MainWindow& window_;
  Language& language_;
  QPushButton* fileMenu_ = makeButton("menu", "fileMenu");
  QPushButton* lessonMenu_ = makeButton("menu", "lessonMenu");
  QPushButton* themeMenu_ = makeButton("menu", "themeMenu");
  QPushButton* languageMenu_ = makeButton("menu", "languageMenu");
  QMap<QString, QPushButton*> places_;
  QMenu* displays_ = nullptr;
  QMap<QString, QAction*> actions_;
};

}  // namespace gpulab
