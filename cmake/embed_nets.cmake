# Writes OUTPUT, a source file that holds every net in FOLDER. As string literals they compile at
# once and on any system; arrays would take many seconds, and .incbin needs one object format.
file(GLOB paths ${FOLDER}/*.net)
file(WRITE ${OUTPUT} "#include \"bots/net/shipped.hpp\"

std::span<const ludo::ShippedFile> ludo::shipped_files() {
  static constexpr ShippedFile files[]{
")
foreach(path IN LISTS paths)
  cmake_path(GET path STEM name)
  file(SIZE ${path} size)
  file(READ ${path} digits HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" escaped ${digits})
  file(APPEND ${OUTPUT} "      {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(APPEND ${OUTPUT} "  };
  return files;
}
")
