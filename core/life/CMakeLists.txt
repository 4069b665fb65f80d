lifescope_core_library(life
  frame.cpp
  grid.cpp
  numbers.cpp
  pattern.cpp
  pattern_algebra.cpp
  pattern_builder.cpp
  pattern_size.cpp
  quadtree.cpp
  soup.cpp
  tile.cpp
  transform.cpp)
target_link_libraries(lifescope_life PUBLIC lifescope::text fmt::fmt)
