#include "base/files/binary_file.hpp"

#include "support/check.hpp"

namespace ludo::test {
namespace {

constexpr BinaryFormat note_kind{"ludo-note", 2, 100};

std::string refusal_of(std::string_view bytes) {
  const auto body = unpack_binary(note_kind, bytes);
  return body ? "accepted" : body.error().message;
}

TEST_CASE("a binary file gives back its body, and says what it is in its first line") {
  const std::string body("any\0bytes\n", 10);
  CHECK(unpack_binary(note_kind, pack_binary(note_kind, 2, body)).value().body == body);
  CHECK(unpack_binary(note_kind, pack_binary(note_kind, 1, body)).value().version == 1);
  CHECK(pack_binary(note_kind, 2, body).starts_with("ludo-note 2\n"));
}

TEST_CASE("every changed byte and every cut is noticed") {
  const std::string whole = pack_binary(note_kind, 2, "some weights");
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] = static_cast<char>(changed[at] ^ 2);
    CHECK_FALSE(unpack_binary(note_kind, changed).has_value());
    CHECK_FALSE(unpack_binary(note_kind, whole.substr(0, at)).has_value());
  }
  CHECK_HAS(refusal_of(whole + "\n"), "checksum is wrong");
}

TEST_CASE("a file of another kind, version or size is told apart from a damaged one") {
  CHECK(refusal_of("") == "the file is empty");
  CHECK(refusal_of(pack_binary({"ludo-net", 2, 100}, 2, "x")) == "this is not a ludo-note file");
  CHECK_HAS(refusal_of(pack_binary({"ludo-note", 3, 100}, 3, "x")),
            "newer ludo: its format is version 3");
  CHECK_HAS(refusal_of(pack_binary(note_kind, 2, std::string(101, 'x'))), "doesn't hold what");
}

TEST_CASE("a reader knows when it has read too much or too little") {
  std::string bytes = "first\n";
  put_number(bytes, 0x0201, 2);
  CHECK(bytes == "first\n\1\2");
  ByteReader reader(bytes);
  CHECK(reader.line() == "first");
  CHECK_FALSE(reader.fits());
  CHECK(reader.number(2) == 0x0201);
  CHECK(reader.fits());
  CHECK(reader.number(1) == 0);
  CHECK_FALSE(reader.fits());
}

}  // namespace
}  // namespace ludo::test
