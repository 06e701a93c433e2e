#pragma once

#include "gpu/debugger/replay.h"
#include "gpu/device/sim/simulated_device.h"

namespace gpulab::test {

// Whatever the text is, parsing and running it must end in a profile, and nothing worse.
// Text with no kernel in it becomes the body of one, which lets short inputs get far.
inline RunLog runAsPtx(QByteArray text) {
  if (!text.contains(".entry")) {
    text =
        ".shared .align 8 .b8 s[64]; .entry probe(.param .u64 a, .param .u64 b) { .local .b8 "
        "l[16]; "
        ".reg .pred %p<9>; .reg .b16 %rs<9>; .reg .b32 %r<9>; .reg .f32 %f<9>; .reg .b64 %rd<9>; "
        ".reg .f64 %fd<9>; "
        "ld.param.u64 %rd1, [a]; mov.u32 %r1, %tid.x; " +
        text + " }";
  }
  const auto simulator = sim::Simulator::open({.stepLimit = 5000, .keepsLaunches = true});
  const auto in = simulator->allocate(1024);
  const auto out = simulator->allocate(1024);
  in->fill(std::byte{1});
  out->fill(std::byte{0});
  simulator->launch({"kernel.cu", "probe", {}, Ptx{text, text, text}}, {{2}, {40}, 256},
                    {Pointer{in.get()}, Pointer{out.get()}});
  simulator->inspectOutput(*out);
  const RunLog log = simulator->log();
  if (const auto archive = simulator->takeArchive(); !archive->launches().empty())
    record(*archive, {}, {});
  return log;
}

}  // namespace gpulab::test
