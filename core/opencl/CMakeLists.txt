find_package(OpenCL REQUIRED)
find_path(CLHPP_INCLUDE_DIR CL/opencl.hpp HINTS ${OpenCL_INCLUDE_DIRS} REQUIRED)

lifescope_core_library(opencl
  binary_cache.cpp
  device.cpp
  error.cpp
  facts.cpp
  inventory.cpp
  kernel.cpp
  program.cpp
  queue.cpp
  sealed_binary.cpp
  short_name.cpp
  work_size.cpp)
target_include_directories(lifescope_opencl SYSTEM PUBLIC ${CLHPP_INCLUDE_DIR})
target_compile_definitions(lifescope_opencl PUBLIC
  CL_HPP_ENABLE_EXCEPTIONS
  CL_HPP_MINIMUM_OPENCL_VERSION=120
  CL_HPP_TARGET_OPENCL_VERSION=120
  CL_TARGET_OPENCL_VERSION=120)
target_link_libraries(lifescope_opencl PUBLIC lifescope::system OpenCL::OpenCL Threads::Threads)
# A unit is linked whole, and the programs use these without loading OpenCL.
set_source_files_properties(facts.cpp sealed_binary.cpp short_name.cpp work_size.cpp PROPERTIES UNITY_GROUP without_driver)
