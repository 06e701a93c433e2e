#include "tests/support/user.h"

#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QGraphicsProxyWidget>
#include <QGraphicsView>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

#include "tests/support/waiting.h"
#include "ui/pages/make_page.h"

namespace gpulab::test {

User::User(const Hardware& hardware) : hardware_(hardware) {
  Settings(folder_.path()).setLanguage("en");
  Settings(folder_.path()).setShade(Shade::Light);
  restart();
}

void User::closeWindow() {
  if (window_) window_->close();
  window_.reset();
  settings_.reset();
}

void User::restart() {
  closeWindow();
  settings_.emplace(folder_.path());
  language_.set(settings_->language());
  window_ = std::make_unique<MainWindow>(hardware_, *settings_, language_, settings_->shade());
  window_->resize(1280, 720);
  window_->show();
  EXPECT_TRUE(QTest::qWaitForWindowActive(window_.get()));
  EXPECT_TRUE(waitFor([this] { return lab().devices.current() != nullptr; }));
}

QWidget* User::visible(const QString& name) const {
  QCoreApplication::processEvents();
  QList<QWidget*> named = window_->findChildren<QWidget*>(name);
  // A page on a slide is no child of the window.
  for (const auto* view : window_->findChildren<QGraphicsView*>("zoomed")) {
    for (QGraphicsItem* item : view->isVisible() ? view->items() : QList<QGraphicsItem*>()) {
      if (const auto* proxy = qgraphicsitem_cast<QGraphicsProxyWidget*>(item))
        named << proxy->widget()->findChildren<QWidget*>(name);
    }
  }
  for (QWidget* widget : std::as_const(named)) {
    if (widget->isVisible()) return widget;
  }
  return nullptr;
}

QString User::text(const QString& name) const {
  return get<QWidget>(name).property("text").toString();
}

QString User::cell(const QString& itemView, int row, int column) const {
  return get<QAbstractItemView>(itemView).model()->index(row, column).data().toString();
}

void User::click(const QString& name) const {
  auto& widget = get<QWidget>(name);
  QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void User::type(const QString& name, const QString& text) const {
  auto& field = get<QLineEdit>(name);
  field.setFocus();
  field.selectAll();
  QTest::keyClicks(&field, text);
}

void User::choose(const QString& comboBox, const QString& id) {
  auto& box = get<QComboBox>(comboBox);
  const int row = box.findData(id);
  ASSERT_GE(row, 0) << id.toStdString();
  box.showPopup();
  box.view()->setCurrentIndex(box.model()->index(row, 0));
  QTest::keyClick(box.view(), Qt::Key_Return);
  window_->activateWindow();
}

void User::chooseFromMenu(const QString& action) {
  QCoreApplication::processEvents();
  window_->findChild<QAction*>(action)->trigger();
  drainEvents();
}

void User::chooseExperiment(int row) const {
  auto& list = get<QListWidget>("experiments");
  QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                    list.visualItemRect(list.item(row)).center());
}

void User::openPage(const QString& id) const {
  if (!visible("tabs")) click("place-experiments");
  if (!pageIds().contains(id)) {
    openPage("code");
    return click("section-" + id);
  }
  auto& tabs = get<QTabBar>("tabs");
  QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(pageIds().indexOf(id)).center());
}

void User::answerFileDialog(const QString& name) {
  QCoreApplication::processEvents();
  auto* dialog = window_->findChildren<QFileDialog*>().last();
  dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path(name));
  static_cast<QDialog*>(dialog)->accept();
  window_->activateWindow();
  QCoreApplication::processEvents();
}

void User::press(Qt::Key key, Qt::KeyboardModifiers held) {
  QCoreApplication::processEvents();
  QTest::keyClick(window_->windowHandle(), key, held);
}

void User::run() {
  click("run");
  waitUntilIdle();
}

bool User::waitFor(const std::function<bool()>& done) { return QTest::qWaitFor(done, 120'000); }

void User::waitUntilIdle() {
  QCoreApplication::processEvents();
  // A page asks for a replay only once it has drawn the result of a simulation.
  int quiet = 0;
  EXPECT_TRUE(waitFor([&] {
    QCoreApplication::processEvents();
    const bool busy = lab().busy() || lab().matrices.fetchingTiles() || lab().replays.busy();
    quiet = busy ? 0 : quiet + 1;
    return quiet == 2;
  }));
}

void User::pick(const QString& menuButton, const QString& action) {
  Q_EMIT get<QPushButton>(menuButton).menu()->aboutToShow();
  chooseFromMenu(action);
}

}  // namespace gpulab::test
