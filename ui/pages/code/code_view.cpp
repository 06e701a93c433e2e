#include "ui/pages/code/code_view.h"

#include <Qsci/qscilexercpp.h>

#include <QFontDatabase>
#include <QKeyEvent>
#include <QScrollBar>

#include "ui/style/theme.h"

namespace gpulab {
namespace {

class CudaLexer : public QsciLexerCPP {
 public:
  using QsciLexerCPP::QsciLexerCPP;

  // Turn off indenting after keywords, or the line after a complete "if (x) y;" would be indented
  // as its body.
  const char* blockStartKeyword(int*) const override { return nullptr; }

  const char* keywords(int set) const override {
    if (set == 1) {
      return "auto bool const constexpr double else extern false float float4 for if int namespace "
             "reinterpret_cast return sizeof static static_cast struct true unsigned using void "
             "while long enum typedef uint ulong int4 int2 float2 char short break continue do "
             "switch case default inline template typename volatile size_t dim3";
    }
    if (set == 2) {
      return "__global__ __device__ __shared__ __align__ __launch_bounds__ __syncthreads "
             "__syncwarp __constant__ __host__ __restrict__ __shfl_down_sync __shfl_up_sync "
             "threadIdx blockIdx blockDim gridDim fragment fill_fragment load_matrix_sync "
             "store_matrix_sync mma_sync atomicAdd "
             "kernel global local barrier atomic_add get_global_id get_global_size get_local_id "
             "get_local_size get_group_id";
    }
    return nullptr;
  }
};

}  // namespace

CodeView::CodeView() {
  setObjectName("code");
  setUtf8(true);
  setReadOnly(true);
  setLexer(new CudaLexer(this));
  // Turn off preprocessor tracking, or the body of "#ifndef TILE" would be greyed out.
  SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
  setMarginType(numberMargin, TextMarginRightJustified);
  setMarginWidth(1, 10);
  setMarginMarkerMask(1, 0);
  markerDefine(Background, addedMarker);
  markerDefine(Background, removedMarker);
  markerDefine(LeftRectangle, signMarker);
  markerDefine(Background, callMarker);
  markerDefine(Background, stepMarker);
  markerDefine(Circle, breakpointMarker);
  markerDefine(RightTriangle, arrowMarker);
  setScrollWidth(1);
  setScrollWidthTracking(true);
  // Draw without an off-screen buffer, or a scaled slide would show enlarged pixels, not sharp
  // text.
  SendScintilla(SCI_SETBUFFEREDDRAW, 0L);
  setExtraAscent(2);
  setExtraDescent(1);
}

void CodeView::setNarrow(bool narrow) {
  setWrapMode(narrow ? WrapWord : WrapNone);
  setWrapVisualFlags(WrapFlagNone, WrapFlagNone, 6);
  zoomTo(narrow ? -2 : 0);
  setMarginWidth(numberMargin, "000 +");
}

void CodeView::setLines(const QList<DiffLine>& lines) {
  applyTheme();
  if (lines == lines_) return;
  lines_ = lines;

  QStringList text;
  for (const DiffLine& line : lines) text << line.text;
  markerDeleteAll();
  setText(text.join('\n'));
  setScrollWidth(1);
  // Scroll to the first change, which may lie below the first screen.
  const auto changed =
      std::ranges::find_if(lines, [](const DiffLine& each) { return each.change != Change::None; });
  if (changed != lines.end() && isVisible())
    setFirstVisibleLine(std::max<int>(0, changed - lines.begin() - 6));
  // A + or − in the margin repeats what the line's colour says, for colour-blind users.
  for (int row = 0, number = 0; row < lines.size(); ++row) {
    const Change change = lines[row].change;
    const QString label = change == Change::Removed
                              ? "−"
                              : QString::number(++number) + (change == Change::Added ? " +" : "  ");
    setMarginText(row, label, STYLE_LINENUMBER);
    if (change != Change::None)
      markerAdd(row, change == Change::Added ? addedMarker : removedMarker);
  }
}

void CodeView::keepScrolledToEnd() {
  QScrollBar* bar = verticalScrollBar();
  connect(
      bar, &QScrollBar::rangeChanged, this, [bar] { bar->setValue(bar->maximum()); },
      Qt::QueuedConnection);
}

void CodeView::applyTheme() {
  const Theme& theme = Theme::current();
  if (std::exchange(appliedBackground_, theme.window) == theme.window) return;
  QFont mono = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  mono.setPointSizeF(10.5);
  QsciLexer* styles = lexer();
  styles->setDefaultPaper(theme.window);
  styles->setPaper(theme.window);
  styles->setColor(theme.text);
  styles->setFont(mono);
  styles->setColor(theme.accent, QsciLexerCPP::Keyword);
  styles->setColor(theme.keyword, QsciLexerCPP::KeywordSet2);
  styles->setColor(theme.keyword, QsciLexerCPP::PreProcessor);
  for (const int comment : {QsciLexerCPP::CommentLine, QsciLexerCPP::Comment,
                            QsciLexerCPP::CommentDoc, QsciLexerCPP::CommentLineDoc})
    styles->setColor(theme.muted, comment);
  styles->setColor(theme.bad, QsciLexerCPP::Number);
  styles->setColor(theme.good, QsciLexerCPP::DoubleQuotedString);
  SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, theme.window);

  setMarginsFont(mono);
  setMarginWidth(numberMargin, "000 +");
  setMarginsBackgroundColor(theme.window);
  setMarginsForegroundColor(theme.muted);
  setMarkerBackgroundColor(theme.goodWash, addedMarker);
  setMarkerBackgroundColor(theme.badWash, removedMarker);
  setMarkerBackgroundColor(theme.line, callMarker);
  setMarkerBackgroundColor(theme.accentWash, stepMarker);
  for (const auto& [marker, colour] : {std::pair(signMarker, theme.bad),
                                       {breakpointMarker, theme.keyword},
                                       {arrowMarker, theme.accent}}) {
    setMarkerBackgroundColor(colour, marker);
    setMarkerForegroundColor(marker == arrowMarker ? theme.card : colour, marker);
  }
  setMatchedBraceBackgroundColor(theme.accentWash);
  setMatchedBraceForegroundColor(theme.accent);
  setUnmatchedBraceBackgroundColor(theme.badWash);
  setUnmatchedBraceForegroundColor(theme.bad);
  setSelectionBackgroundColor(theme.action);
  setSelectionForegroundColor(Qt::white);
  setCaretForegroundColor(theme.text);
}

// In a read-only view there is nothing to indent, so Tab moves the keyboard focus as usual.
void CodeView::keyPressEvent(QKeyEvent* event) {
  if (isReadOnly() && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
    focusNextPrevChild(event->key() == Qt::Key_Tab);
  } else {
    QsciScintilla::keyPressEvent(event);
  }
}

}  // namespace gpulab
