#pragma once

#include <functional>

class QWidget;

namespace gpulab {

// Offers to fetch NVIDIA's compiler and libraries, as `gpulab setup` does.
void askToSetUp(QWidget* parent, const std::function<void()>& installed);

}  // namespace gpulab
