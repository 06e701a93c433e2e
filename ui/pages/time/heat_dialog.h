// The dialog of the heat test, which repeats one variant for a while to warm the GPU.
#pragma once

class QWidget;

namespace gpulab {

class Lab;

// Asks which variant to repeat and for how long, then starts the test.
void showHeatTestDialog(Lab& lab, QWidget* parent);

}  // namespace gpulab
