lifescope_core_library(drivers
  device.cpp
  driver.cpp
  driver_worker.cpp
  findings.cpp
  inventory.cpp
  remedies.cpp)
target_compile_definitions(lifescope_drivers PRIVATE LIFESCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lifescope_drivers PUBLIC lifescope::opencl lifescope::worker PRIVATE lifescope::log)
lifescope_optimise_lightly(lifescope_drivers)
