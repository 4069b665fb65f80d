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

find_package(GIF 5.1 REQUIRED)

# All of the window but main(), so that tests can drive it.
add_library(lifescope_window STATIC
  board/ages.cpp
  board/animation_export.cpp
  board/animation_preview.cpp
  board/board_painter.cpp
  board/board_view.cpp
  board/camera.cpp
  board/cell_shapes.cpp
  board/floating_paste.cpp
  board/frame_image.cpp
  board/gif_writer.cpp
  board/icon_painter.cpp
  board/minimap.cpp
  board/navigator.cpp
  board/picture_export.cpp
  board/tools/select_tool.cpp
  board/tools/shape_tool.cpp
  board/tools/tool.cpp
  board/trails.cpp
  compare/bar_sheet.cpp
  compare/chart_export.cpp
  compare/compare_pages.cpp
  compare/compare_panel.cpp
  compare/html_report.cpp
  compare/race_page.cpp
  compare/race_track.cpp
  compare/report_commands.cpp
  compare/report_set.cpp
  compare/result_table.cpp
  compare/step_time_chart.cpp
  compare/step_time_panel.cpp
  compare/sweep_chart.cpp
  compare/why_charts.cpp
  compare/why_page.cpp
  devices/comparison_dialog.cpp
  devices/device_card.cpp
  devices/device_model.cpp
  devices/device_panel.cpp
  devices/discovery.cpp
  devices/recorded_h100.cpp
  document/clipboard.cpp
  document/document.cpp
  document/opening.cpp
  document/recovery_folder.cpp
  document/recovery_keeper.cpp
  document/rule_installing.cpp
  document/saved_tabs.cpp
  document/step_size.cpp
  document/welcome.cpp
  inspector/census_panel.cpp
  inspector/inspection.cpp
  inspector/inspector_panel.cpp
  inspector/notes_markup.cpp
  inspector/period_map.cpp
  jobs/jobs.cpp
  lab/argument_table.cpp
  lab/code_editor.cpp
  lab/draft_slot.cpp
  lab/find_bar.cpp
  lab/highlighter.cpp
  lab/kernel_file.cpp
  lab/lab_panel.cpp
  lab/lab_results.cpp
  lab/launch_dialog.cpp
  lab/result_view.cpp
  lab/roofline_page.cpp
  lab/trial_chart.cpp
  lab/version_page.cpp
  lab/version_store.cpp
  lab/wrong_map.cpp
  library/catalogue.cpp
  library/library_model.cpp
  library/library_panel.cpp
  library/pattern_delegate.cpp
  library/pattern_tree.cpp
  library/previews.cpp
  manual/manual_browser.cpp
  manual/manual_dialog.cpp
  script/console.cpp
  script/mailbox.cpp
  script/script_bar.cpp
  script/script_panel.cpp
  script/script_questions.cpp
  search/finds_model.cpp
  search/search_keeper.cpp
  search/search_panel.cpp
  search/soup_panel.cpp
  settings/rule_folders.cpp
  settings/settings.cpp
  shell/board_controls.cpp
  shell/board_menu.cpp
  shell/board_page.cpp
  shell/board_tabs.cpp
  shell/commands/edit_commands.cpp
  shell/commands/export_commands.cpp
  shell/commands/file_commands.cpp
  shell/commands/open_commands.cpp
  shell/commands/view_commands.cpp
  shell/controls/condition_grid.cpp
  shell/controls/engine_control.cpp
  shell/controls/rule_control.cpp
  shell/controls/rule_hint.cpp
  shell/controls/speed_control.cpp
  shell/controls/state_picker.cpp
  shell/controls/step_control.cpp
  shell/dialogs/animation_dialog.cpp
  shell/dialogs/colours_dialog.cpp
  shell/dialogs/fill_dialog.cpp
  shell/dialogs/go_to_dialog.cpp
  shell/dialogs/grid_dialog.cpp
  shell/dialogs/log_viewer.cpp
  shell/dialogs/memory_dialog.cpp
  shell/dialogs/notes_dialog.cpp
  shell/dialogs/rule_dialog.cpp
  shell/dialogs/soup_dialog.cpp
  shell/keys/command_palette.cpp
  shell/keys/key_bindings.cpp
  shell/keys/key_reference.cpp
  shell/links/device_link.cpp
  shell/links/inspector_link.cpp
  shell/links/lab_link.cpp
  shell/links/library_link.cpp
  shell/links/search_link.cpp
  shell/links/step_time_link.cpp
  shell/main_window.cpp
  shell/notice_bar.cpp
  shell/notice_overlay.cpp
  shell/panels.cpp
  shell/recovery_offer.cpp
  shell/reload_offer.cpp
  shell/rule_reloading.cpp
  shell/run_controls.cpp
  shell/scripts/script_commands.cpp
  shell/scripts/script_input.cpp
  shell/scripts/script_runner.cpp
  shell/scripts/script_tabs.cpp
  shell/status_bar.cpp
  shell/tab_keeper.cpp
  shell/tool_palette.cpp
  shell/workspaces.cpp
  theme/icons.cpp
  theme/state_colours.cpp
  theme/theme.cpp
  theme/viewer_themes.cpp
  theme/widget_style.cpp
  time/population_chart.cpp
  time/population_panel.cpp
  time/timeline_bar.cpp
  widgets/actions.cpp
  widgets/chart.cpp
  widgets/control_bar.cpp
  widgets/form_dialog.cpp
  widgets/keys.cpp
  widgets/questions.cpp
  widgets/roofline_chart.cpp
  widgets/time_chart.cpp
  widgets/translation.cpp)
lifescope_compile_by_folder(lifescope_window)
set_target_properties(lifescope_window PROPERTIES AUTOMOC ON)
file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
  ${PROJECT_SOURCE_DIR}/resources/reports/*.json ${PROJECT_SOURCE_DIR}/resources/scripts/*.lua)
qt_add_resources(lifescope_window resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md
  ${PROJECT_SOURCE_DIR}/docs/images/*.png ${PROJECT_SOURCE_DIR}/docs/example/*.cpp)
qt_add_resources(lifescope_window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
target_compile_definitions(lifescope_window PUBLIC QT_NO_KEYWORDS LIFESCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(lifescope_window
  PUBLIC lifescope::analysis lifescope::bench lifescope::formats lifescope::lab lifescope::library lifescope::log lifescope::script lifescope::search lifescope::session Qt6::Widgets Qt6::Charts
  PRIVATE GIF::GIF Qt6::Svg)
lifescope_strict_warnings(lifescope_window)

add_executable(lifescope main.cpp)
target_link_libraries(lifescope PRIVATE lifescope_window CLI11::CLI11)
add_dependencies(lifescope lifescope-blas lifescope-worker)
lifescope_strict_warnings(lifescope)
lifescope_optimise_lightly(lifescope)
