find_package(ICU REQUIRED COMPONENTS uc)

lifescope_core_library(text
  text.cpp)
# Only its macros are used, so that lifescope-worker need not load it.
target_include_directories(lifescope_text SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
