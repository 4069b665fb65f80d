lifescope_core_library(simulation
  course.cpp
  editor.cpp
  engine_selector.cpp
  history.cpp
  journey.cpp
  live_board.cpp
  population_log.cpp
  replay.cpp
  rescue.cpp
  runner.cpp
  runner_thread.cpp
  sampler.cpp
  simulation.cpp
  spot_checker.cpp
  timeline.cpp)
target_link_libraries(lifescope_simulation PUBLIC lifescope::editing lifescope::engines Threads::Threads)
