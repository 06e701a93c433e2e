#include "ui/pages/program/condition_bar.h"

#include <QRegularExpression>

#include "gpu/debugger/condition.h"
#include "ui/pages/code/code_editor.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

QString conditionError(const QString& text, const std::optional<QStringList>& knownNames) {
  static const QRegularExpression builtIn(R"(^(threadIdx|blockIdx|blockDim|gridDim)\.[xyz]$)");
  const std::optional<debugger::Condition> condition = debugger::Condition::parse(text);
  if (!condition)
    return Tr::tr(
        "Write a condition such as i >= n && threadIdx.x == 0. Until then, this breakpoint is "
        "passed by.");
  if (!knownNames) return {};
  for (const QString& name : condition->names()) {
    if (!name.contains(builtIn) && !knownNames->contains(name))
      return Tr::tr("There is no variable “%1” on this line.").arg(name);
  }
  return {};
}

}  // namespace

ConditionBar::ConditionBar(CodeEditor& editor) : editor_(editor) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  column->addLayout(makeRow({label_, condition_}));
  column->addWidget(errorLabel_);
  condition_->setObjectName("condition");
  condition_->setMaxLength(debugger::Condition::longest);
  label_->setBuddy(condition_);
  hide();

  connect(condition_, &QLineEdit::textEdited, this, [this](const QString& text) {
    CodeEditor::Breakpoints all = editor_.breakpoints();
    all[editor_.caretLine()] = text;
    editor_.setBreakpoints(all);
    Q_EMIT editor_.breakpointsChanged();
  });
}

void ConditionBar::refresh(const std::optional<QStringList>& knownNames) {
  const CodeEditor::Breakpoints all = editor_.breakpoints();
  const int line = editor_.caretLine();
  setVisible(editor_.isVisible() && all.contains(line));
  label_->setText(Tr::tr("Stop on line %1 if").arg(line));
  condition_->setAccessibleName(label_->text());
  condition_->setPlaceholderText(Tr::tr("always"));
  if (condition_->text() != all[line]) condition_->setText(all[line]);
  const QString mistake = conditionError(all[line], knownNames);
  showText(errorLabel_, mistake);
  setLook(condition_, mistake.isEmpty() ? "" : "bad");
}

}  // namespace gpulab
