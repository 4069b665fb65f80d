cmake_minimum_required(VERSION 3.25)
project(Lifescope VERSION 1.0.0 LANGUAGES CXX)

option(LIFESCOPE_WINDOW "Build the window, which needs Qt 6" ON)
option(LIFESCOPE_TESTS "Build the tests" OFF)
option(LIFESCOPE_STRICT "Turn on strict warnings, as errors, for core/ and app/" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(app)
if(LIFESCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
