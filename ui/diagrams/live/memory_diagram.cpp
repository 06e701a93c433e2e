// The host's memory and the device's, through the calls of a first program.
#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {
namespace {

constexpr int addedElements = 4;
// In the order in which the program makes them, so a Call is also a value of the "step" dial.
enum Call { NoCall, Allocate, CopyA, CopyB, Add, CopyBack, Free };

Demonstration additionAfterCopies(const DiagramSettings& settings) {
  return {"add_guarded",
          {{1}, {addedElements}},
          {{"a", smallNumbers(addedElements)},
           {"b", smallNumbers(addedElements, 7), settings["copy_b"] != 0},
           undefinedArray("c", addedElements)},
          {addedElements}};
}

QString codeOfCall(int call, bool copiesB) {
  return std::array{"int *a, *b, *c;",
                    "cudaMalloc(&a, bytes); cudaMalloc(&b, bytes); cudaMalloc(&c, bytes);",
                    "cudaMemcpy(a, hostA, bytes, cudaMemcpyHostToDevice);",
                    copiesB ? "cudaMemcpy(b, hostB, bytes, cudaMemcpyHostToDevice);"
                            : "// cudaMemcpy(b, hostB, bytes, cudaMemcpyHostToDevice);",
                    "add<<<1, 4>>>(a, b, c, 4);",
                    "cudaMemcpy(hostC, c, bytes, cudaMemcpyDeviceToHost);",
                    "cudaFree(a); cudaFree(b); cudaFree(c);"}[call];
}

QString sentenceOnCall(int call, bool copiesB) {
  if (!copiesB && call >= CopyB && call < Free)
    return Tr::tr("b was never copied, so whatever is computed from it is undefined");
  return std::array{Tr::tr("The data start on the host, where a kernel cannot reach them"),
                    Tr::tr("New device memory holds undefined values"),
                    Tr::tr("A copy names its destination first, and counts in bytes"),
                    Tr::tr("A copy names its destination first, and counts in bytes"),
                    Tr::tr("The kernel reads and writes only the device's memory"),
                    Tr::tr("The copy waits for the kernel, and brings its result back"),
                    Tr::tr("The result stays on the host")}[call];
}

void paintElement(Canvas& canvas, const QRectF& area, const QString& value, Emphasis emphasis) {
  canvas.cell(area, value.isEmpty() ? "?" : value,
              value.isEmpty() && emphasis == Emphasis::Plain ? Emphasis::Idle : emphasis);
}

struct PairEmphasis {
  Emphasis host = Emphasis::Plain, device = Emphasis::Plain;
};

// What the current call does to an array. Rows 0 and 1 are the inputs, and row 2 is the output.
PairEmphasis emphasisOfPair(const Frame& frame, int row) {
  const int call = frame["step"];
  const bool isOutput = row == 2;
  if (call == Add) return {.device = isOutput ? Emphasis::Written : Emphasis::Read};
  if (isOutput && call == CopyBack) return {.host = Emphasis::Written, .device = Emphasis::Read};
  if ((row == 0 && call == CopyA) || (row == 1 && call == CopyB && frame["copy_b"] != 0))
    return {.host = Emphasis::Read, .device = Emphasis::Written};
  return {};
}

// Paints one array in host and in device memory, with an arrow if the current call copies it.
void paintPair(Canvas& canvas, const Frame& frame, int row) {
  const int call = frame["step"];
  const QString name(QChar('a' + row));
  const bool isOutput = row == 2;
  const int fills = isOutput ? Add : CopyA + row;
  const PairEmphasis emphasis = emphasisOfPair(frame, row);
  const bool isCopied = emphasis.host != Emphasis::Plain;
  const double top = 134 + 70.0 * row;
  const Grid host{{160, top}, {72, 62}, addedElements};
  const Grid device{{850, top}, {72, 62}, addedElements};
  const Canvas::TextStyle label{
      .pixels = 28, .face = Canvas::FontFace::Code, .alignment = Qt::AlignRight};
  const bool isAllocated = call >= Allocate && call < Free;
  canvas.text({20, top, 126, 62}, "host" + name.toUpper(), label);
  if (isAllocated) canvas.text({740, top, 96, 62}, name, label);
  for (int index = 0; index < addedElements; ++index) {
    const QString simulated = frame.valueOf(frame.arrayNamed(name), index, frame.lastStep());
    paintElement(canvas, host.at(index),
                 !isOutput          ? QString::number(smallNumbers(addedElements, 7 * row)[index])
                 : call >= CopyBack ? simulated
                                    : QString(),
                 emphasis.host);
    if (isAllocated)
      paintElement(canvas, device.at(index), call >= fills ? simulated : QString(),
                   emphasis.device);
  }
  const QPointF hostEnd(460, top + 31);
  const QPointF deviceEnd(780, top + 31);
  if (isCopied)
    canvas.arrow(isOutput ? deviceEnd : hostEnd, isOutput ? hostEnd : deviceEnd, Emphasis::Written);
}

QString paintMemories(Canvas& canvas, const Frame& frame) {
  canvas.code({0, 2, DiagramKind::width, 56}, codeOfCall(frame["step"], frame["copy_b"] != 0));
  for (const auto& [left, title] :
       {std::pair(2.0, Tr::tr("Host memory (CPU)")), {718.0, Tr::tr("Device memory (GPU)")}}) {
    canvas.box({left, 76, 480, 276}, Emphasis::Plain);
    canvas.text({left, 80, 480, 50}, title, {.pixels = 28, .face = Canvas::FontFace::Bold});
  }
  for (int row = 0; row < 3; ++row) paintPair(canvas, frame, row);
  return sentenceOnCall(frame["step"], frame["copy_b"] != 0);
}

}  // namespace

DiagramKind memoryDiagram() {
  return {"memory",
          QT_TRANSLATE_NOOP("Experiments", "Host and device memory"),
          {stepDial(Free),
           {"copy_b", 0, 1, 1, DiagramParameter::Control::Switch,
            QT_TRANSLATE_NOOP("Experiments", "copy b")}},
          additionAfterCopies,
          paintMemories};
}

}  // namespace gpulab
