// The JSON names of enumerators, in the order of their values. Saved files depend on these
// spellings, so never change one.
#pragma once

#include <array>
#include <string_view>

#include "gpu/results/report.h"

namespace gpulab::json {

template <typename Enum>
constexpr std::array<const char*, 0> names{};

template <>
inline constexpr std::array names<Status>{"ok", "wrong", "failed", "skipped", "cancelled"};
template <>
inline constexpr std::array names<Source>{"measured", "recorded", "simulated"};
template <>
inline constexpr std::array names<CellType>{"int32", "float32", "argb32"};
template <>
inline constexpr std::array names<Throttle>{"unknown", "none", "power", "heat"};
template <>
inline constexpr std::array names<HeatEnding>{"completed",     "too-hot", "sensor-lost",
                                              "device-failed", "stopped", "out-of-memory"};
template <>
inline constexpr std::array names<DeviceKind>{"cpu", "cuda", "opencl", "recorded", "simulator"};
template <>
inline constexpr std::array names<Code>{"unknown-experiment",
                                        "unknown-preset",
                                        "unknown-variant",
                                        "unknown-parameter",
                                        "unknown-device",
                                        "bad-number",
                                        "bad-choice",
                                        "range-past-limit",
                                        "block-too-large",
                                        "group-too-large",
                                        "fixed-size",
                                        "host-memory",
                                        "device-memory",
                                        "file-unreadable",
                                        "file-unwritable",
                                        "file-too-large",
                                        "file-not-json",
                                        "file-damaged",
                                        "file-too-new",
                                        "kernel-too-large",
                                        "not-unicode",
                                        "bad-first-line",
                                        "unknown-exercise",
                                        "bad-exercise",
                                        "faulty-reference",
                                        "no-reference",
                                        "no-kernel-files",
                                        "no-program",
                                        "too-large-to-simulate",
                                        "bad-matrix",
                                        "matrix-too-large",
                                        "no-matrix",
                                        "bad-lesson",
                                        "unknown-lesson",
                                        "bad-remote",
                                        "bad-nvcc-option",
                                        "source-too-large",
                                        "not-timed",
                                        "no-main",
                                        "not-a-source",
                                        "bad-zip",
                                        "bad-worksheet",
                                        "no-package-file",
                                        "no-driver",
                                        "old-driver",
                                        "old-gpu",
                                        "gpu-in-use",
                                        "no-device",
                                        "cuda-error",
                                        "opencl-error",
                                        "build-failed",
                                        "no-compiler",
                                        "no-nvcc",
                                        "no-host-compiler",
                                        "no-pip",
                                        "download-failed",
                                        "wrong-checksum",
                                        "no-sandbox",
                                        "cannot-start",
                                        "remote-failed",
                                        "remote-version",
                                        "remote-garbled",
                                        "remote-lost",
                                        "no-sensor",
                                        "needs-gpu",
                                        "needs-cuda",
                                        "needs-opencl",
                                        "needs-newer-gpu",
                                        "needs-library",
                                        "not-recorded",
                                        "not-simulated",
                                        "too-slow",
                                        "stopped",
                                        "wrong-answer",
                                        "wrong-cells",
                                        "wrong-on-random-input",
                                        "faulty",
                                        "kernel-timed-out",
                                        "kernel-crashed",
                                        "not-for-this-gpu",
                                        "other"};
static_assert(names<Code>.size() == static_cast<std::size_t>(Code::Other) + 1);

template <>
inline constexpr std::array names<FindingKind>{
    "compile-error", "invalid-launch",     "unsupported",    "failed-call",
    "host-pointer",  "device-pointer",     "use-after-free", "out-of-bounds",
    "misaligned",    "barrier-divergence", "race",           "uninitialized-read",
    "step-limit",    "unwritten-output",   "wrong-result",   "unsynchronized",
    "crash",         "resource-limit",     "warning",        "note"};
template <>
inline constexpr std::array names<Cause>{"compiler-message",
                                         "compiler-gave-up",
                                         "static-shared-too-large",
                                         "wrong-signature",
                                         "too-many-threads",
                                         "bad-dimension",
                                         "shared-too-large",
                                         "too-many-to-cooperate",
                                         "unknown-instruction",
                                         "too-large-to-simulate",
                                         "unsupported-call",
                                         "bad-argument",
                                         "out-of-memory",
                                         "wrong-direction",
                                         "not-device-memory",
                                         "past-allocation",
                                         "bad-pitch",
                                         "not-a-symbol",
                                         "bad-free",
                                         "double-free",
                                         "no-such-device",
                                         "bad-handle",
                                         "event-not-recorded",
                                         "wrong-memory-kind",
                                         "during-capture",
                                         "capture-unjoined",
                                         "bad-leading-dimension",
                                         "host-pointer",
                                         "device-pointer",
                                         "freed-in-kernel",
                                         "freed-on-host",
                                         "read-outside",
                                         "write-outside",
                                         "wild-address",
                                         "constant-written",
                                         "no-such-texture",
                                         "stack-overflow",
                                         "past-host-array",
                                         "misaligned",
                                         "different-barriers",
                                         "barrier-skipped",
                                         "lanes-missing",
                                         "lane-outside-mask",
                                         "early-exit",
                                         "read-after-write",
                                         "write-after-read",
                                         "write-after-write",
                                         "stream-race",
                                         "unset-memory",
                                         "unset-variable",
                                         "copy-not-awaited",
                                         "idle-lane-read",
                                         "division-by-zero",
                                         "unset-on-host",
                                         "unset-in-library",
                                         "step-limit",
                                         "too-many-blocks",
                                         "unwritten",
                                         "aborted",
                                         "wrong-cells",
                                         "rejected",
                                         "wrong-output",
                                         "no-launch",
                                         "ended-early",
                                         "over-limit",
                                         "touched-too-early",
                                         "printf-lost",
                                         "host-crash",
                                         "time-limit",
                                         "memory-limit",
                                         "output-limit",
                                         "compiler-warning",
                                         "leak",
                                         "memset-value",
                                         "shared-aliases",
                                         "results-overwritten",
                                         "printf-arguments",
                                         "gpu-error",
                                         "size-in-elements",
                                         "simulated-time",
                                         "stand-in",
                                         "not-profiled",
                                         "sampled"};
static_assert(names<Cause>.size() == static_cast<std::size_t>(Cause::Sampled) + 1);
template <>
inline constexpr std::array names<Count>{"global_load_requests",
                                         "global_load_sectors",
                                         "global_store_requests",
                                         "global_store_sectors",
                                         "global_fewest_sectors",
                                         "shared_requests",
                                         "shared_wavefronts",
                                         "shared_fewest_wavefronts",
                                         "shared_load_requests",
                                         "shared_load_wavefronts",
                                         "atomic_requests",
                                         "global_atomic_requests",
                                         "branches",
                                         "divergent_branches",
                                         "barriers",
                                         "warps"};
static_assert(names<Count>.size() == Counters{}.values.size());

template <typename Enum>
QString nameOf(Enum value) {
  return names<Enum>.at(static_cast<std::size_t>(value));
}

template <typename Enum>
std::optional<Enum> valueNamed(const QString& name) {
  for (std::size_t i = 0; i < names<Enum>.size(); ++i) {
    if (name == names<Enum>[i]) return static_cast<Enum>(i);
  }
  return {};
}

}  // namespace gpulab::json
