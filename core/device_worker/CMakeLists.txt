include(CheckLinkerFlag)

lifescope_core_library(device_worker
  block_stepper.cpp
  ceilings.cpp
  device_service.cpp
  kernel_service.cpp
  lookup_stepper.cpp
  paced_kernel.cpp
  patch_stepper.cpp
  profiler.cpp
  programs.cpp
  resident_stepper.cpp
  seam_filler.cpp
  sleeping_stepper.cpp
  sliced_stepper.cpp
  soup_service.cpp
  store_service.cpp
  stores.cpp
  strip_stepper.cpp
  tile_kernels.cpp
  user_cells.cpp
  user_kernel.cpp
  wide_stepper.cpp)
lifescope_embed_kernels(lifescope_device_worker ceilings rim)
target_link_libraries(lifescope_device_worker PUBLIC lifescope::engines)

# A driver may bring its own copy of any library, which one that is already loaded would hide. So
# this program loads none but the C library and the ICD loader.
add_executable(lifescope-worker main.cpp fmt_runtime.cpp)
set_source_files_properties(fmt_runtime.cpp PROPERTIES COMPILE_OPTIONS -fno-inline)
target_link_libraries(lifescope-worker PRIVATE lifescope::device_worker)
set(self_contained -static-libstdc++ -static-libgcc LINKER:--as-needed,--exclude-libs,ALL)
check_linker_flag(CXX "${self_contained}" LIFESCOPE_LINKS_RUNTIME_STATICALLY)
if(LIFESCOPE_LINKS_RUNTIME_STATICALLY)
  target_link_options(lifescope-worker PRIVATE ${self_contained})
endif()
lifescope_strict_warnings(lifescope-worker)
