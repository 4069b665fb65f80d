find_package(nlohmann_json REQUIRED)

lifescope_core_library(bench
  life_benchmark.cpp
  report.cpp)
target_link_libraries(lifescope_bench PUBLIC lifescope::devices lifescope::engines PRIVATE nlohmann_json::nlohmann_json)
