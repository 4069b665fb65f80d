find_package(Boost 1.74 REQUIRED CONFIG)
find_path(CEREAL_INCLUDE_DIR cereal/cereal.hpp REQUIRED)

lifescope_core_library(worker
  channel.cpp
  connection.cpp
  process.cpp
  server.cpp)
target_include_directories(lifescope_worker SYSTEM PUBLIC ${CEREAL_INCLUDE_DIR})
target_compile_definitions(lifescope_worker PRIVATE LIFESCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lifescope_worker PUBLIC lifescope::system Threads::Threads PRIVATE Boost::headers)
