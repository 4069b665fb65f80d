# The library that other projects link: all that it needs of the core, behind a few headers.
set(headers api/world.hpp blas/blas.hpp blas/types.hpp life/error.hpp)

# Its users see these headers and no others, in a build tree as when it is installed.
set(root ${PROJECT_BINARY_DIR}/include/public)
foreach(header ${headers})
  cmake_path(GET header PARENT_PATH folder)
  configure_file(../${header} ${root}/lifescope/${header} COPYONLY)
  if(LIFESCOPE_INSTALL)
    install(FILES ../${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lifescope/${folder})
  endif()
endforeach()

add_library(lifescope_core SHARED world.cpp)
add_library(Lifescope::core ALIAS lifescope_core)
set_target_properties(lifescope_core PROPERTIES
  EXPORT_NAME core
  OUTPUT_NAME lifescope
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}  # beside its worker
  VERSION ${LIFESCOPE_LIBRARY_VERSION}.${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  SOVERSION ${LIFESCOPE_LIBRARY_VERSION})
target_compile_features(lifescope_core PUBLIC cxx_std_20)
target_include_directories(lifescope_core PUBLIC
  $<BUILD_INTERFACE:${root}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Nothing in it calls BLAS, so the linker would leave that out.
target_link_libraries(lifescope_core PRIVATE
  $<LINK_LIBRARY:WHOLE_ARCHIVE,lifescope_blas> lifescope::formats lifescope::session)
add_dependencies(lifescope_core lifescope-worker)
lifescope_strict_warnings(lifescope_core)
