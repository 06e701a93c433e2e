#include "gpu/compiler/headers.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

namespace gpulab::compiler {
namespace {

// The 64-bit types are Linux's, so that what nvcc refuses is refused here. The toolkit's own
// headers declare them otherwise for NVRTC, and a source that includes one gets those.
constexpr auto integers = R"(#pragma once
#ifdef GPULAB_WITH_TOOLKIT
#define GPULAB_LONG long long
#else
#define GPULAB_LONG long
#endif
using int8_t = signed char;
using int16_t = short;
using int32_t = int;
using int64_t = GPULAB_LONG;
using uint8_t = unsigned char;
using uint16_t = unsigned short;
using uint32_t = unsigned;
using uint64_t = unsigned GPULAB_LONG;
using intptr_t = GPULAB_LONG;
using uintptr_t = unsigned GPULAB_LONG;
namespace std {
using ::int8_t, ::int16_t, ::int32_t, ::int64_t, ::intptr_t, ::size_t;
using ::uint8_t, ::uint16_t, ::uint32_t, ::uint64_t, ::uintptr_t;
}
#define INT32_MAX 2147483647
#define INT32_MIN (-INT32_MAX - 1)
#define UINT32_MAX 4294967295U
)";

// The real headers pull in these declarations indirectly, and users' code relies on that.
constexpr auto bringsIntegers = "#include <cstdint>\n#include <cstdlib>\n";
constexpr auto bringsUint = "using uint = unsigned;\n";

constexpr auto limits = R"(#pragma once
#define INT_MAX 2147483647
#define INT_MIN (-INT_MAX - 1)
#define UINT_MAX 4294967295U
#define FLT_MAX 0x1.fffffep127f
#define FLT_MIN 0x1p-126f
#define FLT_EPSILON 0x1p-23f
#define DBL_MAX 0x1.fffffffffffffp1023
)";

constexpr auto mathematics = R"(#pragma once
#define M_PI 3.14159265358979323846
#define INFINITY __builtin_bit_cast(float, 0x7f800000)
#define NAN __builtin_bit_cast(float, 0x7fffffff)
namespace std {
using ::abs, ::fabs, ::sqrt, ::exp, ::log, ::pow, ::sin, ::cos, ::floor, ::ceil, ::round;
using ::fma, ::fmin, ::fmax, ::isnan, ::isinf;
}
)";

// nvcc treats std::min and std::max as host functions, so kernels may not call them here either.
constexpr auto algorithms = R"(#pragma once
namespace std {
template <typename T> __device__ const T& min(const T&, const T&) = delete;
template <typename T> __device__ const T& max(const T&, const T&) = delete;
}
)";

constexpr std::array standIns{Header{"stdio.h"},
                              Header{"cstdio"},
                              Header{"stdlib.h", bringsUint},
                              Header{"cstdlib", bringsUint},
                              Header{"string.h"},
                              Header{"cstring"},
                              Header{"assert.h"},
                              Header{"cassert"},
                              Header{"stddef.h"},
                              Header{"cstddef"},
                              Header{"iostream", bringsIntegers},
                              Header{"vector", bringsIntegers},
                              Header{"string", bringsIntegers},
                              Header{"chrono", bringsIntegers},
                              Header{"random", bringsIntegers},
                              Header{"time.h"},
                              Header{"ctime"},
                              Header{"algorithm", algorithms},
                              Header{"cuda.h"},
                              Header{"cuda_runtime.h", bringsUint},
                              Header{"device_launch_parameters.h"},
                              Header{"math.h", mathematics},
                              Header{"cmath", mathematics},
                              Header{"stdint.h", integers},
                              Header{"cstdint", integers},
                              Header{"limits.h", limits},
                              Header{"climits", limits},
                              Header{"float.h", limits},
                              Header{"cfloat", limits}};

constexpr std::array fromToolkit{"cuda_fp16.h",          "cuda_bf16.h",
                                 "cuda_pipeline.h",      "mma.h",
                                 "cooperative_groups.h", "cooperative_groups/reduce.h"};

// A pattern that matches the word even if backslash-newline splits it over several lines.
QString evenIfSpliced(const QString& word) {
  return word.split("", Qt::SkipEmptyParts).join(R"((?:\\\s*\n)*)");
}

}  // namespace

std::span<const Header> standInHeaders() { return standIns; }

bool isKnownHeader(const QString& name) {
  return std::ranges::count(standIns, name, &Header::name) + std::ranges::count(fromToolkit, name) >
         0;
}

bool includesToolkit(const QString& source) {
  return std::ranges::any_of(fromToolkit, [&](const QString& name) {
    return (name.startsWith("coop") || name.contains("pipeline")) && source.contains(name);
  });
}

// NVRTC cannot turn #include off, and the directive has many spellings. All contain the word
// "include" or "import", so outside a plain directive we capitalise that word to disable it.
QString withIncludesRestricted(QString source) {
  static const QRegularExpression directive(R"(^[ \t]*#[ \t]*include[ \t]*[<"]([\w./+-]+)[>"]|)" +
                                                evenIfSpliced("include") + "(?![a-z])|" +
                                                evenIfSpliced("import") + R"(\b)",
                                            QRegularExpression::MultilineOption);
  source.replace("\r\n", "\n").replace('\r', '\n');
  QString result;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : directive.globalMatch(source)) {
    result += source.mid(done, match.capturedStart() - done);
    done = match.capturedEnd();
    const QString name = match.captured(1);
    if (name.isEmpty()) {
      result += "I" + match.captured().mid(1);
    } else {
      result += QString(isKnownHeader(name) ? "#include <%1>" : "#error <%1> is not available here")
                    .arg(name);
    }
  }
  return result + source.mid(done);
}

}  // namespace gpulab::compiler
