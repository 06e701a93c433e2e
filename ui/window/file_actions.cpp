#include "ui/window/file_actions.h"

#include <QFileInfo>
#include <QProgressDialog>
#include <QScopeGuard>

#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "ui/export/exports.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/style/file_dialog.h"
#include "ui/text/tr.h"
#include "ui/window/main_window.h"
#include "ui/window/pages.h"
#include "ui/window/places.h"
#include "ui/window/report_dialog.h"

namespace gpulab::files {
namespace {

void saveAs(MainWindow& window, const QString& name, const QStringList& filters,
            const UsePath& write) {
  askToSave(&window, name, filters, [&window, write](const QString& path) {
    reportingErrors(window.lab(), [&] { write(path); });
  });
}

void onWhitePaper(MainWindow& window, const std::function<void()>& work) {
  const Shade shade = Theme::currentShade();
  if (shade == Shade::Light) return work();
  Theme::apply(Shade::Light, window);
  const auto restore = qScopeGuard([&] { Theme::apply(shade, window); });
  work();
}

QString lessonName(MainWindow& window) {
  return QFileInfo(window.player().lesson().path).baseName();
}

}  // namespace

void open(MainWindow& window) {
  askToOpen(&window,
            Tr::tr("Results, kernels, lessons and matrices") +
                " (*.json *.cu *.md *.csv *.tsv *.txt *.png *.jpg)",
            [&window](const QString& path) { window.openFile(path); });
}

void save(MainWindow& window) {
  if (window.lab().document.isEditorVisible()) return saveDraft(window.lab(), &window);
  askToSave(&window, window.lab().selection.experiment().id + ".json",
            {Tr::tr("GPU Lab results (*.json)")},
            [&window](const QString& path) { window.saveFile(path); });
}

void exportChart(MainWindow& window, const QString& place) {
  saveAs(window, window.lab().selection.experiment().id + "-" + place + ".png",
         {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"}, [&window, place](const QString& path) {
           if (place != "temperature")
             return gpulab::exportChart(window.places().pages().current(), path);
           gpulab::exportChart(*makeOffscreenPage(place, window.lab(), window.settings()), path);
         });
}

void exportTable(MainWindow& window) {
  saveAs(window, window.lab().selection.experiment().id + ".csv", {"CSV (*.csv)"},
         [&window](const QString& path) {
           gpulab::exportTable(window.lab(), window.lab().selection.showsScaling(), path);
         });
}

void exportReport(MainWindow& window) {
  if (const EditorDocument& document = window.lab().document;
      document.isEditorVisible() && document.latestProgram()) {
    // The run may be older than the draft's name. In a folder, the draft need not be the main file.
    const bool isNamed = !document.folder() && !document.draft().path().isEmpty();
    const QString name = isNamed ? document.draft().path() : document.latestProgram()->mainFile;
    return saveAs(window, QFileInfo(name).completeBaseName() + "-report.pdf", {"PDF (*.pdf)"},
                  [&window, name, found = document.latest(),
                   other = document.otherRun()](const QString& path) {
                    onWhitePaper(window, [&] {
                      exportProgramReport(required(found->program), other, path, name);
                    });
                  });
  }
  askForReportForm(&window, window.lab(), window.reportForm(), [&window] {
    saveAs(window, window.lab().selection.experiment().id + "-report.pdf", {"PDF (*.pdf)"},
           [&window](const QString& path) {
             const bool sweptHere = std::ranges::count(window.lab().history.sweep().results(),
                                                       Source::Measured, &Result::source) > 0;
             const bool withSweep = sweptHere || window.lab().selection.showsScaling();
             onWhitePaper(window, [&] {
               gpulab::exportReport(window.lab(), window.settings(), withSweep, window.reportForm(),
                                    path);
             });
           });
  });
}

void exportHandout(MainWindow& window) {
  saveAs(window, lessonName(window) + ".pdf", {"PDF (*.pdf)"}, [&window](const QString& path) {
    const Lesson lesson = window.player().lesson();
    QProgressDialog progress(Tr::tr("Running each slide…"), Tr::tr("Cancel"), 0,
                             lesson.slides.size(), &window);
    progress.setWindowModality(Qt::WindowModal);
    progress.show();
    const SlideProgress pace = [&progress](int done) {
      if (!progress.wasCanceled()) progress.setValue(done);
      return !progress.wasCanceled();
    };
    const auto offscreen = makeCancellableOffscreenLab(
        window.hardware(), window.lab().devices.current()->key(), window);
    onWhitePaper(window, [&] { gpulab::exportHandout(*offscreen, lesson, pace, path); });
  });
}

void copyLesson(MainWindow& window) {
  saveAs(window, lessonName(window) + "-copy.md", {"Markdown (*.md)"},
         [&window](const QString& path) {
           saveFile(lessonText(window.player().lesson().path).toUtf8(), path);
           const int index = window.player().index();
           window.openLesson(path);
           window.player().go(index);
           window.say(
               Tr::tr("Edit %1 in any editor. The slides follow each time you save.").arg(path));
         });
}

}  // namespace gpulab::files
