#include "base/files/file.hpp"
#include "base/text/encoding.hpp"
#include "base/text/line_buffer.hpp"
#include "support/check.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

using namespace std::string_literals;

TEST_CASE("text reads the same from any editor") {
  CHECK(decode_text("\xEF\xBB\xBFé\r\nb\rc\n").value() == "é\nb\nc\n");
  CHECK(decode_text("\xFF\xFE\xE9\0\r\0\n\0"s).value() == "é\n");
  CHECK(decode_text("\xFE\xFF\0\xE9\0\n"s).value() == "é\n");
  CHECK(decode_text("\xE9\n").value() == "é\n");
  CHECK_FALSE(decode_text("\x7F"
                          "ELF\0\0"s)
                  .has_value());
}

TEST_CASE("a file is refused past its limit, even one with no end") {
  const TempFolder folder;
  CHECK(read_file(folder.write("a", std::string(megabyte, 'x')), megabyte).has_value());
  CHECK_HAS(read_file(folder.write("b", std::string(megabyte + 1, 'x')), megabyte).error().message,
            "larger than 1 MB");
  CHECK_HAS(read_file("/dev/zero", megabyte).error().message, "larger than 1 MB");
  CHECK_HAS(read_file(folder.path(), megabyte).error().message, "can't be read");
}

TEST_CASE("lines are the same however their bytes arrive") {
  const std::string input = "one\r\n\r\ntwo\rthree\nfour";
  for (std::size_t piece = 1; piece <= input.size(); ++piece) {
    LineBuffer buffer;
    std::vector<std::string> lines;
    for (std::size_t start = 0; !buffer.exhausted(); start += piece) {
      buffer.feed(input.substr(std::min(start, input.size()), piece));
      while (const auto line = buffer.take_line().value()) lines.push_back(*line);
    }
    CHECK(lines == std::vector<std::string>{"one", "", "two", "three", "four"});
    CHECK(buffer.line_number() == 5);
  }
}

TEST_CASE("a line over 64 KB is refused before its end arrives") {
  LineBuffer buffer;
  buffer.feed(std::string(64 * kilobyte, 'x'));
  CHECK(buffer.take_line().has_value());
  buffer.feed("x");
  CHECK_HAS(buffer.take_line().error().message, "longer than 64 KB");
}

}  // namespace
}  // namespace ludo::test
