find_package(nlohmann_json REQUIRED)

add_executable(lifescope-cli
  bench_command.cpp
  devices_command.cpp
  discovery.cpp
  identify_command.cpp
  input.cpp
  kernel_command.cpp
  main.cpp
  run_command.cpp
  terminal.cpp
  tune_command.cpp)
target_include_directories(lifescope-cli PRIVATE ..)
target_compile_definitions(lifescope-cli PRIVATE LIFESCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lifescope-cli PRIVATE
  lifescope::analysis lifescope::bench lifescope::formats lifescope::lab lifescope::simulation
  CLI11::CLI11 nlohmann_json::nlohmann_json)
lifescope_strict_warnings(lifescope-cli)

add_executable(lifescope-blas blas_worker.cpp)
target_link_libraries(lifescope-blas PRIVATE lifescope::bench)
lifescope_strict_warnings(lifescope-blas)
add_dependencies(lifescope-cli lifescope-blas lifescope-worker)
