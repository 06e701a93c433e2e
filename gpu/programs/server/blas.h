// Helpers for the blas_*calls.cpp files, which implement cuBLAS on OpenBLAS. Results agree with a
// GPU's only to within rounding, since sums are taken in another order. GPU Lab is built without
// cuBLAS's headers, so its enumerations are plain numbers here.
#pragma once

#include <cblas.h>

#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/libraries.h"

namespace gpulab::programs {

// An alpha or beta argument. If it is in host memory, `value` is read at the time of the call, even
// when the work is captured into a graph.
template <typename Number>
struct Scalar {
  Word address = 0;
  std::optional<Number> value{};
};

// Gives one cuBLAS call checked access to its scalars, vectors and matrices.
class Blas {
 public:
  Blas(Runtime& itsGpu, bool pointsToDevice) : gpu(itsGpu), pointsToDevice_(pointsToDevice) {}

  template <typename Number>
  Number valueOf(const Scalar<Number>& scalar) const {
    return scalar.value ? *scalar.value
                        : *vector<Number>(scalar.address, 1, 1, MemoryUse::Read, "alpha, beta");
  }

  template <typename Number>
  Number* vector(Word address, int count, int increment, MemoryUse need,
                 const char* argument) const {
    const Strided cells{address, sizeof(Number), static_cast<Word>(std::max(count, 0)),
                        static_cast<Word>(std::abs(std::int64_t{increment})) * sizeof(Number)};
    return static_cast<Number*>(checkedDeviceMemory(gpu, cells, sizeof(Number), need, argument));
  }

  template <typename Number>
  Number* matrix(Word address, int rows, int columns, int leading, MemoryUse need,
                 const char* argument) const {
    requireValid(rows >= 0 && columns >= 0, "m, n, k");
    if (leading < std::max(1, rows)) {
      fail(cudaErrorInvalidValue, Cause::BadLeadingDimension,
           {{key::argument, argument}, {key::value, leading}, {key::rows, rows}});
    }
    const Strided cells{address, rows * sizeof(Number), static_cast<Word>(columns),
                        leading * sizeof(Number)};
    return static_cast<Number*>(checkedDeviceMemory(gpu, cells, sizeof(Number), need, argument));
  }

  // A result in host memory makes the host wait for it.
  template <typename Number>
  void give(Word address, Number result) {
    if (pointsToDevice_) {
      *vector<Number>(address, 1, 1, MemoryUse::Write, "result") = result;
    } else {
      gpu.put(address, result, "result");
      hostWaits = true;
    }
  }

  Runtime& gpu;
  bool hostWaits = false;

 private:
  bool pointsToDevice_;
};

// A batch is given by an array of pointers in device memory.
inline std::span<const Word> batchOf(const Blas& blas, Word pointers, int count,
                                     const char* argument) {
  requireValid(count >= 0, "batchCount");
  return {blas.vector<Word>(pointers, count, 1, MemoryUse::Read, argument),
          static_cast<std::size_t>(count)};
}

// With a beta of zero, the old value is not read.
template <typename Number>
MemoryUse needOfResult(Number beta) {
  return beta == 0 ? MemoryUse::Write : MemoryUse::Update;
}

template <typename Number, typename OfFloats, typename OfDoubles>
auto forType(OfFloats ofFloats, OfDoubles ofDoubles) {
  if constexpr (std::is_same_v<Number, float>) {
    return ofFloats;
  } else {
    return ofDoubles;
  }
}

template <typename Argument>
Argument blasArgument(Runtime& gpu, Word word, bool pointsToDevice) {
  const auto oneOf = [&](std::initializer_list<Argument> choices, const char* name) {
    requireValid(static_cast<unsigned>(word) < choices.size(), name);
    return choices.begin()[static_cast<unsigned>(word)];
  };
  if constexpr (std::is_same_v<Argument, CBLAS_TRANSPOSE>) {
    return oneOf({CblasNoTrans, CblasTrans, CblasTrans}, "trans");
  } else if constexpr (std::is_same_v<Argument, CBLAS_UPLO>) {
    return oneOf({CblasLower, CblasUpper}, "uplo");
  } else if constexpr (std::is_same_v<Argument, CBLAS_DIAG>) {
    return oneOf({CblasNonUnit, CblasUnit}, "diag");
  } else if constexpr (std::is_same_v<Argument, CBLAS_SIDE>) {
    return oneOf({CblasLeft, CblasRight}, "side");
  } else if constexpr (std::is_integral_v<Argument>) {
    return static_cast<Argument>(word);
  } else {
    Argument scalar{word};
    if (!pointsToDevice)
      scalar.value = gpu.get<typename decltype(scalar.value)::value_type>(word, "alpha, beta");
    return scalar;
  }
}

// Does the work in the handle's stream, or adds it to the graph that the stream is captured into.
void runInStream(Runtime& gpu, const Runtime::LibraryHandle& handle,
                 const std::function<void(Blas&)>& work);

// Makes a Handler for a cuBLAS function. The call's first argument is the handle, and the rest are
// converted to `Arguments`.
template <typename... Arguments>
Handler blasHandler(void (*function)(Blas&, Arguments...)) {
  static_assert(sizeof...(Arguments) < runtime::mostWords);
  return {[function](Runtime& gpu) -> Word {
    const runtime::Words& words = gpu.call.request.words;
    const Runtime::LibraryHandle& handle = libraryHandleOf(gpu, words[0], HandleKind::Blas);
    const auto arguments = [&]<std::size_t... at>(std::index_sequence<at...>) {
      return std::tuple{blasArgument<Arguments>(gpu, words[at + 1], handle.pointsToDevice)...};
    }(std::index_sequence_for<Arguments...>());
    runInStream(gpu, handle, [=](Blas& blas) {
      std::apply(std::bind_front(function, std::ref(blas)), arguments);
    });
    return 0;
  }};
}

// The handlers of a family of functions, whose names have %1 for the letter of their type.
inline Handlers inBothTypes(const Handlers& ofFloats, const Handlers& ofDoubles) {
  Handlers all;
  for (const auto& [letter, family] : {std::pair{'S', &ofFloats}, {'D', &ofDoubles}}) {
    for (const auto& [name, each] : *family) {
      const QChar type(letter);
      all["cublas" + name.arg(name.startsWith('I') ? type.toLower() : type)] = each;
    }
  }
  return all;
}

}  // namespace gpulab::programs
