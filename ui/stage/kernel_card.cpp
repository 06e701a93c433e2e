#include "ui/stage/kernel_card.h"

#include <QVBoxLayout>

#include "ui/lessons/player.h"
#include "ui/pages/code/code_editor.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/state/lab.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {

KernelCard::KernelCard(Lab& lab, const Player& player)
    : lab_(lab), player_(player), code_(new CodeEditor) {
  code_->setObjectName("slideCode");
  code_->setReadOnly(true);
  code_->setBraceMatching(CodeEditor::NoBraceMatch);
  code_->setWrapMode(CodeEditor::WrapWord);
  QVBoxLayout* column = makeCard(this);
  column->addWidget(task_);
  column->addWidget(code_, 1);
  column->addWidget(output_);
  column->addLayout(makeRow({verdict_, edit_}, 14));
  connect(edit_, &QPushButton::clicked, this, [this] { startKernel(lab_, this, code_->text()); });
  connect(&player, &Player::changed, this, &Panel::markStale);
}

void KernelCard::refresh() {
  const Slide* slide = player_.slide();
  if (!slide || !slide->live || !slide->live->kernel) return;
  const KernelFile& file = *slide->live->kernel;
  const bool isExercise = slide->live->isExercise;
  code_->applyTheme();
  code_->setAccessibleName(Tr::tr("Source code"));
  if (code_->text() != file.text.trimmed()) code_->setText(file.text.trimmed());
  code_->setMinimumHeight(code_->textHeight(0) * std::min(code_->lines(), 22) + 4);
  edit_->setText(Tr::tr("Edit this kernel") + "   E");
  showText(task_, isExercise ? text::taskOf(*file.exercise) : QString());

  const auto found = lab_.simulations.checked(file);
  const QList<Finding> findings = found && !isExercise ? found->log.findings : QList<Finding>();
  code_->mark(findings);
  constexpr int mostLines = 4, mostLetters = 400;
  showText(output_, found && found->program ? QString::fromUtf8(found->program->output)
                                                  .section('\n', 0, mostLines - 1)
                                                  .left(mostLetters)
                                                  .trimmed()
                                            : QString());
  setLook(verdict_, !found || isExercise                ? "muted"
                    : found->problem || !found->clean() ? "bad"
                                                        : "good");
  verdict_->setText(isExercise           ? text::limitsOf(*file.exercise)
                    : !found             ? Tr::tr("Compiling and simulating…")
                    : found->problem     ? text::describe(*found->problem)
                    : findings.isEmpty() ? (found->clean() ? "✓ " : "✗ ") + text::passed(*found)
                                         : "✗ " + text::titleOf(findings.first()) + ": " +
                                               text::explain(findings.first()));
}

}  // namespace gpulab
