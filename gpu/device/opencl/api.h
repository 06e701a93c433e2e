// Includes the OpenCL 1.2 C++ bindings, and converts their exceptions into the project's own.
#pragma once

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>

#include "gpu/problem.h"

namespace gpulab::opencl {

Error errorOf(const cl::Error& error);

template <typename Work>
auto guarded(const Work& work) {
  try {
    return work();
  } catch (const cl::Error& error) {
    throw errorOf(error);
  }
}

// The usable devices of all platforms, GPUs first. A device's position is the N of "opencl:N".
std::vector<cl::Device> usableDevices();

}  // namespace gpulab::opencl
