find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

lifescope_core_library(engines
  catalogue.cpp
  memory_budget.cpp
  spot_check.cpp
  cpu/block_stepper.cpp
  cpu/circuit_logic.cpp
  cpu/counting_logic.cpp
  cpu/cpu_backend.cpp
  cpu/dense_store.cpp
  cpu/logic.cpp
  cpu/lookup_logic.cpp
  cpu/machine_logic.cpp
  cpu/machine_loop.cpp
  cpu/routine.cpp
  cpu/sparse_store.cpp
  cpu/tile_step.cpp
  cpu/vector_program.cpp
  cpu/wide_rows.cpp
  cpu/wide_stepper.cpp
  hashlife/conversion.cpp
  hashlife/evolver.cpp
  hashlife/fine_leaves.cpp
  hashlife/hashlife_engine.cpp
  hashlife/node_store.cpp
  hashlife/readout.cpp
  hashlife/shared_jump.cpp
  hashlife/square_steps.cpp
  opencl/opencl_backend.cpp
  opencl/parameters.cpp
  opencl/calibration.cpp
  opencl/planning.cpp
  opencl/proof.cpp
  opencl/proven_plans.cpp
  opencl/remote_stores.cpp
  opencl/rule_source.cpp
  packed/dense_field.cpp
  packed/dense_layout.cpp
  packed/field.cpp
  packed/gathering_engine.cpp
  packed/ghosts.cpp
  packed/packed_engine.cpp
  packed/roaming_field.cpp
  packed/sparse_field.cpp
  packed/tile_set.cpp
  reference/reference_engine.cpp)
# Highway includes each of these again for each instruction set.
set_source_files_properties(cpu/circuit_logic.cpp cpu/counting_logic.cpp cpu/lookup_logic.cpp
  cpu/routine.cpp cpu/tile_step.cpp cpu/wide_rows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Their private names are those of the steps of a program.
set_source_files_properties(cpu/machine_loop.cpp cpu/vector_program.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
lifescope_embed_kernels(lifescope_engines
  awake_tiles bands cells common dense_cpu dense_gpu dense_lookup draw feed lookup patches pipeline resident seams sliced sparse_cpu
  sparse_gpu sparse_lookup strip survey tile_job weave wide)
target_include_directories(lifescope_engines SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(lifescope_engines
  PUBLIC lifescope::board lifescope::drivers
  PRIVATE lifescope::log hwy::hwy TBB::tbb)
# Debian's AsmJit cannot be linked into a shared library. Xbyak is only headers.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64" AND NOT WIN32)
  find_path(XBYAK_INCLUDE_DIR xbyak/xbyak.h REQUIRED)
  target_include_directories(lifescope_engines SYSTEM PRIVATE ${XBYAK_INCLUDE_DIR})
endif()
