lifescope_core_library(simulation
  contest.cpp
  runner.cpp
  runner_thread.cpp
  sampler.cpp
  simulation.cpp)
target_link_libraries(lifescope_simulation PUBLIC lifescope::engines Threads::Threads)
