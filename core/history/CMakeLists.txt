lifescope_core_library(history
  checkpoints.cpp
  log.cpp
  population_log.cpp
  timeline.cpp
  undo_history.cpp)
target_link_libraries(lifescope_history PUBLIC lifescope::editing Threads::Threads)
