include("${CMAKE_CURRENT_LIST_DIR}/ludo-targets.cmake")
