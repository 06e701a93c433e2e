// Turns the compiler's symbol for a function or a variable back into C++.
#pragma once

#include <cxxabi.h>

#include <cstdlib>
#include <memory>
#include <string>

namespace gpulab::sim {

// Empty if the symbol is not mangled. The prefix is checked because the library would take a plain
// name such as "f" for the code of a type.
inline std::string demangle(const std::string& symbol) {
  if (!symbol.starts_with("_Z")) return {};
  const std::unique_ptr<char, void (*)(void*)> text(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  return text ? text.get() : "";
}

}  // namespace gpulab::sim
