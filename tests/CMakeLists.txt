find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_program(OCLGRIND oclgrind)

# The code under test is optimised in full; doing so for the tests too would only slow the build.
add_compile_options($<$<CONFIG:Release>:-O1>)
# A test that passed over an engine's refusal could pass without having run.
add_compile_options(-Werror=unused-result)

add_library(test_support STATIC
  support/boards.cpp
  support/golly.cpp
  support/rules.cpp
  support/shell.cpp)
lifescope_compile_by_folder(test_support)
# The C++ runtime comes first, or GoogleTest's calls to it pull in whichever unit has a copy.
target_link_libraries(test_support PUBLIC stdc++ lifescope::devices lifescope::formats lifescope::session GTest::gmock rapidcheck)

add_dependencies(test_support lifescope-worker)
add_library(test_main STATIC support/main.cpp)
target_link_libraries(test_main PUBLIC test_support)

# One program for each folder, and one CTest test for each program: a process for each case would
# spend most of its time starting OpenCL.
function(lifescope_test folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  list(TRANSFORM arg_SOURCES PREPEND ${folder}/)
  add_executable(${folder}_tests ${arg_SOURCES})
  lifescope_compile_by_folder(${folder}_tests)
  target_link_libraries(${folder}_tests PRIVATE ${arg_LINK})
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

lifescope_test(life LINK test_main
  SOURCES grid_test.cpp merge_test.cpp numbers_test.cpp pattern_test.cpp transform_test.cpp)
lifescope_test(rules LINK test_main SOURCES rule_file_test.cpp rule_test.cpp)
lifescope_test(formats LINK test_main
  SOURCES dialects_test.cpp files_test.cpp front_stage_test.cpp macrocell_test.cpp older_formats_test.cpp
    recovery_test.cpp rle_test.cpp rule_folders_test.cpp samples_test.cpp states_test.cpp viewer_commands_test.cpp)
target_compile_definitions(formats_tests PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/formats/samples")
lifescope_test(opencl LINK test_main
  SOURCES opencl_test.cpp program_test.cpp short_name_test.cpp)
add_executable(obedient_worker worker/obedient_worker.cpp)
target_link_libraries(obedient_worker PRIVATE lifescope::worker)
lifescope_test(worker LINK test_main SOURCES worker_test.cpp)
target_compile_definitions(worker_tests PRIVATE OBEDIENT_WORKER="$<TARGET_FILE:obedient_worker>")
add_dependencies(worker_tests obedient_worker)

find_package(TBB REQUIRED)
lifescope_test(engines LINK test_main lifescope::device_worker TBB::tbb
  SOURCES compiled_rule_test.cpp conformance_test.cpp device_test.cpp gathering_test.cpp hashlife_test.cpp
    kernel_test.cpp machine_logic_test.cpp roaming_test.cpp sparse_test.cpp variants.cpp)
lifescope_test(golly LINK test_main
  SOURCES collection_test.cpp families_test.cpp golly5_test.cpp soups_test.cpp)
target_compile_definitions(golly_tests PRIVATE SOUPS_IN_GOLLY5="${CMAKE_CURRENT_SOURCE_DIR}/golly/soups_in_golly5.txt")
lifescope_test(editing LINK test_main
  SOURCES figure_test.cpp operations_test.cpp turning_test.cpp)
lifescope_test(library LINK test_main lifescope::library
  SOURCES classics_test.cpp)
lifescope_test(simulation LINK test_main SOURCES engine_selector_test.cpp)
lifescope_test(session LINK test_main
  SOURCES editing_test.cpp engines_test.cpp live_comparison_test.cpp model_test.cpp runner_test.cpp snapshots_test.cpp
    timeline_test.cpp)
lifescope_test(analysis LINK test_main lifescope::analysis lifescope::library
  SOURCES identity_test.cpp settling_test.cpp)
lifescope_test(search LINK test_main lifescope::search
  SOURCES census_test.cpp command_test.cpp device_test.cpp)
target_compile_definitions(search_tests PRIVATE SEARCHES="${CMAKE_CURRENT_SOURCE_DIR}/search/apgsearch"
  SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/formats/samples" MANUAL_PAGE="${PROJECT_SOURCE_DIR}/docs/search.md"
  CLI_PROGRAM="$<TARGET_FILE:lifescope-cli>")
add_dependencies(search_tests lifescope-cli)
lifescope_test(script LINK test_main lifescope::script nlohmann_json::nlohmann_json
  SOURCES command_test.cpp golly_test.cpp limits_test.cpp own_test.cpp)
target_compile_definitions(script_tests PRIVATE IN_GOLLY="${CMAKE_CURRENT_SOURCE_DIR}/script/golly"
  EXAMPLES="${PROJECT_SOURCE_DIR}/resources/scripts" CLI_PROGRAM="$<TARGET_FILE:lifescope-cli>")
add_dependencies(script_tests lifescope-cli)
lifescope_test(api LINK test_main Lifescope::core
  SOURCES world_test.cpp)
# So that clang-tidy sees it. The tests in install/ run it.
add_library(example OBJECT ${PROJECT_SOURCE_DIR}/docs/example/example.cpp)
target_link_libraries(example PRIVATE Lifescope::core)
lifescope_test(blas LINK test_main lifescope::blas
  SOURCES errors_test.cpp routines_test.cpp)
add_dependencies(blas_tests lifescope-cli)
# PoCL builds CLBlast's kernels several times as fast if it need not optimise them.
set_tests_properties(blas PROPERTIES ENVIRONMENT POCL_EXTRA_BUILD_FLAGS=-cl-opt-disable)
add_executable(device_benchmark benchmarks/device_benchmark.cpp)
target_link_libraries(device_benchmark PRIVATE test_support)
add_executable(timeline_benchmark benchmarks/timeline_benchmark.cpp)
target_link_libraries(timeline_benchmark PRIVATE test_support)
add_executable(blas_overhead benchmarks/blas_overhead.cpp)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET openblas clblast)
target_link_libraries(blas_overhead PRIVATE lifescope::bench lifescope::blas PkgConfig::libraries)
if(LIFESCOPE_CUBLAS)
  find_package(CUDAToolkit REQUIRED)
  target_compile_definitions(blas_overhead PRIVATE LIFESCOPE_CUBLAS)
  target_link_libraries(blas_overhead PRIVATE CUDA::cublas CUDA::cudart)
endif()
lifescope_test(bench LINK test_main nlohmann_json::nlohmann_json lifescope::bench lifescope::blas
  SOURCES life_benchmark_test.cpp plan_test.cpp report_test.cpp)
target_compile_definitions(bench_tests PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/formats/samples")
add_dependencies(bench_tests lifescope-cli)
lifescope_test(cli LINK test_main lifescope::bench nlohmann_json::nlohmann_json
  SOURCES cli_test.cpp keeping_test.cpp release_test.cpp)
target_compile_definitions(cli_tests PRIVATE SOURCE="${PROJECT_SOURCE_DIR}" CLI_PROGRAM="$<TARGET_FILE:lifescope-cli>")
add_dependencies(cli_tests lifescope-cli)

lifescope_test(lab LINK test_main lifescope::lab
  SOURCES inference_test.cpp spec_test.cpp trial_test.cpp tuner_test.cpp)
target_compile_definitions(lab_tests PRIVATE CONVENTIONS="${CMAKE_CURRENT_SOURCE_DIR}/lab/conventions")
target_compile_definitions(lab_tests PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/formats/samples")
add_dependencies(lab_tests lifescope-cli)

add_library(fake_driver MODULE drivers/fake_driver.cpp)
target_include_directories(fake_driver SYSTEM PRIVATE ${CLHPP_INCLUDE_DIR})
target_link_libraries(fake_driver PRIVATE ${CMAKE_DL_LIBS})
add_library(with_drivers INTERFACE)
target_compile_definitions(with_drivers INTERFACE
  FAKE_DRIVER="$<TARGET_FILE:fake_driver>" CLI_PROGRAM="$<TARGET_FILE:lifescope-cli>")
add_dependencies(with_drivers fake_driver lifescope-cli)

lifescope_test(devices LINK test_main with_drivers
  SOURCES drivers_test.cpp remedies_test.cpp report_test.cpp)
target_compile_definitions(devices_tests PRIVATE
  SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/formats/samples" CL_HEADER="${CLHPP_INCLUDE_DIR}/CL/cl.h")

if(LIFESCOPE_WINDOW)
  find_package(Qt6 REQUIRED COMPONENTS Svg Test)
  add_library(window_support STATIC window/main.cpp window/window_test.cpp)
  lifescope_compile_by_folder(window_support)
  target_link_libraries(window_support PUBLIC test_support lifescope_window Qt6::Test)
  lifescope_test(window LINK window_support with_drivers Lifescope::core Qt6::Svg
    SOURCES board_test.cpp camera_test.cpp compare_test.cpp controls_test.cpp devices_test.cpp
      faults_test.cpp files_test.cpp front_ends_test.cpp inspector_test.cpp keeping_test.cpp keys_test.cpp
      lab_test.cpp library_test.cpp looks_test.cpp manual_test.cpp pace_test.cpp panels_test.cpp reopening_test.cpp rules_test.cpp
      scripts_test.cpp search_test.cpp selection_test.cpp tabs_test.cpp time_test.cpp tools_test.cpp translation_test.cpp workspaces_test.cpp)
  target_compile_definitions(window_tests PRIVATE
    SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/formats/samples" TRANSLATIONS="${CMAKE_CURRENT_BINARY_DIR}")
  target_compile_definitions(window_tests PRIVATE KEYS_PAGE="${PROJECT_SOURCE_DIR}/docs/keys.md")

  # Made from the texts that a translator would be given, so one that is missing there stays plain.
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  find_program(LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
  find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
  add_custom_command(OUTPUT lifescope_eo.qm
    COMMAND ${CMAKE_COMMAND} -E rm -f lifescope_eo.ts
    COMMAND ${LUPDATE} -silent -target-language eo -I ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app
      -ts lifescope_eo.ts
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/window/pseudo_translate.py lifescope_eo.ts
    COMMAND ${LRELEASE} -silent lifescope_eo.ts
    DEPENDS lifescope_window window/pseudo_translate.py)
  add_custom_target(pseudo_translation DEPENDS lifescope_eo.qm)
  add_dependencies(window_tests pseudo_translation)
  add_executable(monkey_tests window/monkey.cpp window/monkey_test.cpp)
  target_link_libraries(monkey_tests PRIVATE window_support)
  lifescope_compile_by_folder(monkey_tests)
  add_dependencies(monkey_tests lifescope-cli)
  add_test(NAME monkey COMMAND monkey_tests)
  # Freed memory is overwritten, since no sanitizer sees a use of it inside Qt.
  set_tests_properties(monkey PROPERTIES
    ENVIRONMENT "MALLOC_PERTURB_=165;GLIBC_TUNABLES=glibc.malloc.tcache_count=0")
  lifescope_test(drivers LINK window_support with_drivers
    SOURCES failure_test.cpp)
  add_test(NAME window_at_scale_2 COMMAND window_tests --gtest_filter=BoardTest.*:SelectionTest.*:LooksTest.*:FirstWindowTest.*)
  set_tests_properties(window_at_scale_2 PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=2)

  add_test(NAME window_at_scale_1.5 COMMAND window_tests --gtest_filter=LooksTest.*Glider*:FirstWindowTest.*)
  set_tests_properties(window_at_scale_1.5 PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)

  add_executable(window_benchmark benchmarks/window/comparing.cpp benchmarks/window/drawing.cpp benchmarks/window/frames.cpp
    benchmarks/window/main.cpp benchmarks/window/start.cpp)
  lifescope_compile_by_folder(window_benchmark)
  target_link_libraries(window_benchmark PRIVATE lifescope_window)
endif()

# Oclgrind reports a fault and carries on, and each report names the kernel or the call. It cannot run
# some of the LLVM intrinsics that optimising and inlining make. It also reports
# CL_DEVICE_NOT_FOUND, which is only the answer to asking for custom devices.
if(OCLGRIND)
  add_test(NAME oclgrind COMMAND ${OCLGRIND} --data-races --check-api
    --build-options "-cl-opt-disable -Dalways_inline=noinline"
    $<TARGET_FILE:engines_tests> --gtest_filter=*EveryKernel*)
else()
  add_test(NAME oclgrind COMMAND ${CMAKE_COMMAND} -E echo "Oclgrind is not installed")
endif()
set_tests_properties(oclgrind PROPERTIES
  SKIP_REGULAR_EXPRESSION "^Oclgrind is not installed"
  ENVIRONMENT "LIFESCOPE_TEST_DRIVER=unproven;LIFESCOPE_DRIVER_TIMEOUT=300"
  FAIL_REGULAR_EXPRESSION "Kernel:;Error: +CL_([^D]|DEVICE_NOT_AVAILABLE);FAILED; 0 tests")

# CTest would learn only from a first run to start the long ones first.
set_tests_properties(engines oclgrind golly PROPERTIES COST 100)
# With a cold cache, PoCL builds some hundreds of programs for it.
set_tests_properties(engines PROPERTIES TIMEOUT 3600)

add_library(fuzz_targets STATIC fuzz/messages.cpp fuzz/targets.cpp)
target_link_libraries(fuzz_targets PUBLIC lifescope::formats lifescope::lab lifescope::script lifescope::search)
lifescope_test(fuzz LINK test_main fuzz_targets SOURCES inputs_test.cpp)
target_compile_definitions(fuzz_tests PRIVATE INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/inputs")
# Always compiled, so that it cannot go stale.
add_library(fuzz_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(LIFESCOPE_FUZZER)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_entry -fsanitize=fuzzer)
  foreach(name text life rules board formats devices bench lab script search)
    target_compile_options(lifescope_${name} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  target_compile_options(fuzz_targets PRIVATE -fsanitize=fuzzer-no-link)
endif()

if(LIFESCOPE_INSTALL)
  foreach(name installed fetched)
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install/${name}.sh
      ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} "${CMAKE_CXX_COMPILER_LAUNCHER}")
  endforeach()
endif()
