#include "grid/input_decoder.hpp"

#include <array>

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "base/text/text.hpp"
#include "support/check.hpp"

namespace ludo::test {
namespace {

using namespace std::chrono_literals;

std::string key_text(Key key) {
  constexpr std::array names{"up",        "down", "left", "right", "back_tab", "page_up",
                             "page_down", "home", "end",  "erase", "wheel_up", "wheel_down"};
  if (key >= Key::up)
    return fmt::format("<{}>", names.at(static_cast<std::size_t>(key) - 0x110000));
  return key == Key::escape ? "<esc>" : to_utf8(static_cast<char32_t>(key));
}

struct Keyboard {
  InputDecoder decoder;
  InputDecoder::Time now;

  std::string send(std::string_view bytes, std::chrono::milliseconds later = 1ms) {
    std::string text;
    for (const TerminalInput& input : decoder.feed(bytes, now += later)) {
      std::visit(Overloaded{
                     [&](Key key) { text += key_text(key); },
                     [&](Point place) { text += fmt::format("<{},{}>", place.x, place.y); },
                     [&](const Paste& paste) {
                       text += "{";
                       for (const char32_t character : paste.text) text += to_utf8(character);
                       text += "}";
                     },
                 },
                 input);
    }
    return text;
  }
};

/// Whole, and cut in two at every place.
void check_decodes(std::string_view bytes, const std::string& wanted) {
  INFO(printable(bytes));
  for (std::size_t cut = 0; cut < bytes.size(); ++cut) {
    Keyboard keyboard;
    std::string text = keyboard.send(bytes.substr(0, cut));
    text += keyboard.send(bytes.substr(cut), 60ms);
    CHECK(text + keyboard.send("z") == wanted + "z");
  }
}

TEST_CASE("keys are read in the forms of every common terminal") {
  check_decodes("aë李\r\b", "aë李\n\x7f");
  check_decodes("\x1b[A\x1bOB\x1b[1;5C\x1b[Z", "<up><down><right><back_tab>");
  check_decodes("\x1b[1~\x1b[7~\x1bOH\x1b[4~\x1b[F", "<home><home><home><end><end>");
  check_decodes("\x1b[3~\x1b[5~\x1b[6;2~", "<erase><page_up><page_down>");
  check_decodes("\x1b[A$", "<up>$");
}

TEST_CASE("keys and pastes are read in the terminal's own encoding, and a click is no text") {
  Keyboard latin{InputDecoder("ISO-8859-1"), {}};
  CHECK(latin.send("Zo\xeb") == "Zoë");
  CHECK(latin.send("\r\x1b[200~Jos\xe9\x1b[201~") == "\n{José}");
  CHECK(latin.send("\x1b[M \xeb!") == "<202,0>");
  Keyboard chinese{InputDecoder("GBK"), {}};
  CHECK(chinese.send("\xc0\xee\x81q\xffz") == "李乹z");
  CHECK(chinese.send("\xc0").empty());
  CHECK(chinese.send("\xee") == "李");
}

TEST_CASE("the ESC of Alt with an arrow is no key, but one before a click or a paste is") {
  CHECK(Keyboard().send("\x1b\x1b[A\x1b\x1bOB\x1b\x1b[15~") == "<up><down>");
  CHECK(Keyboard().send("\x1b\x1b[<0;3;5M") == "<esc><2,4>");
  CHECK(Keyboard().send("\x1b\x1b[200~a\x1b[201~") == "<esc>{a}");
}

TEST_CASE("the keypad gives the ordinary keys") {
  check_decodes("\x1bOr\x1bOk\x1bOm\x1bOp\x1bOy\x1bOo\x1bOM", "2+-09/\n");
}

TEST_CASE("a press of the left button is a click, in any column, and nothing else is") {
  check_decodes("\x1b[<0;300;5M\x1b[<0;300;5m", "<299,4>");
  check_decodes("\x1b[M !\x90\x1b[M#!\x90", "<0,111>");
  check_decodes("\x1b[<64;1;1M\x1b[<69;1;1M\x1b[<2;1;1M\x1b[<32;1;1M", "<wheel_up><wheel_down>");
}

TEST_CASE("no part of an unknown sequence is a key") {
  for (const char* bytes :
       {"\x1b[15~", "\x1bOP", "\x1bO2Q", "\x1b[[A", "\x1b[2$", "\x1b[I", "\x1b[?62;4c",
        "\x1b[?2004;1$y", "\x1b[113;5u", "\x1b[201~", "\x1b]11;rgb:12/34/56\a",
        "\x1bP>|xterm 1\x1b\\", "\x1b[99999999999999999999~"}) {
    check_decodes(bytes, "");
  }
  CHECK(Keyboard().send("\x1bq\x1b"
                        "1\x1bй2") == "2");
  CHECK(Keyboard().send("\xff\xe6q\x1b[1\r") == "q\n");
}

TEST_CASE("a paste is one line of text, whatever it holds") {
  check_decodes("\x1b[200~ a\r\nq\tй\x1b[A\n\x1b[201~", "{a q й [A}");
  const std::string huge = "\x1b[200~" + std::string(1'000'000, 'q') + "\x1b[201~";
  CHECK(Keyboard().send(huge).size() == Paste::most_bytes + 2);
}

TEST_CASE_FIXTURE(Keyboard, "an ESC is a key when nothing of a sequence follows it") {
  CHECK(send("\x1b\x1b") == "<esc>");
  CHECK(decoder.holds_escape());
  CHECK(send("q") == "<esc>q");
  send("\x1b");
  decoder.release_escape();
  CHECK(send("O", 200ms) == "O");
}

TEST_CASE_FIXTURE(Keyboard, "the rest of a sequence is no keys even after its ESC was given up") {
  send("\x1b");
  decoder.release_escape();
  CHECK(send("[<0;12;3M", 500ms) == "<11,2>");
  send("\x1b[<0;1");
  CHECK(send("2M", 10s).empty());
}

TEST_CASE_FIXTURE(Keyboard, "what is never finished doesn't swallow the keys for good") {
  send("\x1b[");
  CHECK(send("q", 3s) == "q");
  for (const char* alt_key : {"\x1bO", "\x1bP", "\x1b]"}) {
    send(alt_key);
    CHECK(send("q", 200ms) == "q");
  }
  send("\x1b]11;");
  CHECK(send("a", 1s).empty());
  CHECK(send("b", 1500ms) == "b");
  send("\x1b[200~one ");
  CHECK(send("after a stall", 5s).empty());
  CHECK(send("q", 3s) == "{one after a stall}q");
}

}  // namespace
}  // namespace ludo::test
