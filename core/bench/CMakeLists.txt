find_package(nlohmann_json REQUIRED)

lifescope_core_library(bench
  blas_benchmark.cpp
  blas_remote.cpp
  comparison.cpp
  explanation.cpp
  life_benchmark.cpp
  plan.cpp
  race.cpp
  report.cpp
  report_json.cpp
  tables.cpp)
target_compile_definitions(lifescope_bench PRIVATE LIFESCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lifescope_bench
  PUBLIC lifescope::devices lifescope::engines
  PRIVATE lifescope::blas lifescope::formats lifescope::log nlohmann_json::nlohmann_json)
# A unit is linked whole, and only lifescope-blas is to load the BLAS libraries.
set_source_files_properties(blas_benchmark.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
lifescope_optimise_lightly(lifescope_bench)
