// Creates the QApplication for commands that draw, with the bundled fonts if there are any.
#pragma once

#include <QApplication>

namespace gpulab {

// With `offscreen`, Qt's offscreen platform is used, so no display is needed.
std::unique_ptr<QApplication> makeDrawingApplication(int& argc, char** argv, bool offscreen);

}  // namespace gpulab
