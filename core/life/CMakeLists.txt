lifescope_core_library(life
  board.cpp
  frame.cpp
  grid.cpp
  merge.cpp
  numbers.cpp
  pattern.cpp
  pattern_algebra.cpp
  pattern_builder.cpp
  quadtree.cpp
  rule.cpp
  soup.cpp
  text.cpp
  tile.cpp
  transform.cpp)
target_link_libraries(lifescope_life PUBLIC fmt::fmt)
