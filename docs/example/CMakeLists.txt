cmake_minimum_required(VERSION 3.25)
project(Example LANGUAGES CXX)

set(LIFESCOPE_URL "" CACHE STRING "Build Lifescope from this git repository, not the installed one")
if(LIFESCOPE_URL)
  include(FetchContent)
  FetchContent_Declare(Lifescope GIT_REPOSITORY ${LIFESCOPE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Lifescope)
else()
  find_package(Lifescope 1.0 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE Lifescope::core)
