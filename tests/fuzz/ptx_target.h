#pragma once

#include "gpu/device/sim/simulator.h"

namespace gpulab::test {

// Whatever the text is, parsing and running it must end in a profile, and nothing worse.
inline Profile runAsPtx(const QByteArray& text) {
  Trace trace;
  const auto simulator = sim::Simulator::open({.stepLimit = 5000, .trace = &trace});
  const auto in = simulator->allocate(1024);
  const auto out = simulator->allocate(1024);
  in->fill(std::byte{1});
  out->fill(std::byte{0});
  simulator->launch({"kernel.cu", "probe", {}, Ptx{text, text, text}}, {{2}, {40}, 256},
                    {Pointer{in.get()}, Pointer{out.get()}});
  simulator->inspectOutput(*out);
  return simulator->profile();
}

}  // namespace gpulab::test
