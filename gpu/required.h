// Checked access to a std::optional whose value is promised by code elsewhere.
#pragma once

#include <optional>
#include <utility>

namespace gpulab {

// Prefer to test the optional where it is used. This is for a promise that the linter cannot see,
// such as a caller's: if that is ever broken, we get an exception and not undefined behaviour.
template <typename Optional>
decltype(auto) required(Optional&& optional) {
  if (!optional) throw std::bad_optional_access();
  return *std::forward<Optional>(optional);
}

}  // namespace gpulab
