lifescope_core_library(rules
  conditions.cpp
  hensel.cpp
  names.cpp
  rule.cpp
  scanner.cpp
  table_reader.cpp
  table_writer.cpp
  circuits/circuit.cpp
  circuits/compiled_rule.cpp
  circuits/rule_circuits.cpp
  circuits/synthesis.cpp
  circuits/wide_counting.cpp
  families/generations.cpp
  families/history.cpp
  families/larger_than_life.cpp
  families/two_state.cpp)
target_link_libraries(lifescope_rules PUBLIC lifescope::life)
