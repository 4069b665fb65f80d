lifescope_core_library(analysis
  apgcode.cpp
  cells.cpp
  cycle.cpp
  identity.cpp
  names.cpp
  objects.cpp
  settling.cpp)
target_link_libraries(lifescope_analysis PUBLIC lifescope::session PRIVATE lifescope::formats lifescope::library)
