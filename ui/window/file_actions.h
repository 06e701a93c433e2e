// The menu commands that open, save and export files. Each asks for a file name where it needs one,
// and shows any failure in the window.
#pragma once

#include <QString>

namespace gpulab {

class MainWindow;

namespace files {

void open(MainWindow& window);
void save(MainWindow& window);
void exportChart(MainWindow& window, const QString& place);
void exportTable(MainWindow& window);
void exportReport(MainWindow& window);
void exportHandout(MainWindow& window);
// Saves an editable copy of the open lesson, and opens that copy at the same slide.
void copyLesson(MainWindow& window);

}  // namespace files
}  // namespace gpulab
