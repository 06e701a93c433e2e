include(kernels.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/gpu/(simulator/ops|simulator/shortcuts|runtime|programs/stand_ins)/")
add_library(gpulab_gpu STATIC ${sources} $<TARGET_OBJECTS:gpulab_ops> $<TARGET_OBJECTS:gpulab_shortcuts>)
compile_by_folder(gpulab_gpu ${sources})
target_include_directories(gpulab_gpu SYSTEM PRIVATE ${CUDA_INCLUDE_DIR})
target_link_libraries(gpulab_gpu PUBLIC Qt6::Core
  PRIVATE OpenCL::OpenCL OpenMP::OpenMP_CXX PkgConfig::OpenBLAS PkgConfig::Programs)
target_compile_definitions(gpulab_gpu PRIVATE
  CUDA_TOOLKIT_DIR="${CUDA_TOOLKIT_DIR}" GPULAB_VERSION="${PROJECT_VERSION}")

# The simulator changes the rounding mode, and must not have a multiply and an add fused.
file(GLOB operations CONFIGURE_DEPENDS simulator/ops/*.cpp)
add_library(gpulab_ops OBJECT ${operations})
compile_by_folder(gpulab_ops ${operations})
target_link_libraries(gpulab_ops PRIVATE Qt6::Core)
target_compile_options(gpulab_ops PRIVATE -frounding-math -ffp-contract=off)

# Their loops become vector instructions only at -O3, and only if a square root need not set errno.
file(GLOB shortcuts CONFIGURE_DEPENDS simulator/shortcuts/*.cpp)
add_library(gpulab_shortcuts OBJECT ${shortcuts})
compile_by_folder(gpulab_shortcuts ${shortcuts})
target_link_libraries(gpulab_shortcuts PRIVATE Qt6::Core)
target_compile_options(gpulab_shortcuts PRIVATE -O3 -ffp-contract=off -fno-math-errno -fno-trapping-math
  $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)

# What `gpulab nvcc` adds to a program.
add_subdirectory(runtime)
set(runtime ${CMAKE_CURRENT_BINARY_DIR}/runtime/runtime.o)
set_source_files_properties(${runtime} PROPERTIES GENERATED ON QT_RESOURCE_ALIAS runtime/runtime.o)
file(GLOB stand_ins CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} programs/stand_ins/*)
qt_add_resources(gpulab_gpu programs PREFIX /
  FILES ${runtime} runtime/thunk.h.in programs/build/support.c.in programs/profile/probe.cpp.in ${stand_ins})
add_dependencies(gpulab_gpu gpulab_runtime_object)

file(GLOB kernels CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} experiments/*/kernels/*.cu)
file(GLOB KERNEL_HEADERS CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} experiments/*/kernels/*.cuh)
embed_kernels(gpulab_gpu ${kernels} device/ceilings/peaks.cu)
file(GLOB demonstrations CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} run/demonstrations/*.cu)
embed_simulated_kernels(gpulab_gpu ${demonstrations})
embed_cuda_library(gpulab_gpu device/cuda/cub_calls.cu)

# The Code page shows the very files that are compiled.
file(GLOB shown CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  experiments/*/host/*.cpp experiments/*/kernels/*.cl experiments/*/host/*.cu.in exercises/*.cu.in device/ceilings/peaks.c?)
qt_add_resources(gpulab_gpu sources PREFIX / FILES ${kernels} ${KERNEL_HEADERS} ${shown})

set(folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${folder}/recordings/*/*.json ${folder}/exercises/*.cu
  ${folder}/puzzles/*.cu ${folder}/examples/*.cu ${folder}/mistakes/*.cu ${folder}/toolkit.txt)
qt_add_resources(gpulab_gpu data PREFIX / BASE ${folder} FILES ${data})
