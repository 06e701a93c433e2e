// A simulated user for window tests. It drives the real window with mouse and key events, and finds
// controls by object name.
#pragma once

#include <QTemporaryDir>
#include <stdexcept>

#include "tests/support/helpers.h"
#include "ui/text/language.h"
#include "ui/window/main_window.h"

namespace gpulab::test {

class User {
 public:
  explicit User(const Hardware& hardware);

  void closeWindow();
  void restart();
  MainWindow& window() { return *window_; }
  Lab& lab() { return window_->lab(); }
  QString path(const QString& name) const { return folder_.filePath(name); }

  // Null unless such a widget is on screen.
  QWidget* visible(const QString& name) const;
  template <typename Widget>
  Widget& get(const QString& name) const {
    auto* widget = dynamic_cast<Widget*>(visible(name));
    if (!widget) throw std::runtime_error("not on screen: " + name.toStdString());
    return *widget;
  }
  QString text(const QString& name) const;
  QString cell(const QString& itemView, int row, int column = 0) const;

  void click(const QString& name) const;
  void type(const QString& name, const QString& text) const;
  void choose(const QString& comboBox, const QString& id);
  void chooseFromMenu(const QString& action);
  // Picks an action from a button's menu, which is filled only as it opens.
  void pick(const QString& menuButton, const QString& action);
  void chooseExperiment(int row) const;
  void openPage(const QString& id) const;
  void answerFileDialog(const QString& name);
  void press(Qt::Key key, Qt::KeyboardModifiers held = {});
  void run();

  static bool waitFor(const std::function<bool()>& done);
  void waitUntilIdle();

 private:
  const Hardware& hardware_;
  QTemporaryDir folder_;
  Language language_{"en"};
  std::optional<Settings> settings_;
  std::unique_ptr<MainWindow> window_;
};

}  // namespace gpulab::test
