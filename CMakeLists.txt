cmake_minimum_required(VERSION 3.25)
project(ludo VERSION 1.0.0 DESCRIPTION "Ludo in the terminal" LANGUAGES CXX)

option(LUDO_TESTS "Build the tests" OFF)
option(LUDO_PRECOMPILE "Compile the headers that all layers use only once" OFF)
option(LUDO_STATIC "Link every library but the C library statically, for the tarball" OFF)
option(LUDO_HEADER_ONLY "Compile fmt and toml++ in, in place of linking them" ${LUDO_STATIC})
option(LUDO_FUZZER "With the tests, build a libFuzzer program; it needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules, and a scan for them would read every file twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# A fused multiply-add rounds differently, and a seed must give the same game on every processor.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 raises these falsely, for copying an empty std::optional and for joining strings.
  add_compile_options(-Wno-maybe-uninitialized -Wno-restrict)
  if(LUDO_PRECOMPILE)
    # And these inside std::string, once its header is precompiled and fully optimised.
    add_compile_options("$<$<CONFIG:Release>:-Wno-array-bounds;-Wno-stringop-overflow>")
  endif()
else()
  # Clang raises it for a call inside libstdc++ 12's stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()

include(GNUInstallDirs)
include(cmake/libraries.cmake)

file(GLOB ludo_languages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data/translations
     data/translations/*.po)
list(TRANSFORM ludo_languages REPLACE "\\.po$" "")

add_subdirectory(src)
add_subdirectory(data)

if(LUDO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
