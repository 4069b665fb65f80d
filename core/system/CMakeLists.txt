lifescope_core_library(system
  child.cpp
  environment.cpp
  host.cpp
  places.cpp)
file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/lifescope)
set_source_files_properties(places.cpp PROPERTIES COMPILE_DEFINITIONS LIFESCOPE_HELPERS="${helpers}")
target_link_libraries(lifescope_system PUBLIC lifescope::life PRIVATE ${CMAKE_DL_LIBS})
