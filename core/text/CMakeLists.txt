lifescope_core_library(text
  text.cpp)
