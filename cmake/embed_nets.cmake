# Adds a source file to the target that holds every net in the folder. The assembler takes them in,
# since as literals they would take many seconds. `.data` is a section of every object format.
function(embed_nets target folder)
  file(GLOB paths CONFIGURE_DEPENDS ${folder}/*.net)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  foreach(path IN LISTS paths)
    cmake_path(GET path STEM name)
    string(MAKE_C_IDENTIFIER "ludo_net_${name}" label)
    file(SIZE ${path} size)
    file(MD5 ${path} digest_of_net)
    string(MD5 digest "${digest}${digest_of_net}")
    # Global, since on aarch64 the linker would give all local labels one address.
    string(APPEND assembly ".globl ${label}\n${label}: .incbin \"${path}\"\n")
    string(APPEND labels "extern const char ${label}[] __asm__(\"${label}\");\n")
    string(APPEND files "      {\"${name}\", {${label}, ${size}}},\n")
  endforeach()
  # The digest is in the source, so a changed net has the source compiled again.
  set(source ${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "bots/net/shipped.hpp"

__asm__(R"nets(.data
@assembly@.text)nets");
@labels@
std::span<const ludo::ShippedFile> ludo::shipped_files() {
  static const ShippedFile files[]{
@files@  };
  return files;
}

std::string_view ludo::shipped_files_digest() {
  return "@digest@";
}
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              SKIP_PRECOMPILE_HEADERS ON
                              COMPILE_OPTIONS "-fno-lto;-Wno-overlength-strings")
endfunction()
