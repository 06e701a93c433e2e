#include "app/debugger_bench.h"

#include <QApplication>

#include "gpu/clock.h"
#include "gpu/exercises/starters.h"
#include "gpu/exercises/whole_program.h"
#include "ui/lessons/offscreen_lab.h"
#include "ui/pages/program/program_place.h"
#include "ui/window/main_window.h"
#include "ui/window/places.h"

namespace gpulab {

DebuggerFigures benchDebugger(const Hardware& hardware, Language& language) {
  constexpr qint64 side = 1024;
  constexpr int parts = 4, stepsEachWay = 50;
  const QTemporaryDir folder;
  Settings settings(folder.path());
  MainWindow window(hardware, settings, language, Shade::Light);
  Lab& lab = window.lab();
  Debugger& debugger = window.places().program().debugger();
  window.setFixedSize(1280, 720);
  window.showPlace("program");
  window.show();

  const QString program = wholeProgram(parseKernelFile(
      starterFrom(experimentNamed("matmul"), "tiled"), {{"size", QString::number(side)}}));
  // Drop the first line, which would have the file checked as a bare kernel at a small size.
  lab.document.start(program.section('\n', 1));
  lab.userKernel.simulate();
  waitUntil([&] { return !lab.busy(); });
  waitForPages(lab);
  const auto threadsOf = [](const Launch& launch) {
    return launch.grid.volume() * launch.block.volume();
  };
  if (!debugger.recording() || threadsOf(debugger.recording()->launch) != side * side)
    throw Error(lab.document.latest()->problem.value_or(Problem{Code::Faulty}));

  DebuggerFigures figures;
  figures.openingMilliseconds = wallMilliseconds([&] {
    debugger.goToBlock(0, debugger.recording()->launch.grid.volume() - 1);
    waitUntil([&] { return !debugger.busy(); });
  });

  std::vector<double> times;
  for (int part = 0; part < parts; ++part) {
    debugger.seek(static_cast<int>(debugger.recording()->steps.size()) * part / parts);
    waitForPages(lab);
    for (int step = 0; step < 2 * stepsEachWay; ++step) {
      times.push_back(wallMilliseconds([&] {
        step < stepsEachWay ? debugger.stepForward() : debugger.stepBack();
        // The panels refresh in the first pass, and what they changed is laid out and drawn next.
        for (int pass = 0; pass < 3; ++pass) QApplication::processEvents();
      }));
    }
  }
  std::ranges::sort(times);
  figures.medianStepMilliseconds = times[times.size() / 2];
  figures.slowestStepMilliseconds = times.back();
  return figures;
}

}  // namespace gpulab
