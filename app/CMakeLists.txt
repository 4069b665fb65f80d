find_package(CLI11 REQUIRED)

add_subdirectory(cli)
if(NOT LIFESCOPE_WINDOW)
  return()
endif()

find_package(Qt6 6.4 QUIET COMPONENTS Widgets Charts Svg)
if(NOT Qt6_FOUND)
  message(WARNING "Qt 6.4 with Widgets, Charts and Svg was not found: building lifescope-cli alone")
  return()
endif()

# All of the window but main(), so that tests can drive it.
add_library(lifescope_window STATIC
  board/board_painter.cpp
  board/board_view.cpp
  board/camera.cpp
  board/pencil_tool.cpp
  board/picture_export.cpp
  compare/step_time_chart.cpp
  compare/step_time_panel.cpp
  devices/device_model.cpp
  devices/device_panel.cpp
  document/document.cpp
  document/tasks.cpp
  document/welcome.cpp
  shell/actions.cpp
  shell/engine_control.cpp
  shell/file_commands.cpp
  shell/grid_dialog.cpp
  shell/main_window.cpp
  shell/memory_dialog.cpp
  shell/notes_dialog.cpp
  shell/notice_bar.cpp
  shell/rule_control.cpp
  shell/soup_dialog.cpp
  shell/speed_control.cpp
  shell/status_bar.cpp
  style/form_dialog.cpp
  style/icons.cpp
  style/theme.cpp)
set_target_properties(lifescope_window PROPERTIES AUTOMOC ON)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(lifescope_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
target_include_directories(lifescope_window PUBLIC .)
target_compile_definitions(lifescope_window PUBLIC QT_NO_KEYWORDS LIFESCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lifescope_window
  PUBLIC lifescope::formats lifescope::simulation Qt6::Widgets Qt6::Charts
  PRIVATE Qt6::Svg)
lifescope_strict_warnings(lifescope_window)

add_executable(lifescope main.cpp)
target_link_libraries(lifescope PRIVATE lifescope_window CLI11::CLI11)
lifescope_strict_warnings(lifescope)
