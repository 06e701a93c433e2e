#include "ui/window/ssh_question.h"

#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>
#include <gtest/gtest.h>

#include <QApplication>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace gpulab::test {
namespace {

std::optional<QString> answered(const QString& question, const std::function<void(QWidget&)>& act) {
  QTimer::singleShot(0, [&] { act(*QApplication::activeModalWidget()); });
  return askSshQuestion(question, {});
}

TEST(SshQuestion, ASecretIsHiddenAndHandedOver) {
  EXPECT_EQ(answered("Verification code:",
                     [](QWidget& dialog) {
                       auto* field = dialog.findChild<QLineEdit*>();
                       EXPECT_EQ(field->echoMode(), QLineEdit::Password);
                       QTest::keyClicks(field, "12 34");
                       QTest::keyClick(field, Qt::Key_Return);
                     }),
            "12 34");
  EXPECT_FALSE(
      answered("Password:", [](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); }));
}

TEST(SshQuestion, AHostKeyIsTrustedOnlyByChoice) {
  const QString question = "Are you sure you want to continue connecting (yes/no/[fingerprint])?";
  EXPECT_FALSE(
      answered(question, [](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); }));
  EXPECT_EQ(
      answered(question,
               [](QWidget& dialog) {
                 dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Yes)->click();
               }),
      "yes");
}

}  // namespace
}  // namespace gpulab::test
