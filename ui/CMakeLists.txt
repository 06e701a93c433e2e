# QScintilla ships no CMake package.
find_library(QSCINTILLA qscintilla2_qt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(gpulab_ui STATIC ${sources})
compile_by_folder(gpulab_ui ${sources})
target_link_libraries(gpulab_ui
  PUBLIC gpulab_gpu Qt6::Widgets Qt6::Charts ${QSCINTILLA}
  PRIVATE Qt6::Svg)

file(GLOB looks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.qss ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
  ${PROJECT_SOURCE_DIR}/resources/lessons/*.md ${PROJECT_SOURCE_DIR}/resources/timelines/*.json
  ${PROJECT_SOURCE_DIR}/resources/*.html)
qt_add_resources(gpulab_ui looks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${looks})

file(GLOB glossaries CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/glossary*.md)
qt_add_resources(gpulab_ui glossaries PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${glossaries})

set(folder ${PROJECT_SOURCE_DIR}/translations)
qt_add_lrelease(gpulab_ui QM_FILES_OUTPUT_VARIABLE catalogues
  TS_FILES ${folder}/gpulab_en.ts ${folder}/gpulab_ja.ts ${folder}/gpulab_ru.ts)
qt_add_resources(gpulab_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

qt_add_resources(gpulab_ui comments PREFIX /translations BASE ${folder}
  FILES ${folder}/comments_ja.json ${folder}/comments_ru.json)

# English needs a catalogue only for its plurals.
set(scan Qt6::lupdate -no-obsolete -locations none -I . app ui gpu)
add_custom_target(update-catalogues WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
  COMMAND ${scan} -ts translations/gpulab_ja.ts translations/gpulab_ru.ts
  COMMAND ${scan} -pluralonly -ts translations/gpulab_en.ts)
