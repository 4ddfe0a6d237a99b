find_program(TIC tic REQUIRED)
find_program(INFOCMP infocmp REQUIRED)

# Sets `result` to data/terminfo/NAME.ti, compiled, in the form that curses reads from $TERMINFO.
function(compile_terminfo name result)
  set(source ${PROJECT_SOURCE_DIR}/data/terminfo/${name}.ti)
  set(folder ${PROJECT_BINARY_DIR}/terminfo)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  execute_process(COMMAND ${TIC} -x -o ${folder} ${source} COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${INFOCMP} -x -0 -q -Q1 -A ${folder} ${name} OUTPUT_VARIABLE compiled
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${result} ${compiled} PARENT_SCOPE)
endfunction()
