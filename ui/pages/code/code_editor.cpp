#include "ui/pages/code/code_editor.h"

#include <Qsci/qscicommandset.h>

#include <QKeyEvent>
#include <QScrollBar>

#include "ui/style/theme.h"

namespace gpulab {
namespace {

constexpr int signMargin = 1;

}  // namespace

CodeEditor::CodeEditor() {
  setObjectName("editor");
  setReadOnly(false);
  setMarginType(numberMargin, NumberMargin);
  setMarginWidth(signMargin, 16);
  setMarginMarkerMask(signMargin, 1 << signMarker | 1 << breakpointMarker | 1 << arrowMarker);
  for (const int margin : {numberMargin, signMargin}) setMarginSensitivity(margin, true);
  connect(this, &CodeEditor::marginClicked, this,
          [this](int /*margin*/, int row) { toggleBreakpoint(row + 1); });

  setEolMode(EolUnix);
  setAutoIndent(true);
  setIndentationsUseTabs(false);
  setTabWidth(2);
  setBackspaceUnindents(true);
  setBraceMatching(SloppyBraceMatch);
  setCaretWidth(2);
  // This ends the frame that goToLine draws.
  connect(this, &QsciScintillaBase::SCN_FOCUSIN, this, [this] { setCaretLineVisible(false); });
  connect(this, &QsciScintilla::textChanged, this, [this] { setCaretLineVisible(false); });
  // Unbind Escape in Scintilla, so that it stops a run here as it does elsewhere in the window.
  if (QsciCommand* cancel = standardCommands()->boundTo(Qt::Key_Escape)) cancel->setKey(0);
}

void CodeEditor::changeTo(const QString& wanted) {
  const QByteArray now = text().toUtf8();
  const QByteArray next = wanted.toUtf8();
  if (now == next) return;
  qsizetype shared =
      std::ranges::mismatch(now.rbegin(), now.rend(), next.rbegin(), next.rend()).in1 -
      now.rbegin();
  // Shorten the common suffix to whole lines, so that it never starts inside a UTF-8 character.
  const qsizetype lineEnd = now.indexOf('\n', now.size() - shared);
  shared = lineEnd < 0 ? 0 : now.size() - lineEnd;
  SendScintilla(SCI_SETTARGETSTART, 0);
  SendScintilla(SCI_SETTARGETEND, static_cast<unsigned long>(now.size() - shared));
  SendScintilla(SCI_REPLACETARGET, static_cast<std::uintptr_t>(next.size() - shared),
                next.constData());
  setScrollWidth(1);
}

void CodeEditor::mark(const QList<Finding>& findings) {
  markerDeleteAll(removedMarker);
  markerDeleteAll(signMarker);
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
  // The focus may stay where the user clicked, and then no caret would show which line is meant.
  SendScintilla(SCI_SETCARETLINEVISIBLEALWAYS, 1);
  setCaretLineFrameWidth(1);
  setCaretLineBackgroundColor(Theme::current().accent);
  setCaretLineVisible(!hasFocus());
  // That command moves the text, but leaves the scroll bar where it was.
  verticalScrollBar()->setValue(firstVisibleLine());
}

int CodeEditor::caretLine() const {
  int row = 0;
  int column = 0;
  getCursorPosition(&row, &column);
  return row + 1;
}

// A line that has a finding keeps that colour. The caret is not moved, since the user may be
// typing.
void CodeEditor::showStep(int line, int callLine) {
  setMarginWidth(numberMargin, QString::number(10 * std::max(10, lines())));
  for (const int marker : {stepMarker, arrowMarker, callMarker}) markerDeleteAll(marker);
  const auto tint = [this](int which, int marker) {
    if (which > 0 && (markersAtLine(which - 1) & 1U << removedMarker) == 0)
      markerAdd(which - 1, marker);
  };
  tint(callLine, callMarker);
  tint(line, stepMarker);
  if (line > 0) markerAdd(line - 1, arrowMarker);
  if (std::exchange(stepLine_, line) == line || line == 0) return;
  SendScintilla(SCI_SETVISIBLEPOLICY, static_cast<unsigned long>(VISIBLE_SLOP | VISIBLE_STRICT),
                3L);
  SendScintilla(SCI_ENSUREVISIBLEENFORCEPOLICY, line - 1);
}

CodeEditor::Breakpoints CodeEditor::breakpoints() const {
  Breakpoints found;
  for (const auto& [handle, condition] : conditions_.asKeyValueRange()) {
    if (const int row = markerLine(handle); row >= 0) found[row + 1] = condition;
  }
  return found;
}

void CodeEditor::setBreakpoints(const Breakpoints& breakpoints) {
  markerDeleteAll(breakpointMarker);
  conditions_.clear();
  for (const auto& [line, condition] : breakpoints.asKeyValueRange())
    conditions_[markerAdd(line - 1, breakpointMarker)] = condition;
}

void CodeEditor::toggleBreakpoint(int line) {
  Breakpoints all = breakpoints();
  if (all.remove(line) == 0) all[line] = {};
  setBreakpoints(all);
  setCursorPosition(line - 1, 0);
  Q_EMIT breakpointsChanged();
}

// Tab indents here, so Ctrl+Tab moves the keyboard focus instead.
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
