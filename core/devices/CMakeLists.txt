find_package(nlohmann_json REQUIRED)

lifescope_core_library(devices
  drivers.cpp
  probe.cpp
  property_table.cpp
  queries.cpp
  records.cpp
  report_json.cpp
  rows.cpp
  self_test.cpp
  spelling.cpp
  survey.cpp
  tables.cpp)
lifescope_embed_kernels(lifescope_devices self_test)
target_link_libraries(lifescope_devices
  PUBLIC lifescope::engines lifescope::system
  PRIVATE lifescope::formats nlohmann_json::nlohmann_json)
