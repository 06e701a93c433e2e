#include "ui/pages/code/console_view.h"

#include <QFormLayout>
#include <QRegularExpression>
#include <QScrollBar>

#include "ui/state/console.h"
#include "ui/text/tr.h"

namespace gpulab {

ConsoleView::ConsoleView(Console& console) : console_(console) {
  auto* given = new QFormLayout;
  given->setSpacing(4);
  given->addRow(argumentsLabel_, arguments_);
  given->addRow(inputLabel_, input_);
  given->addRow(checkAll_);
  argumentsLabel_->setBuddy(arguments_);
  inputLabel_->setBuddy(input_);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addLayout(given, 1);
  row->addWidget(output_, 2);
  setFixedHeight(108);

  arguments_->setObjectName("programArguments");
  input_->setObjectName("programInput");
  output_->setObjectName("programOutput");
  checkAll_->setObjectName("checkAllOfProgram");
  input_->setTabChangesFocus(true);
  input_->setMinimumHeight(36);
  output_->setReadOnly(true);
  output_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  output_->setLineWrapMode(QPlainTextEdit::NoWrap);
  connect(checkAll_, &QCheckBox::toggled, &console, &Console::setChecksAll);
  connect(arguments_, &QLineEdit::textChanged, &console, &Console::setArguments);
  connect(input_, &QPlainTextEdit::textChanged, this,
          [this] { console_.setInput(input_->toPlainText()); });
}

void ConsoleView::refresh() {
  argumentsLabel_->setText(Tr::tr("Arguments"));
  inputLabel_->setText(Tr::tr("Input"));
  checkAll_->setText(Tr::tr("Check every block"));
  input_->setToolTip(asToolTip(Tr::tr("What the program reads from its standard input")));
  output_->setAccessibleName(Tr::tr("What the program prints"));
  output_->setPlaceholderText(output_->accessibleName());

  // Laying out a megabyte of text would freeze the window, so only the end of a flood is shown.
  constexpr qsizetype mostShown = 100'000;
  static const QRegularExpression colour("\x1B\\[[0-9;]*m");
  const QString all = console_.output();
  const QString text = (all.size() > mostShown ? "…" : "") + all.right(mostShown).remove(colour);
  if (std::exchange(shown_, text) == text) return;
  output_->setPlainText(text.endsWith('\n') ? text.chopped(1) : text);
  output_->verticalScrollBar()->setValue(output_->verticalScrollBar()->maximum());
}

}  // namespace gpulab
