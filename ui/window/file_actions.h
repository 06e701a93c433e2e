#pragma once

#include <QString>

namespace gpulab {

class MainWindow;

// What the menus do with files. Each asks for a name, and a failure is told in the window.
namespace files {

void open(MainWindow& window);
void save(MainWindow& window);
void exportChart(MainWindow& window, const QString& place);
void exportTable(MainWindow& window);
void exportReport(MainWindow& window);
void exportHandout(MainWindow& window);
// Saves the open lesson as a file of the user's, which then takes its place.
void copyLesson(MainWindow& window);

}  // namespace files
}  // namespace gpulab
