cmake_minimum_required(VERSION 3.25)
project(moves CXX)

find_package(ludo REQUIRED)
add_executable(moves moves.cpp)
target_link_libraries(moves PRIVATE ludo::rules)
