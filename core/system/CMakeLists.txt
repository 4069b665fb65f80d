find_package(Boost 1.74 REQUIRED CONFIG)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# Each operating system has a folder with these files.
set(native child descriptor file_lock host invitation memory module pages places replacing
  shared_library signals streams thread_interrupter)
string(TOLOWER ${CMAKE_SYSTEM_NAME} folder)
if(NOT IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  message(FATAL_ERROR "Lifescope has not been ported to ${CMAKE_SYSTEM_NAME}. CONTRIBUTING.md says how.")
endif()
list(TRANSFORM native REPLACE .+ ${folder}/\\0.cpp)

lifescope_core_library(system
  cache_folder.cpp
  descriptor.cpp
  file_lock.cpp
  host.cpp
  places.cpp
  signals.cpp
  temporary_folder.cpp
  ${native})
# A unit is linked whole, and lifescope-blas needs this one without the C++ runtime.
set_source_files_properties(${folder}/module.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Where the helper programs are, as seen from an installed program or library.
set(helpers ${CMAKE_INSTALL_FULL_LIBEXECDIR}/lifescope)
file(RELATIVE_PATH from_programs ${CMAKE_INSTALL_FULL_BINDIR} ${helpers})
file(RELATIVE_PATH from_library ${CMAKE_INSTALL_FULL_LIBDIR} ${helpers})
target_compile_definitions(lifescope_system PRIVATE HELPERS_FROM_PROGRAMS="${from_programs}"
  HELPERS_FROM_LIBRARY="${from_library}" PROGRAM_ENDING="${CMAKE_EXECUTABLE_SUFFIX}")
target_include_directories(lifescope_system SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(lifescope_system PUBLIC lifescope::life PRIVATE ${CMAKE_DL_LIBS} Boost::headers Threads::Threads)
if(WIN32)
  target_compile_definitions(lifescope_system PUBLIC _WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
  target_link_libraries(lifescope_system PUBLIC ws2_32)
  target_sources(lifescope_system INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${CMAKE_CURRENT_SOURCE_DIR}/windows/utf8.rc>)
endif()
