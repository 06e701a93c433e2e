// The functions that a kernel may call although they have no PTX.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

namespace gpulab::sim {

enum class SystemCall {
  Print,
  FailAssertion,
  Malloc,
  Free,
  CudaMalloc,
  PrepareLaunch,
  Launch,
  CreateStream,
  Succeed,  // Only returns cudaSuccess, since child launches run one after another.
};

constexpr std::optional<SystemCall> systemCallNamed(std::string_view name) {
  using enum SystemCall;
  for (const auto& [known, call] : std::initializer_list<std::pair<std::string_view, SystemCall>>{
           {"vprintf", Print},
           {"__assertfail", FailAssertion},
           {"malloc", Malloc},
           {"free", Free},
           {"__cudaCDP2Malloc", CudaMalloc},
           {"__cudaCDP2Free", Free},
           {"__cudaCDP2GetParameterBufferV2", PrepareLaunch},
           {"__cudaCDP2LaunchDeviceV2", Launch},
           {"__cudaCDP2LaunchDeviceV2_ptsz", Launch},
           {"__cudaCDP2StreamCreateWithFlags", CreateStream},
           {"__cudaCDP2StreamDestroy", Succeed},
           {"__cudaCDP2GetLastError", Succeed},
           {"__cudaCDP2PeekAtLastError", Succeed}}) {
    if (name == known) return call;
  }
  return {};
}

}  // namespace gpulab::sim
