#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;
class Language;
class Settings;

// The device, and the menus for files, language and theme.
class Header : public Panel {
  Q_OBJECT

 public:
  Header(Lab& lab, Language& language, Settings& settings);

 Q_SIGNALS:
  void openWanted();
  void saveWanted();

 protected:
  void refresh() override;

 private:
  void refreshDevices();

  Lab& lab_;
  Language& language_;
  const Settings& settings_;
  QComboBox* devices_ = makeComboBox("device");
  QPushButton* fileMenu_ = makeButton("menu", "fileMenu");
  QPushButton* themeMenu_ = makeButton("menu", "themeMenu");
  QPushButton* languageMenu_ = makeButton("menu", "languageMenu");
  QAction* open_;
  QAction* save_;
  QAction* quit_;
  QAction* light_;
  QAction* dark_;
};

}  // namespace gpulab
