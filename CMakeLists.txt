cmake_minimum_required(VERSION 3.25)
project(GpuLab VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let a second checkout reuse the cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg LinguistTools)
find_package(OpenCL 1.2 REQUIRED)
find_package(OpenMP REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)
pkg_check_modules(Programs REQUIRED IMPORTED_TARGET libdw libseccomp libzip)

# Designated initialisers leave fields to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# From version 13, GCC suspects any reference that a function returns for a temporary argument, such
# as the entry of a table that is looked up by a string. It also takes moving an empty std::optional
# for a use of its value.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options(-Wno-dangling-reference -Wno-maybe-uninitialized)
endif()
# Qt starts a child on a stack of a few kilobytes, where binding a symbol at its first call does not
# fit beside a processor's AVX-512 registers.
add_link_options(LINKER:-z,now)
include_directories(${PROJECT_SOURCE_DIR})

# Nearly all of a compiler's time goes into Qt's headers, so each folder is compiled as one unit.
option(COMPILE_BY_FOLDER "Compile each folder as one unit" ON)
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${COMPILE_BY_FOLDER} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    string(REPLACE / _ group ${folder})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

add_subdirectory(gpu)
add_subdirectory(ui)
add_subdirectory(app)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
