#pragma once

class QWidget;

namespace gpulab {

class Lab;

// Asks which variant to hold and for how long, then starts the test.
void offerHeatTest(Lab& lab, QWidget* parent);

}  // namespace gpulab
