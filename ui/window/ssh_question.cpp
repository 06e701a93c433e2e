#include "ui/window/ssh_question.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/text/tr.h"

namespace gpulab {

std::optional<QString> askSshQuestion(const QString& question, const QString& kind) {
  const bool wantsYes = kind == "confirm" || question.contains("(yes/no");
  const bool wantsSecret = !wantsYes && kind != "none";
  QDialog dialog(nullptr, Qt::WindowStaysOnTopHint);
  Theme::apply(Theme::currentShade(), dialog);
  dialog.setWindowTitle("GPU Lab");
  dialog.setMinimumWidth(560);
  QLabel* headline = makeParagraph("headline");
  QLabel* questionLabel = makeParagraph("", "sshQuestion");
  auto* answer = new QLineEdit;
  auto* buttons =
      new QDialogButtonBox(wantsYes      ? QDialogButtonBox::Yes | QDialogButtonBox::No
                           : wantsSecret ? QDialogButtonBox::Ok | QDialogButtonBox::Cancel
                                         : QDialogButtonBox::Close);
  headline->setText(Tr::tr("To reach the remote GPU, ssh asks:"));
  questionLabel->setText(question.left(2000).trimmed());
  questionLabel->setTextInteractionFlags(Qt::TextSelectableByMouse);
  answer->setEchoMode(QLineEdit::Password);
  answer->setAccessibleName(questionLabel->text());
  auto* column = new QVBoxLayout(&dialog);
  for (QWidget* widget : std::initializer_list<QWidget*>{headline, questionLabel, answer, buttons})
    column->addWidget(widget);
  answer->setVisible(wantsSecret);
  // A stray Enter must not trust a host.
  if (wantsYes) buttons->button(QDialogButtonBox::No)->setDefault(true);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  if (dialog.exec() != QDialog::Accepted) return {};
  return wantsYes ? "yes" : answer->text();
}

}  // namespace gpulab
