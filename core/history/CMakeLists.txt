lifescope_core_library(history
  change_log.cpp
  checkpoints.cpp
  population_log.cpp
  timeline.cpp
  undo_history.cpp)
target_link_libraries(lifescope_history PUBLIC lifescope::editing Threads::Threads)
