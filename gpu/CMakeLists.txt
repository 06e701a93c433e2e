include(kernels.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX /simulator/ops/)
add_library(gpulab_gpu STATIC ${sources} $<TARGET_OBJECTS:gpulab_ops>)
compile_by_folder(gpulab_gpu ${sources})
target_include_directories(gpulab_gpu SYSTEM PRIVATE ${CUDA_INCLUDE_DIR})
target_link_libraries(gpulab_gpu PUBLIC Qt6::Core
  PRIVATE OpenCL::OpenCL OpenMP::OpenMP_CXX PkgConfig::OpenBLAS)
target_compile_definitions(gpulab_gpu PRIVATE
  CUDA_TOOLKIT_DIR="${CUDA_TOOLKIT_DIR}" GPULAB_VERSION="${PROJECT_VERSION}")

# The simulator changes the rounding mode, and must not have a multiply and an add fused.
file(GLOB operations CONFIGURE_DEPENDS simulator/ops/*.cpp)
add_library(gpulab_ops OBJECT ${operations})
compile_by_folder(gpulab_ops ${operations})
target_link_libraries(gpulab_ops PRIVATE Qt6::Core)
target_compile_options(gpulab_ops PRIVATE -frounding-math -ffp-contract=off)

file(GLOB kernels CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} experiments/*/kernels/*.cu)
file(GLOB KERNEL_HEADERS CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} experiments/*/kernels/*.cuh)
embed_kernels(gpulab_gpu ${kernels} device/ceilings/peaks.cu)

# The Code page shows the very files that are compiled.
file(GLOB shown CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  experiments/*/host/*.cpp experiments/*/kernels/*.cl experiments/*/host/*.cu.in exercises/*.cu.in device/ceilings/*.cl)
qt_add_resources(gpulab_gpu sources PREFIX / FILES ${kernels} ${KERNEL_HEADERS} ${shown})

set(folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${folder}/recordings/*/*.json ${folder}/exercises/*.cu ${folder}/mistakes/*.cu)
qt_add_resources(gpulab_gpu data PREFIX / BASE ${folder} FILES ${data})
