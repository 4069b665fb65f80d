lifescope_core_library(simulation
  engine_selector.cpp
  simulation.cpp
  spot_checker.cpp
  warm_up.cpp)
target_link_libraries(lifescope_simulation PUBLIC lifescope::engines PRIVATE lifescope::log)
