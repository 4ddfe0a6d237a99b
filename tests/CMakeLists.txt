find_package(doctest REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

add_library(seeded_chance OBJECT support/seeded_chance.cpp)
target_include_directories(seeded_chance PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(seeded_chance PUBLIC PkgConfig::sodium)

add_library(test_main OBJECT support/main.cpp)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                                            TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_main PUBLIC doctest::doctest)

# One program for each folder, linked to little more than the layer that it tests.
function(ludo_tests folder)
  string(REPLACE / _ name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_main seeded_chance ${ARGN})
  if(LUDO_PRECOMPILE)
    target_precompile_headers(${name}_tests REUSE_FROM common_headers)
  endif()
  # From clang 22, doctest names each test by its line, so two files can't be joined.
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    set_target_properties(${name}_tests PROPERTIES UNITY_BUILD OFF)
  endif()
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

ludo_tests(rules ludo_rules ${fmt_library} nlohmann_json::nlohmann_json)
ludo_tests(base ludo_base_formats)
ludo_tests(io ludo_io)
ludo_tests(bots ludo_bots)
ludo_tests(game ludo_game)
ludo_tests(lab ludo_lab)
ludo_tests(coach ludo_coach)
ludo_tests(online ludo_online)
ludo_tests(grid ludo_grid)
ludo_tests(ui ludo_ui)
ludo_tests(empires/rules ludo_empires_rules ${fmt_library})
ludo_tests(empires/bots ludo_empires_bots)
ludo_tests(empires/game ludo_empires_game)
ludo_tests(empires/ui ludo_empires_ui)
# The linker takes the test's own copy of each inline function of the rules.
ludo_optimise(Debug O1 coach_tests)

# Every reader on its seeds; tests/fuzz/run gives the same functions to libFuzzer. The tests link
# its entry point too, so that every compiler and checker sees it.
ludo_tests(fuzz ludo_session)
if(LUDO_FUZZER)
  file(GLOB readers CONFIGURE_DEPENDS fuzz/*_readers.cpp)
  add_executable(fuzzer fuzz/fuzzer.cpp ${readers})
  target_include_directories(fuzzer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(fuzzer PRIVATE ludo_session seeded_chance -fsanitize=fuzzer)
endif()

# The program, but for its source of chance: a menu, a host and a retry take no --seed.
add_executable(seeded_ludo ../src/main.cpp)
target_link_libraries(seeded_ludo PRIVATE ludo_app seeded_chance)

# These drive it, and with it the term layer.
file(GLOB program_drivers CONFIGURE_DEPENDS support/program/*.cpp)
add_library(test_program OBJECT ${program_drivers})
target_compile_definitions(test_program PUBLIC LUDO_PROGRAM="$<TARGET_FILE:seeded_ludo>"
                                               EXAMPLE_BOT="$<TARGET_FILE:example_bot>")
target_link_libraries(test_program PUBLIC test_main ludo_online
                                          PkgConfig::vterm)
foreach(layer session app)
  ludo_tests(${layer} test_program)
  add_dependencies(${layer}_tests seeded_ludo example_bot)
endforeach()
target_link_libraries(session_tests PRIVATE ludo_session)

add_executable(example_moves ../docs/examples/library/moves.cpp)
target_link_libraries(example_moves PRIVATE ludo::rules)

add_executable(example_bot ../docs/examples/bot.cpp)
target_link_libraries(example_bot PRIVATE nlohmann_json::nlohmann_json)

# The longest goes first, so that no core waits for it at the end.
set_tests_properties(session PROPERTIES COST 100)

add_test(NAME chance COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/app/chance_test.sh $<TARGET_FILE:ludo>
                             $<TARGET_FILE:seeded_ludo>)
add_test(NAME translation COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/app/translation_test.sh
                                  $<TARGET_FILE:ludo> ${PROJECT_SOURCE_DIR})
add_test(NAME language COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/app/language_test.sh $<TARGET_FILE:ludo>)
add_test(NAME manual COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/app/manual_test.sh $<TARGET_FILE:ludo>
                             ${PROJECT_SOURCE_DIR})
add_test(NAME catalogues COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/app/catalogues_test.sh
                                 ${PROJECT_SOURCE_DIR})
add_test(NAME run_script COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/app/run_script_test.sh
                                 ${PROJECT_SOURCE_DIR})

# Not tests: they print figures, and the bench preset builds them optimised.
add_custom_target(benches)
add_library(bench_support OBJECT EXCLUDE_FROM_ALL support/program/process.cpp
            support/program/program.cpp support/program/pty.cpp)
target_include_directories(bench_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(bench_support PRIVATE LUDO_PROGRAM="$<TARGET_FILE:ludo>")
target_link_libraries(bench_support PUBLIC ludo_online PkgConfig::vterm)
foreach(name load saves terminal)
  add_executable(${name}_bench EXCLUDE_FROM_ALL bench/${name}_bench.cpp)
  add_dependencies(benches ${name}_bench)
  target_link_libraries(${name}_bench PRIVATE bench_support)
  add_dependencies(${name}_bench ludo)
endforeach()
add_dependencies(benches empires_trainer)
foreach(name chances coach empires expert house_rules ladder solver)
  add_executable(${name}_bench EXCLUDE_FROM_ALL bench/${name}_bench.cpp)
  add_dependencies(benches ${name}_bench)
  target_include_directories(${name}_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name}_bench PRIVATE ludo_coach ludo_empires_game ludo_lab)
endforeach()
