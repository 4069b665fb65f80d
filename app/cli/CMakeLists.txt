find_package(nlohmann_json REQUIRED)

add_executable(lifescope-cli
  bench_command.cpp
  devices_command.cpp
  discovery.cpp
  identify_command.cpp
  input.cpp
  kernel_command.cpp
  main.cpp
  output.cpp
  run_command.cpp
  script_command.cpp
  search_command.cpp
  summary.cpp
  terminal.cpp
  tune_command.cpp)
lifescope_compile_by_folder(lifescope-cli)
target_compile_definitions(lifescope-cli PRIVATE LIFESCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lifescope-cli PRIVATE
  lifescope::analysis lifescope::bench lifescope::formats lifescope::lab lifescope::log lifescope::script lifescope::search lifescope::session
  CLI11::CLI11 nlohmann_json::nlohmann_json)
lifescope_strict_warnings(lifescope-cli)

add_library(lifescope-blas-module MODULE blas_module.cpp)
set_target_properties(lifescope-blas-module PROPERTIES
  PREFIX "" OUTPUT_NAME lifescope-blas LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_link_libraries(lifescope-blas-module PRIVATE lifescope::bench)
lifescope_strict_warnings(lifescope-blas-module)

add_executable(lifescope-blas blas_worker.cpp)
target_compile_definitions(lifescope-blas PRIVATE BLAS_MODULE="$<TARGET_FILE_NAME:lifescope-blas-module>")
target_link_libraries(lifescope-blas PRIVATE lifescope::system)
target_link_options(lifescope-blas PRIVATE LINKER:--as-needed)
add_dependencies(lifescope-blas lifescope-blas-module)
lifescope_strict_warnings(lifescope-blas)
add_dependencies(lifescope-cli lifescope-blas lifescope-worker)
lifescope_optimise_lightly(lifescope-cli)
