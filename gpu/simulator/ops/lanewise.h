// Turns a scalar function into an Operation on all lanes, and declares the operations that decoders
// share.
#pragma once

#include <type_traits>

#include "gpu/simulator/ptx/instruction.h"

namespace gpulab::sim {

// Makes an Operation of a function of one lane's form and one to four words.
template <auto function>
void lanewise(const Form& given, const Inputs& inputs, Mask lanes, Word* out) {
  // These are copied so that the compiler knows that writing a result changes neither.
  const Form form = given;
  const Inputs in = inputs;
  const auto apply = [&](int lane) {
    using Scalar = decltype(function);
    if constexpr (std::is_invocable_v<Scalar, Form, Word>) {
      out[lane] = function(form, in[0][lane]);
    } else if constexpr (std::is_invocable_v<Scalar, Form, Word, Word>) {
      out[lane] = function(form, in[0][lane], in[1][lane]);
    } else if constexpr (std::is_invocable_v<Scalar, Form, Word, Word, Word>) {
      out[lane] = function(form, in[0][lane], in[1][lane], in[2][lane]);
    } else {
      out[lane] = function(form, in[0][lane], in[1][lane], in[2][lane], in[3][lane]);
    }
  };
  if (lanes == allLanes) {
    for (int lane = 0; lane < warpSize; ++lane) apply(lane);
  } else {
    forEachLane(lanes, apply);
  }
}

inline Word same(const Form&, Word a) { return a; }

struct Opcode {
  std::string_view name;
  int inputs;
  Operation operation;
  TaintRule spread = TaintRule::Whole;
};

// These find what atomics and warp-wide reductions share with plain arithmetic; null if unknown.
Operation integerOperation(std::string_view opcode);
Operation bitOperation(std::string_view opcode);
Operation floatingSum(Type type);

}  // namespace gpulab::sim
