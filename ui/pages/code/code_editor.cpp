#include "ui/pages/code/code_editor.h"

#include <Qsci/qscicommandset.h>

#include <QKeyEvent>

namespace gpulab {
namespace {

constexpr int signMargin = 1;

}  // namespace

CodeEditor::CodeEditor() {
  setObjectName("editor");
  setReadOnly(false);
  setMarginType(numberMargin, NumberMargin);
  setMarginWidth(signMargin, 16);
  setMarginMarkerMask(signMargin, 1 << signMarker);

  setEolMode(EolUnix);
  setAutoIndent(true);
  setIndentationsUseTabs(false);
  setTabWidth(2);
  setBackspaceUnindents(true);
  setBraceMatching(SloppyBraceMatch);
  setCaretWidth(2);
  // Escape stops a run, here too.
  if (QsciCommand* cancel = standardCommands()->boundTo(Qt::Key_Escape)) cancel->setKey(0);
}

void CodeEditor::changeTo(const QString& wanted) {
  const QByteArray now = text().toUtf8();
  const QByteArray next = wanted.toUtf8();
  if (now == next) return;
  qsizetype shared =
      std::ranges::mismatch(now.rbegin(), now.rend(), next.rbegin(), next.rend()).in1 -
      now.rbegin();
  // From the start of a line, so never inside a letter.
  const qsizetype lineEnd = now.indexOf('\n', now.size() - shared);
  shared = lineEnd < 0 ? 0 : now.size() - lineEnd;
  SendScintilla(SCI_SETTARGETSTART, 0);
  SendScintilla(SCI_SETTARGETEND, static_cast<unsigned long>(now.size() - shared));
  SendScintilla(SCI_REPLACETARGET, static_cast<std::uintptr_t>(next.size() - shared),
                next.constData());
  setScrollWidth(1);
}

void CodeEditor::mark(const QList<Finding>& findings) {
  markerDeleteAll();
  for (const Finding& finding : findings) {
    const bool aboutLaunch = finding.kind() == FindingKind::InvalidLaunch && finding.line() == 0;
    const int line = aboutLaunch ? 1 : finding.line();
    if (line == 0) continue;
    markerAdd(line - 1, removedMarker);
    markerAdd(line - 1, signMarker);
  }
}

void CodeEditor::goToLine(int line) {
  if (line < 1) return;
  setCursorPosition(line - 1, 0);
  SendScintilla(SCI_VCHOME);
  SendScintilla(SCI_VERTICALCENTRECARET);
}

// Tab indents here, so Ctrl+Tab moves on.
void CodeEditor::keyPressEvent(QKeyEvent* event) {
  const bool tab = event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab;
  if (tab && event->modifiers().testFlag(Qt::ControlModifier)) {
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): QScintilla's own refuses.
    QWidget::focusNextPrevChild(event->key() == Qt::Key_Tab);
  } else {
    CodeView::keyPressEvent(event);
  }
}

}  // namespace gpulab
