#include "ui/pages/code/kernel_dialogs.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include "gpu/results/report_file.h"
#include "ui/state/lab.h"
#include "ui/style/controls.h"
#include "ui/style/file_dialog.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Shows a Save dialog that suggests `name` or, if `name` is empty, an Open dialog.
void askForPath(Lab& lab, QWidget* parent, const QString& name,
                const std::function<void(const QString&)>& use) {
  const UsePath withErrorReport = [&lab, use](const QString& path) {
    reportingErrors(lab, [&] { use(path); });
  };
  const QString filter = Tr::tr("CUDA sources (*.cu)");
  const QString folder = QFileInfo(lab.document.draft().path()).path();
  name.isEmpty() ? askToOpen(parent, filter, withErrorReport, folder)
                 : askToSave(parent, name, {filter}, withErrorReport, folder);
}

void replaceDraft(Lab& lab, QWidget* parent, const std::function<void()>& replace) {
  const auto proceed = [&lab, replace] {
    reportingErrors(lab, [&] {
      replace();
      Q_EMIT lab.pageWanted("editor");
    });
  };
  if (!lab.document.draft().modified()) return proceed();
  auto* box = new QMessageBox(QMessageBox::Question, "GPU Lab",
                              Tr::tr("The text in the editor is not saved. Save it first?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                              realWindowOf(parent));
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->button(QMessageBox::Discard)->setObjectName("discard");
  box->button(QMessageBox::Cancel)->setObjectName("cancel");
  QObject::connect(box, &QMessageBox::finished, parent, [&lab, parent, proceed](int answer) {
    if (answer == QMessageBox::Discard) proceed();
    if (answer == QMessageBox::Save) saveDraft(lab, parent, proceed);
  });
  box->open();
}

}  // namespace

void reportingErrors(Lab& lab, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    Q_EMIT lab.failed(error.problem());
  } catch (const Stopped&) {
    return;
  }
}

void saveDraft(Lab& lab, QWidget* parent, const std::function<void()>& then) {
  Draft& draft = lab.document.draft();
  if (draft.path().isEmpty()) return saveDraftAs(lab, parent, then);
  reportingErrors(lab, [&] {
    draft.saveAs(draft.path());
    then();
  });
}

void saveDraftAs(Lab& lab, QWidget* parent, const std::function<void()>& then) {
  Draft& draft = lab.document.draft();
  const QString newName = lab.document.isProgram() ? "main.cu" : "kernel.cu";
  askForPath(lab, parent, draft.path().isEmpty() ? newName : QFileInfo(draft.path()).fileName(),
             [&draft, then](const QString& path) {
               draft.saveAs(path);
               then();
             });
}

void exportSource(Lab& lab, QWidget* parent, const QString& name, const QString& source) {
  askForPath(lab, parent, name, [source](const QString& path) { saveFile(source.toUtf8(), path); });
}

void startKernel(Lab& lab, QWidget* parent, const QString& text) {
  replaceDraft(lab, parent, [&lab, text] { lab.document.start(text); });
}

void openKernel(Lab& lab, QWidget* parent, const QString& fileOrFolder) {
  replaceDraft(lab, parent, [&lab, fileOrFolder] {
    lab.document.open(fileOrFolder);
    // Under a GPU's name, a program's simulated output and limits would pass for that GPU's.
    const DeviceInfo* device = lab.devices.current();
    if (!lab.document.isProgram() || !device || device->kind != DeviceKind::Cuda)
      lab.userKernel.preview();
  });
}

void openSavedRun(Lab& lab, QWidget* parent, const QString& path) {
  replaceDraft(lab, parent, [&lab, path] { lab.document.openRun(path); });
}

void openAnswer(Lab& lab, QWidget* parent, const Grade& grade) {
  replaceDraft(lab, parent, [&lab, grade] {
    lab.document.openAnswer(grade);
    lab.userKernel.preview();
  });
}

void askForKernel(Lab& lab, QWidget* parent) {
  askForPath(lab, parent, {},
             [&lab, parent](const QString& path) { openKernel(lab, parent, path); });
}

}  // namespace gpulab
