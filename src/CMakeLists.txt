function(ludo_precompiled name)
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
  target_link_libraries(${name} PRIVATE tl::expected ${fmt_library} Threads::Threads
                                        nlohmann_json::nlohmann_json)
  target_precompile_headers(${name} PRIVATE <algorithm> <array> <chrono> <deque> <filesystem>
                            <functional> <map> <memory> <mutex> <optional> <ranges> <span> <string>
                            <thread> <unordered_map> <variant> <vector> <fmt/format.h>
                            <nlohmann/json.hpp> <tl/expected.hpp>)
endfunction()

if(LUDO_PRECOMPILE)
  file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
  ludo_precompiled(common_headers)
  if(CMAKE_BUILD_TYPE STREQUAL "Release")
    foreach(level Og O1)
      ludo_precompiled(headers_at_${level})
      target_compile_options(headers_at_${level} PRIVATE -${level})
    endforeach()
  endif()
endif()

# ludo_optimise(CONFIG LEVEL TARGET...) gives targets a level of their own in that kind of build.
# A header precompiled at another level is refused, or else its functions are never inlined.
function(ludo_optimise config level)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:${config}>:-${level}>)
    if(CMAKE_BUILD_TYPE STREQUAL config AND TARGET headers_at_${level})
      set_target_properties(${target} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM headers_at_${level})
    elseif(CMAKE_BUILD_TYPE STREQUAL config)
      set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()

# ludo_layer(FOLDER LINKS...) makes a library of a folder, without any layer inside it. src/ is on
# no include path: a layer's headers are reached through links that only its users are given, so an
# include against the layering won't compile.
set(inner_layers "^(base/formats|ui/kit)(/|$)")
function(ludo_layer folder)
  string(REPLACE / _ name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
  file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
  if(NOT folder MATCHES ${inner_layers})
    list(FILTER sources EXCLUDE REGEX ${inner_layers})
    list(FILTER entries EXCLUDE REGEX ${inner_layers})
  endif()
  add_library(ludo_${name} STATIC ${sources})
  set(links ${PROJECT_BINARY_DIR}/layers/${name})
  file(REMOVE_RECURSE ${links})
  file(MAKE_DIRECTORY ${links}/${folder})
  foreach(entry IN LISTS entries)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${entry} ${links}/${entry} SYMBOLIC)
  endforeach()
  target_include_directories(ludo_${name} PUBLIC $<BUILD_INTERFACE:${links}>)
  target_link_libraries(ludo_${name} ${ARGN})
  # The rules stand alone, and ncurses's flags don't fit the precompiled header.
  if(LUDO_PRECOMPILE AND NOT name MATCHES "^(rules|empires_rules|term)$")
    target_precompile_headers(ludo_${name} REUSE_FROM common_headers)
  endif()
endfunction()

# From the top down. Ninja builds in this order, so no core waits for a large one at the end.
ludo_layer(app PRIVATE ludo_session CLI11::CLI11)
ludo_layer(session PUBLIC ludo_empires_ui ludo_online ludo_term)
ludo_layer(ui PUBLIC ludo_coach ludo_ui_kit)
ludo_layer(empires/ui PUBLIC ludo_ui ludo_empires_game)
ludo_layer(empires/game PUBLIC ludo_empires_bots ludo_lab)
ludo_layer(online PUBLIC ludo_game PRIVATE PkgConfig::sodium)
ludo_layer(coach PUBLIC ludo_game)
ludo_layer(lab PUBLIC ludo_game)
ludo_layer(game PUBLIC ludo_bots ludo_io PRIVATE PkgConfig::pugixml)
ludo_layer(bots PUBLIC ludo_base_formats)
ludo_layer(base/formats PUBLIC ludo_rules ludo_base nlohmann_json::nlohmann_json
                        PRIVATE ${toml_library})
ludo_layer(empires/bots PUBLIC ludo_empires_rules ludo_base)
ludo_layer(empires/rules PUBLIC ludo_rules)
ludo_layer(ui/kit PUBLIC ludo_grid ludo_rules)
ludo_layer(term PUBLIC ludo_grid PRIVATE PkgConfig::ncursesw)
ludo_layer(grid PUBLIC ludo_base)
ludo_layer(io PUBLIC ludo_base PRIVATE asio OpenSSL::SSL)
ludo_layer(base PUBLIC tl::expected ${fmt_library} Threads::Threads
                PRIVATE Iconv::Iconv PkgConfig::sodium PkgConfig::utf8proc ZLIB::ZLIB)

