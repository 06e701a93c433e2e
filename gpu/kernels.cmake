# Kernels become fat binaries inside the program, which loads them through the driver at run time,
# and PTX for the simulator.
# CMake's CUDA language is not used: nothing is linked against CUDA, so the program starts anywhere.

function(accept_nvcc verdict candidate)
  execute_process(COMMAND ${candidate} --version OUTPUT_VARIABLE banner ERROR_QUIET)
  if(NOT banner MATCHES "release ([0-9]+)" OR CMAKE_MATCH_1 LESS 12)
    set(${verdict} FALSE PARENT_SCOPE)
  endif()
endfunction()

find_program(NVCC nvcc VALIDATOR accept_nvcc
  HINTS ENV CUDA_HOME ENV CUDA_PATH PATH_SUFFIXES bin
  PATHS /usr/local/cuda ${PROJECT_SOURCE_DIR}/build/cuda/nvidia/cu13)
if(NOT NVCC)
  message(FATAL_ERROR "No nvcc from CUDA 12 or later. ./run fetches one, or pass -DNVCC=/path/to/nvcc.")
endif()
file(REAL_PATH ${NVCC} nvcc_file)
cmake_path(GET nvcc_file PARENT_PATH nvcc_dir)
cmake_path(GET nvcc_dir PARENT_PATH CUDA_TOOLKIT_DIR)
find_path(CUDA_INCLUDE_DIR cuda.h HINTS ${CUDA_TOOLKIT_DIR}/include REQUIRED)

# Machine code for Turing and each later generation, since an older driver cannot compile newer PTX.
execute_process(COMMAND ${NVCC} --list-gpu-arch OUTPUT_VARIABLE known COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[0-9]+" CUDA_GENERATIONS "${known}")
list(FILTER CUDA_GENERATIONS INCLUDE REGEX "^(75|[89]0|[1-9][0-9]0)$")
list(SORT CUDA_GENERATIONS COMPARE NATURAL)

# Adds what it makes to the caller's `binaries`.
function(compile_kernel source stem oldest hopper)
  set(flags ${ARGN})
  foreach(generation IN LISTS CUDA_GENERATIONS)
    if(generation EQUAL 90 AND NOT hopper STREQUAL "no")
      list(APPEND flags -gencode=arch=compute_90a,code=sm_90a)
    elseif(generation GREATER_EQUAL oldest AND NOT hopper STREQUAL "only")
      list(APPEND flags -gencode=arch=compute_${generation},code=sm_${generation})
    endif()
  endforeach()
  # PTX serves the GPUs that are newer than the toolkit.
  if(NOT hopper STREQUAL "only")
    list(APPEND flags -gencode=arch=compute_${oldest},code=compute_${oldest})
  endif()
  if(NOT hopper STREQUAL "no")
    list(APPEND flags -gencode=arch=compute_90a,code=compute_90a)
  endif()
  # Tensor cores, and the wait for an earlier launch, are missing from the oldest PTX.
  if(NOT hopper STREQUAL "only" AND ${name}_newer)
    list(APPEND flags -gencode=arch=compute_90,code=compute_90)
  endif()
  if(CMAKE_COMPILE_WARNING_AS_ERROR)
    list(APPEND flags -Werror all-warnings)
  endif()
  cmake_path(GET stem PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  set(nvcc ${NVCC} -std=c++17 ${CMAKE_CURRENT_SOURCE_DIR}/${source})
  set(outputs ${stem}.fatbin)
  set(commands COMMAND ${nvcc} -fatbin -lineinfo ${flags} -o ${stem}.fatbin)
  if(hopper STREQUAL "no")
    list(APPEND outputs ${stem}.ptx ${stem}.debug.ptx)
    list(APPEND commands
      COMMAND ${nvcc} -ptx -lineinfo -arch=compute_90 ${ARGN} -o ${stem}.ptx
      COMMAND ${nvcc} -ptx -G -arch=compute_90 ${ARGN} -o ${stem}.debug.ptx)
  endif()
  add_custom_command(OUTPUT ${outputs} DEPENDS ${source} ${KERNEL_HEADERS} VERBATIM ${commands})
  set(binaries ${binaries} ${outputs} PARENT_SCOPE)
endfunction()

# An experiment's optional kernels/options.cmake sets, for a kernel NAME:
#   NAME_oldest  the first compute capability that can run it (75 otherwise)
#   NAME_hopper  `only` or `also`, if it uses Hopper's own instructions; the simulator gets no PTX then
#   NAME_newer   true if it does something else on newer GPUs, and so needs their PTX too
#   NAME_builds  macro definitions such as TILE=8, each built as NAME.TILE=8.fatbin
function(embed_kernels target)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET source STEM name)
    set(${name}_oldest 75)
    set(${name}_hopper no)
    set(${name}_builds)
    include(${folder}/options.cmake OPTIONAL)
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${folder}/${name})
    foreach(definition IN LISTS ${name}_builds)
      compile_kernel(${source} ${stem}.${definition} ${${name}_oldest} ${${name}_hopper} -D${definition})
    endforeach()
    if(NOT ${name}_builds)
      compile_kernel(${source} ${stem} ${${name}_oldest} ${${name}_hopper})
    endif()
  endforeach()
  qt_add_resources(${target} kernels PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${binaries})
endfunction()

# Kernels that only the simulator runs, with their sources.
function(embed_simulated_kernels target)
  foreach(source IN LISTS ARGN)
    cmake_path(REMOVE_EXTENSION source OUTPUT_VARIABLE stem)
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${stem})
    cmake_path(GET stem PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    set(nvcc ${NVCC} -std=c++17 -ptx -arch=compute_90 -Werror all-warnings ${CMAKE_CURRENT_SOURCE_DIR}/${source})
    add_custom_command(OUTPUT ${stem}.ptx ${stem}.debug.ptx DEPENDS ${source} VERBATIM
      COMMAND ${nvcc} -lineinfo -o ${stem}.ptx COMMAND ${nvcc} -G -o ${stem}.debug.ptx)
    list(APPEND built ${stem}.ptx ${stem}.debug.ptx)
  endforeach()
  qt_add_resources(${target} simulated PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${built})
  qt_add_resources(${target} simulated_sources PREFIX / FILES ${ARGN})
endfunction()

# Host code that launches kernels of its own, as a shared library inside the program.
function(embed_cuda_library target source)
  cmake_path(REPLACE_EXTENSION source .so OUTPUT_VARIABLE library)
  set(library ${CMAKE_CURRENT_BINARY_DIR}/${library})
  cmake_path(GET library PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  list(GET CUDA_GENERATIONS -1 newest)
  set(flags -gencode=arch=compute_75,code=compute_75 -gencode=arch=compute_${newest},code=compute_${newest})
  foreach(generation IN LISTS CUDA_GENERATIONS)
    list(APPEND flags -gencode=arch=compute_${generation},code=sm_${generation})
  endforeach()
  add_custom_command(OUTPUT ${library} DEPENDS ${source} VERBATIM
    COMMAND ${NVCC} -std=c++17 -O2 -shared -Xcompiler=-fPIC,-fvisibility=hidden -Xlinker=-s ${flags}
      -L${CUDA_TOOLKIT_DIR}/lib ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${library})
  qt_add_resources(${target} libraries PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${library})
endfunction()
