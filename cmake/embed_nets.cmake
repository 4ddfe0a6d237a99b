# Adds a source file to the target that holds every net in the folder. The assembler takes them in,
# since as literals they would take many seconds. `.data` is a section of every object format.
function(embed_nets target folder)
  file(GLOB paths CONFIGURE_DEPENDS ${folder}/*.net)
  foreach(path IN LISTS paths)
    cmake_path(GET path STEM name)
    string(MAKE_C_IDENTIFIER "ludo_net_${name}" label)
    # On aarch64, the linker would give all local labels one address.
    string(APPEND globals ".globl ${label}, ${label}_size\n")
    # The sizes stand together, or reading them would bring part of every net into memory.
    string(APPEND sizes "${label}_size: .long ${label}_end - ${label}\n")
    string(APPEND contents "${label}: .incbin \"${path}\"\n${label}_end:\n")
    string(APPEND labels "extern const char ${label}[] __asm__(\"${label}\");\n"
                         "extern const unsigned ${label}_size __asm__(\"${label}_size\");\n")
    string(APPEND files "      {\"${name}\", {${label}, ${label}_size}},\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "bots/net/shipped.hpp"

__asm__(R"nets(.data
@globals@.balign 4
@sizes@@contents@.text)nets");
@labels@
std::span<const ludo::ShippedFile> ludo::shipped_files() {
  static const ShippedFile files[]{
@files@  };
  return files;
}
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}"
                              SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                              COMPILE_OPTIONS "-fno-lto;-Wno-overlength-strings")
endfunction()
