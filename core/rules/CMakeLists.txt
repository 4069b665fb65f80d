lifescope_core_library(rules
  circuits/circuit.cpp
  circuits/compiled_rule.cpp
  circuits/rule_circuits.cpp
  circuits/synthesis.cpp
  circuits/wide_counting.cpp
  hensel.cpp
  names.cpp
  rule.cpp
  rule_explanation.cpp
  rule_parser.cpp
  rule_text.cpp
  scanner.cpp
  wide_rule_parser.cpp)
target_link_libraries(lifescope_rules PUBLIC lifescope::life)
