find_package(Boost 1.74 REQUIRED CONFIG)

lifescope_core_library(session
  live_comparison.cpp
  replayer.cpp
  rescue.cpp
  runner.cpp
  sampler.cpp
  seek.cpp
  session.cpp
  session_edits.cpp
  session_time.cpp
  snapshots.cpp)
target_link_libraries(lifescope_session PUBLIC lifescope::history lifescope::simulation PRIVATE lifescope::log Boost::headers)
