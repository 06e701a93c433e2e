// The dialog that downloads NVIDIA's compiler and libraries, as `gpulab setup` does.
#pragma once

#include <functional>

class QWidget;

namespace gpulab {

// Does not block. `installed` is called after each successful installation.
void askToSetUp(QWidget* parent, const std::function<void()>& installed);

}  // namespace gpulab
