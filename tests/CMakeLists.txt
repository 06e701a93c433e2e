find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
compile_by_folder(test_support ${support})
target_link_libraries(test_support PUBLIC gpulab_ui GTest::gtest Qt6::Test)
target_compile_definitions(test_support INTERFACE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

set(TEST_SECONDS 300 CACHE STRING "How long one test may take")

function(add_tests name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  compile_by_folder(${name} ${sources})
  # File by file unless asked, so that a change to one test is quick to try.
  set_target_properties(${name} PROPERTIES UNITY_BUILD "${CMAKE_UNITY_BUILD}")
  target_link_libraries(${name} PRIVATE test_support)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT ${TEST_SECONDS})
endfunction()

add_tests(core_tests gpu)
add_tests(window_tests ui)
add_tests(program_tests app)
add_tests(real_gpu_tests real_gpu)

target_compile_definitions(core_tests PRIVATE NVCC="${NVCC}")
add_dependencies(program_tests gpulab)
target_compile_definitions(program_tests PRIVATE
  PROGRAM="$<TARGET_FILE:gpulab>" PRETENDER="$<TARGET_FILE:program_tests>" LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# One library under the three names that the program looks for.
add_library(nvidia_stand_in MODULE stand_ins/nvidia.cpp)
target_include_directories(nvidia_stand_in SYSTEM PRIVATE ${CUDA_INCLUDE_DIR})
add_dependencies(program_tests nvidia_stand_in)
target_compile_definitions(program_tests PRIVATE NVIDIA_STAND_IN="$<TARGET_FILE:nvidia_stand_in>")

# Only compiled here, so that it stays whole; fuzz/run links it with libFuzzer.
add_library(fuzzer OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE gpulab_ui)
