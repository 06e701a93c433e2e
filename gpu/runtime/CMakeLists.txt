# What `gpulab nvcc` links into a program in place of libcudart: one relocatable object, which
# gpulab carries as a resource.

# Every function of libcudart gets a thunk, so that none is a link error, and so that a build which
# also names the real library takes nothing from it.
file(GLOB cudart ${CUDA_TOOLKIT_DIR}/lib*/libcudart.so.* ${CUDA_TOOLKIT_DIR}/lib/*/libcudart.so.*)
list(GET cudart 0 cudart)
execute_process(COMMAND ${CMAKE_NM} --dynamic --defined-only ${cudart}
  OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " T _*cuda[A-Za-z0-9_]+" thunks "${symbols}")
list(FILTER thunks EXCLUDE REGEX cudaGetDeviceProperties)  # See programs/build/support.c.in.
list(TRANSFORM thunks REPLACE " T (.*)" "GPULAB_THUNK(\\1)")
list(JOIN thunks "\n" thunks)
file(CONFIGURE OUTPUT thunks.cpp CONTENT
  "extern \"C\" {\n#include \"gpu/runtime/thunk.h.in\"\n${thunks}\n}\n")

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(gpulab_runtime OBJECT ${sources} ${CMAKE_CURRENT_BINARY_DIR}/thunks.cpp)
set_target_properties(gpulab_runtime PROPERTIES AUTOMOC OFF UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON)
target_include_directories(gpulab_runtime SYSTEM PRIVATE ${CUDA_INCLUDE_DIR})
# It runs in users' programs, so it takes no part in a sanitized or fuzzed build of GPU Lab. Without
# debug information of its own, its frames are never taken for the user's.
target_compile_options(gpulab_runtime PRIVATE -O2 -g0 -fno-sanitize=all -fno-lto -U_FORTIFY_SOURCE
  $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)

# Each of a program's objects gets a copy, since a build may link them without us. The entry points
# are weak and all else is local, so the linker uses the first copy and ignores the others.
set(entry_points "cuda*" "__cuda*" "curand*" "__tsan_*" "gpulab*" malloc calloc realloc free)
list(TRANSFORM entry_points PREPEND --keep-global-symbol= OUTPUT_VARIABLE keep)
list(TRANSFORM entry_points PREPEND --weaken-symbol= OUTPUT_VARIABLE weaken)
# With Clang, CMake may choose LLVM's linker, which lacks the option.
find_program(GNU_LINKER NAMES ld.bfd ld REQUIRED)
set(object ${CMAKE_CURRENT_BINARY_DIR}/runtime.o)
add_custom_command(OUTPUT ${object}
  COMMAND ${GNU_LINKER} -r --force-group-allocation $<TARGET_OBJECTS:gpulab_runtime> -o ${object}
  COMMAND ${CMAKE_OBJCOPY} --wildcard ${keep} ${weaken} ${object}
  DEPENDS gpulab_runtime $<TARGET_OBJECTS:gpulab_runtime>
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(gpulab_runtime_object DEPENDS ${object})
