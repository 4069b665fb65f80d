find_package(PkgConfig REQUIRED)
pkg_check_modules(openblas REQUIRED IMPORTED_TARGET openblas)

lifescope_core_library(blas
  blas.cpp
  openblas_backend.cpp)
target_link_libraries(lifescope_blas PUBLIC lifescope::opencl PRIVATE PkgConfig::openblas)

if(LIFESCOPE_CLBLAST)
  pkg_check_modules(clblast REQUIRED IMPORTED_TARGET clblast)
  target_sources(lifescope_blas PRIVATE block_mover.cpp clblast_backend.cpp)
  lifescope_compile_by_folder(lifescope_blas)
  lifescope_embed_kernels(lifescope_blas blocks)
  target_link_libraries(lifescope_blas PRIVATE PkgConfig::clblast)
else()
  target_sources(lifescope_blas PRIVATE without_clblast.cpp)
endif()

# Apart, so that CI can compile it without every program coming to need CUDA.
find_package(CUDAToolkit QUIET)
if(CUDAToolkit_FOUND AND TARGET CUDA::cublas AND (LIFESCOPE_CUBLAS OR LIFESCOPE_STRICT))
  add_library(lifescope_cublas OBJECT cublas_backend.cpp)
  target_link_libraries(lifescope_cublas PRIVATE lifescope::opencl CUDA::cublas CUDA::cudart)
  set_target_properties(lifescope_cublas PROPERTIES POSITION_INDEPENDENT_CODE ON)
  lifescope_strict_warnings(lifescope_cublas)
endif()
if(NOT LIFESCOPE_CUBLAS)
  target_sources(lifescope_blas PRIVATE without_cublas.cpp)
elseif(TARGET lifescope_cublas)
  target_sources(lifescope_blas PRIVATE $<TARGET_OBJECTS:lifescope_cublas>)
  target_link_libraries(lifescope_blas PRIVATE CUDA::cublas CUDA::cudart)
else()
  message(FATAL_ERROR "LIFESCOPE_CUBLAS is on, but no CUDA toolkit with cuBLAS was found")
endif()
