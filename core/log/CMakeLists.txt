find_package(spdlog REQUIRED)

lifescope_core_library(log
  log.cpp)
target_link_libraries(lifescope_log PUBLIC lifescope::system PRIVATE spdlog::spdlog)
lifescope_optimise_lightly(lifescope_log)