# The one layer that is installed. Its public headers need only the standard library.
ludo_layer(rules PUBLIC $<BUILD_INTERFACE:tl::expected>)
target_include_directories(ludo_rules PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(ludo_rules PUBLIC cxx_std_20)
# It may go into somebody's shared library, and must be no slower for that.
set_target_properties(ludo_rules PROPERTIES EXPORT_NAME rules POSITION_INDEPENDENT_CODE ON)
target_compile_options(ludo_rules PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
add_library(ludo::rules ALIAS ludo_rules)
install(TARGETS ludo_rules EXPORT ludo INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ludo TYPE INCLUDE)

file(RELATIVE_PATH bin_to_locale ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LOCALEDIR})
target_compile_definitions(ludo_app PRIVATE LUDO_VERSION="${PROJECT_VERSION}"
                                            LUDO_LOCALE_DIR="${CMAKE_INSTALL_FULL_LOCALEDIR}"
                                            LUDO_BIN_TO_LOCALE_DIR="${bin_to_locale}")
list(JOIN ludo_languages "\",\"" languages)
target_compile_definitions(ludo_base PRIVATE LUDO_LANGUAGES="${languages}")

include(${PROJECT_SOURCE_DIR}/cmake/compile_terminfo.cmake)
compile_terminfo(ludo-direct direct_terminfo)
set_source_files_properties(term/terminal_type.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS LUDO_DIRECT_TERMINFO="${direct_terminfo}")

# These mostly wait for a person, and full optimisation adds half again to their build time.
ludo_optimise(Release O1 ludo_base_formats ludo_empires_game ludo_game ludo_io)
target_compile_options(ludo_term PRIVATE $<$<CONFIG:Release>:-O1>)
ludo_optimise(Release Og ludo_app ludo_empires_ui ludo_online ludo_session ludo_ui ludo_ui_kit)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  # Without these passes they compile an eighth faster.
  foreach(target headers_at_Og ludo_app ludo_empires_ui ludo_online ludo_session ludo_ui
                 ludo_ui_kit)
    if(TARGET ${target})
      target_compile_options(${target} PRIVATE -fno-asynchronous-unwind-tables -fno-dse
                             -fno-forward-propagate -fno-ipa-pure-const -fno-tree-fre)
    endif()
  endforeach()
endif()
# The tests play many thousands of games through these.
ludo_optimise(Debug O1 ludo_base ludo_bots ludo_coach ludo_empires_bots ludo_empires_rules ludo_grid
              ludo_lab ludo_rules)

# Vector code, in every kind of build, so that the tests run what players do.
set(vector_options -O3 -fno-sanitize=all)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT LUDO_FOR_CLANG_TIDY)
  # It would make GCC give up on the widest loop. Clang refuses the flag.
  list(APPEND vector_options -fno-loop-unroll-and-jam)
endif()
set_source_files_properties(bots/net/forward.cpp empires/bots/net/net.cpp PROPERTIES COMPILE_OPTIONS
                            "${vector_options}")
set_source_files_properties(lab/optimizer.cpp PROPERTIES COMPILE_OPTIONS
                            "${vector_options};-ffast-math;-ffp-contract=fast")
set_source_files_properties(bots/net/forward.cpp empires/bots/net/net.cpp lab/optimizer.cpp
                            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(bots/net/forward_scalar.cpp PROPERTIES COMPILE_OPTIONS
                            "-fno-tree-vectorize;-fno-tree-slp-vectorize")
# Packing a move into vectors only delays the bot that reads it.
set_source_files_properties(bots/playout.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)

include(${PROJECT_SOURCE_DIR}/cmake/embed_nets.cmake)
embed_nets(ludo_bots ${PROJECT_SOURCE_DIR}/data/nets)

# For maintainers only; see docs/contributing.md.
add_executable(empires_trainer EXCLUDE_FROM_ALL empires/trainer/learner.cpp
                               empires/trainer/self_play.cpp empires/trainer/main.cpp)
target_link_libraries(empires_trainer PRIVATE ludo_empires_bots CLI11::CLI11)
target_include_directories(empires_trainer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_source_files_properties(empires/trainer/learner.cpp PROPERTIES COMPILE_OPTIONS "-O3;-ffast-math")

add_executable(ludo main.cpp)
target_link_libraries(ludo PRIVATE ludo_app)
set_target_properties(ludo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS ludo)
