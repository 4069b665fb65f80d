find_package(nlohmann_json REQUIRED)

lifescope_core_library(devices
  extension_properties.cpp
  property_table.cpp
  queries.cpp
  records.cpp
  report_json.cpp
  rows.cpp
  self_test.cpp
  spelling.cpp
  survey.cpp
  tables.cpp)
target_link_libraries(lifescope_devices
  PUBLIC lifescope::engines
  PRIVATE lifescope::formats nlohmann_json::nlohmann_json)
lifescope_optimise_lightly(lifescope_devices)
