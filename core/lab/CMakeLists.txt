lifescope_core_library(lab
  cells.cpp
  check.cpp
  examples.cpp
  lab_engine.cpp
  remote.cpp
  spec.cpp
  trial.cpp
  tuner.cpp
  wording.cpp)
lifescope_embed_kernels(lifescope_lab VERBATIM
  examples/1-ints examples/2-local-memory examples/3-bits examples/4-generations)
target_link_libraries(lifescope_lab
  PUBLIC lifescope::bench
  PRIVATE lifescope::formats)
lifescope_optimise_lightly(lifescope_lab)
