# What `cmake --install` puts in place, and the .deb that CPack makes of it.

set(package ${PROJECT_SOURCE_DIR}/resources/package)
install(TARGETS gpulab DESTINATION bin)
install(FILES ${package}/gpulab.desktop DESTINATION share/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/gpulab.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${package}/gpulab.1 DESTINATION share/man/man1)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/gpulab)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/gpulab)
install(DIRECTORY ${package}/recipes DESTINATION share/doc/gpulab USE_SOURCE_PERMISSIONS)

# Where gpu/device/cuda/toolkit.cpp looks first.
set(carried lib/gpulab/cuda)
cmake_path(GET CUDA_INCLUDE_DIR PARENT_PATH toolkit)

# Each library goes in as a plain file, under the one name by which it is loaded.
function(carry_library name version)
  foreach(folder IN ITEMS lib64 lib lib/${CMAKE_LIBRARY_ARCHITECTURE})
    file(GLOB found ${toolkit}/${folder}/${name}.so.*)
    list(FILTER found INCLUDE REGEX "\\.so\\.${version}$")
    if(found)
      list(POP_BACK found library)
      cmake_path(GET library FILENAME loaded_as)
      file(REAL_PATH ${library} library)
      install(FILES ${library} DESTINATION ${carried}/lib RENAME ${loaded_as})
      return()
    endif()
  endforeach()
  # Building needs no NVRTC, so only installing fails.
  install(CODE "message(FATAL_ERROR [[${toolkit} has no ${name}. Install it and run cmake again.]])")
endfunction()
carry_library(libnvrtc "[0-9]+")
carry_library(libnvrtc-builtins "[0-9]+\\.[0-9]+")

# Attachment A of NVIDIA's licence lists these as distributable, but not mma.h or cooperative_groups.h.
set(headers cuda_fp16.h cuda_fp16.hpp cuda_bf16.h cuda_bf16.hpp
  cuda_pipeline.h cuda_pipeline_helpers.h cuda_pipeline_primitives.h
  cuda_awbarrier.h cuda_awbarrier_helpers.h cuda_awbarrier_primitives.h)
list(TRANSFORM headers PREPEND ${CUDA_INCLUDE_DIR}/)
install(FILES ${headers} DESTINATION ${carried}/include)

# A toolkit keeps the licence at its top, and a wheel in its metadata.
set(in_wheel nvidia_cuda_nvrtc-*.dist-info/licenses/License.txt)
file(GLOB licences ${toolkit}/EULA.txt ${toolkit}/*/${in_wheel} ${toolkit}/../../${in_wheel})
if(licences)
  list(GET licences 0 licence)
  install(FILES ${licence} DESTINATION ${carried} RENAME EULA.txt)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gpulab)
set(CPACK_PACKAGE_CONTACT "The GPU Lab project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "laboratory for learning and teaching GPU programming")
set(CPACK_PACKAGE_DESCRIPTION "Times ladders of CUDA and OpenCL kernels beside the CPU, and runs them, or your
own, in a simulator that finds races and counts memory traffic. It needs no
GPU and no CUDA toolkit, and speaks English, Japanese and Russian.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so hidden from dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-cjk, qt6-wayland, g++, python3-pip")
include(CPack)
