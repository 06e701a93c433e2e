#pragma once

class QWidget;

namespace gpulab {

// Offers to fetch NVIDIA's compiler and libraries, as `gpulab setup` does.
void askToSetUp(QWidget* parent);

}  // namespace gpulab
