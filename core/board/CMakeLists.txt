lifescope_core_library(board
  board.cpp
  merge.cpp
  states.cpp)
target_link_libraries(lifescope_board PUBLIC lifescope::rules)
