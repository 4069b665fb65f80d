find_package(Boost 1.74 REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED)

lifescope_core_library(lab
  argument_choices.cpp
  baselines.cpp
  binding.cpp
  build_log.cpp
  candidates.cpp
  cells.cpp
  check.cpp
  diagnosis.cpp
  element.cpp
  examples.cpp
  history.cpp
  inference.cpp
  lab_engine.cpp
  layout_choices.cpp
  loading.cpp
  names.cpp
  outline.cpp
  remote.cpp
  settings.cpp
  spec.cpp
  trial.cpp
  tuner.cpp
  wording.cpp)
lifescope_embed_kernels(lifescope_lab VERBATIM
  examples/1-ints examples/2-local-memory examples/3-bits examples/4-generations examples/template)
target_link_libraries(lifescope_lab
  PUBLIC lifescope::bench
  PRIVATE lifescope::formats Boost::headers nlohmann_json::nlohmann_json)
lifescope_optimise_lightly(lifescope_lab)
