#include "ui/pages/program/input_view.h"

#include <QFormLayout>

#include "ui/state/console.h"
#include "ui/text/tr.h"

namespace gpulab {

InputView::InputView(Console& console) : console_(console) {
  auto* form = new QFormLayout(this);
  form->setContentsMargins({});
  form->setSpacing(4);
  form->addRow(argumentsLabel_, arguments_);
  form->addRow(inputLabel_, input_);
  form->addRow(checkAll_);
  argumentsLabel_->setBuddy(arguments_);
  inputLabel_->setBuddy(input_);

  arguments_->setObjectName("programArguments");
  input_->setObjectName("programInput");
  checkAll_->setObjectName("checkAllOfProgram");
  input_->setTabChangesFocus(true);
  input_->setMinimumHeight(28);

  connect(checkAll_, &QCheckBox::toggled, &console, &Console::setChecksAll);
  connect(arguments_, &QLineEdit::textChanged, &console, &Console::setArguments);
  connect(input_, &QPlainTextEdit::textChanged, this,
          [this] { console_.setInput(input_->toPlainText()); });
}

// The fields are read back from the console, since an editor on a slide shares it and may have
// changed them.
void InputView::refresh() {
  argumentsLabel_->setText(Tr::tr("Arguments"));
  inputLabel_->setText(Tr::tr("Input"));
  checkAll_->setText(Tr::tr("Check every block"));
  input_->setToolTip(asToolTip(Tr::tr("What the program reads from its standard input")));
  if (arguments_->text() != console_.arguments()) arguments_->setText(console_.arguments());
  if (input_->toPlainText() != console_.input()) input_->setPlainText(console_.input());
  checkAll_->setChecked(console_.checkLevel() == CheckLevel::All);
}

}  // namespace gpulab
