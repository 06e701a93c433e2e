#pragma once

#include <QApplication>

namespace gpulab {

// For a command that draws: on the display, or else unseen.
std::unique_ptr<QApplication> makeDrawingApplication(int& argc, char** argv, bool unseen);

}  // namespace gpulab
