#pragma once

#include <array>
#include <string_view>

#include "gpu/run/report.h"

// How enumerations are spelled in JSON, in the order of their values. Stored files depend on these.
namespace gpulab::json {

template <typename Enum>
constexpr std::array<const char*, 0> names{};

template <>
inline constexpr std::array names<Status>{"ok", "wrong", "failed", "skipped", "cancelled"};
template <>
inline constexpr std::array names<Source>{"measured", "recorded"};
template <>
inline constexpr std::array names<CellType>{"int32", "float32"};
template <>
inline constexpr std::array names<Throttle>{"unknown", "none", "power", "heat"};
template <>
inline constexpr std::array names<HeatEnding>{"completed", "too-hot", "sensor-lost",
                                              "device-failed", "stopped"};
template <>
inline constexpr std::array names<DeviceKind>{"cpu", "cuda", "recorded"};
template <>
inline constexpr std::array names<Code>{"unknown-experiment",
                                        "unknown-preset",
                                        "unknown-variant",
                                        "unknown-parameter",
                                        "unknown-device",
                                        "bad-number",
                                        "bad-choice",
                                        "block-too-large",
                                        "fixed-size",
                                        "host-memory",
                                        "device-memory",
                                        "file-unreadable",
                                        "file-unwritable",
                                        "file-too-large",
                                        "file-not-json",
                                        "file-damaged",
                                        "file-too-new",
                                        "no-driver",
                                        "old-driver",
                                        "no-device",
                                        "cuda-error",
                                        "no-sensor",
                                        "needs-gpu",
                                        "needs-newer-gpu",
                                        "needs-library",
                                        "not-recorded",
                                        "too-slow",
                                        "stopped",
                                        "wrong-cells",
                                        "wrong-on-random-input",
                                        "other"};
static_assert(names<Code>.size() == static_cast<std::size_t>(Code::Other) + 1);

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
