lifescope_core_library(library
  classics.cpp
  folders.cpp)
target_link_libraries(lifescope_library PUBLIC lifescope::formats)

# Each resources/patterns/N-CATEGORY/NAME.rle becomes a row of a table. N gives the order.
file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/patterns/*/*.rle)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(rows "")
foreach(path ${files})
  string(REGEX REPLACE ".*/[0-9]+-([^/]+)/[^/]+$" "\\1" category "${path}")
  string(REPLACE "-" " " category "${category}")
  file(READ "${path}" text)
  string(APPEND rows "{\"${category}\", R\"pattern(${text})pattern\"},\n")
endforeach()
file(CONFIGURE OUTPUT embedded/classics.inc CONTENT "@rows@" @ONLY)
target_include_directories(lifescope_library PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
lifescope_optimise_lightly(lifescope_library)
