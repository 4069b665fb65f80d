function(lifescope_strict_warnings target)
  if(LIFESCOPE_STRICT)
    target_compile_options(${target} PRIVATE
      -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
      -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wcast-qual
      # GCC 12 reports these, wrongly, for "literal" + std::string and for an empty std::optional.
      -Wno-restrict -Wno-maybe-uninitialized)
  endif()
endfunction()

# Compiles the sources of each folder as one unit, which reads Qt and the other large headers once
# for all of them. The private names of a folder's files must therefore differ.
function(lifescope_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LIFESCOPE_UNITY} UNITY_BUILD_MODE GROUP)
  # GCC takes the files of a unit for headers, in which a private type would be a fault.
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# For code that has no hot loop, which then compiles in about two thirds of the time.
function(lifescope_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# Makes the current folder of core/ a library. It may include only the folders that it links, which
# .ci/layers.py checks.
function(lifescope_core_library name)
  add_library(lifescope_${name} STATIC ${ARGN})
  add_library(lifescope::${name} ALIAS lifescope_${name})
  target_include_directories(lifescope_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  lifescope_compile_by_folder(lifescope_${name})
  target_compile_features(lifescope_${name} PUBLIC cxx_std_20)
  set_target_properties(lifescope_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  lifescope_strict_warnings(lifescope_${name})
endfunction()

# Makes each kernels/NAME.cl available to the target as a string literal: #include "NAME.cl.inc".
# A compiler's messages then name the file, unless VERBATIM is given.
function(lifescope_embed_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg VERBATIM "" "")
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  foreach(name ${arg_UNPARSED_ARGUMENTS})
    set(path ${PROJECT_SOURCE_DIR}/kernels/${name}.cl)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} source)
    if(NOT arg_VERBATIM)
      string(PREPEND source "#line 1 \"${name}.cl\"\n")
    endif()
    file(CONFIGURE OUTPUT ${folder}/${name}.cl.inc @ONLY CONTENT "R\"kernel(@source@)kernel\"\n")
  endforeach()
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
