lifescope_core_library(simulation
  contest.cpp
  editor.cpp
  history.cpp
  live_board.cpp
  runner.cpp
  runner_thread.cpp
  sampler.cpp
  simulation.cpp)
target_link_libraries(lifescope_simulation PUBLIC lifescope::editing lifescope::engines Threads::Threads)
