#include "ui/pages/data/matrix_dialog.h"

#include <QDialog>
#include <QFontDatabase>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QUrl>
#include <QVBoxLayout>

#include "gpu/matrix/matrix_text.h"
#include "ui/state/lab.h"
#include "ui/state/matrix_files.h"
#include "ui/style/controls.h"
#include "ui/style/file_dialog.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr int mostTypedLetters = 100'000;

class MatrixEdit : public QPlainTextEdit {
 public:
  explicit MatrixEdit(Lab& lab) : lab_(lab) {}

 protected:
  bool canInsertFromMimeData(const QMimeData*) const override { return true; }

  // Laying out millions of numbers as text would freeze the window.
  void insertFromMimeData(const QMimeData* source) override {
    const bool typable =
        source->hasText() && !source->hasUrls() && source->text().size() <= mostTypedLetters;
    typable ? insertPlainText(source->text()) : takeMatrix(lab_, *source);
  }

 private:
  Lab& lab_;
};

}  // namespace

void takeMatrix(Lab& lab, const QMimeData& data) {
  if (const QString path = data.urls().value(0).toLocalFile(); !path.isEmpty()) {
    lab.matrices.load([path](const Stop& stop) { return openMatrix(path, stop); });
  } else if (data.hasImage() &&
             (!data.hasText() ||
              data.hasUrls())) {  // A spreadsheet offers its cells as a picture too.
    lab.matrices.load(
        [picture = data.imageData().value<QImage>()](const Stop&) { return matrixOf(picture); });
  } else {
    lab.matrices.load([text = data.text()](const Stop& stop) { return parseMatrix(text, stop); });
  }
}

void askForMatrix(Lab& lab, QWidget* parent) {
  const UsePath load = [&lab](const QString& path) {
    lab.matrices.load([path](const Stop& stop) { return openMatrix(path, stop); });
  };
  if (lab.selection.experiment().takesPixels)
    return askToOpen(parent, Tr::tr("Pictures") + " (*.png *.jpg *.jpeg *.bmp)", load);

  auto* dialog = new QDialog(realWindowOf(parent));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Tr::tr("Your matrix"));
  dialog->resize(580, 420);
  QLabel* hint = makeParagraph("muted");
  hint->setText(
      Tr::tr("Type a row on each line, or paste cells from a spreadsheet. A file of numbers or "
             "a picture can be opened, or dropped here. The limit for cells is %1.")
          .arg(text::count(UserMatrix::mostCells)));
  auto* edit = new MatrixEdit(lab);
  edit->setObjectName("matrixText");
  edit->setAccessibleName(dialog->windowTitle());
  edit->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  edit->setLineWrapMode(QPlainTextEdit::NoWrap);
  edit->setTabChangesFocus(true);
  edit->setPlaceholderText("1 2 3\n4 5 6");
  if (const UserMatrix* now = lab.selection.matrix().get();
      now && !now->isPicture() && now->digits.size() < mostTypedLetters / 2)
    edit->setPlainText(matrixAsText(*now, now->separator, now->decimalComma));
  QLabel* message = makeParagraph("bad", "matrixProblem");
  QPushButton* open = makeButton("", "openMatrix");
  QPushButton* cancel = makeButton("", "cancelMatrix");
  QPushButton* use = makeButton("primary", "useMatrix");
  open->setText(Tr::tr("Open…"));
  cancel->setText(Tr::tr("Cancel"));
  use->setText(Tr::tr("Transpose it"));

  auto* column = new QVBoxLayout(dialog);
  column->setContentsMargins(20, 16, 20, 16);
  for (QWidget* widget : std::initializer_list<QWidget*>{hint, edit, message})
    column->addWidget(widget);
  column->addLayout(makeRow({open, nullptr, cancel, use}));

  QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
  QObject::connect(use, &QPushButton::clicked, dialog, [&lab, edit] {
    lab.matrices.load(
        [text = edit->toPlainText()](const Stop& stop) { return parseMatrix(text, stop); });
  });
  QObject::connect(open, &QPushButton::clicked, dialog, [load, dialog] {
    askToOpen(dialog,
              Tr::tr("Matrices and pictures") + " (*.csv *.tsv *.txt *.png *.jpg *.jpeg *.bmp)",
              load);
  });
  const auto showMessage = [message](const QString& text, const char* look) {
    message->setText(text);
    setLook(message, look);
  };
  QObject::connect(&lab, &Lab::started, dialog,
                   [showMessage] { showMessage(Tr::tr("Preparing the data…"), "muted"); });
  QObject::connect(&lab, &Lab::failed, dialog, [showMessage](const Problem& problem) {
    showMessage(text::describe(problem), "bad");
  });
  QObject::connect(&lab.matrices, &Matrices::loaded, dialog, &QDialog::accept);
  dialog->open();
}

}  // namespace gpulab
