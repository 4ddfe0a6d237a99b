// Pastes, odd keys and stuck terminals, through the real program.
#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "support/check.hpp"
#include "support/processes.hpp"
#include "support/program/pty.hpp"
#include "support/program/wire.hpp"

namespace ludo::test {
namespace {

/// Space leaves four moves to choose from.
Words four_moves(const Words& more = {}) {
  return joined({"play", "--seed", "3", "--seats", "human,medium", "--speed", "instant",
                 "--position", "red=0,5,20,30 yellow=0,0,0,9 turn=red"},
                more);
}

std::size_t count_of(const std::string& text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST_CASE("a paste outside a field does nothing, in either game") {
  const Home home;
  for (const Words& command : {four_moves({"--save", "game"}),
                               Words{"empires", "--seed", "1", "--speed", "instant", "--no-explain",
                                     "--seats", "human,human", "--save", "game"}}) {
    std::filesystem::remove(home / "game");
    Pty pty(home, command);
    pty.wait_for("q quit");
    const std::string before = text_at(home / "game");
    pty.paste(" see you at 12\rok\r");
    pty.answer("Nothing here takes pasted text.", "q");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(text_at(home / "game") == before);
  }
}

TEST_CASE("a field takes a paste as one line, and Ctrl-W deletes a word") {
  const Home home;
  Pty pty(home, {});
  pty.answer("Join", "o");
  pty.wait_for("join a game");
  pty.paste("quiet\rhost name\r");
  pty.answer("quiet host name",
             "\x17"
             "42");
  pty.wait_for("quiet host 42");
}

TEST_CASE("a paste into the chat is one message, on the full screen and in plain mode") {
  const Home ada;
  const Home bo;
  Pty host(ada, on_loopback("host", {"--code", "our-code", "--seats", "human:Ada,remote,remote"}));
  host.wait_for("chat");
  Pty guest(bo, {"join", host.address(), "--code", "our-code", "--name", "Bo", "--plain"});
  guest.wait_for("Ada");
  host.type("/");
  host.paste("a\rq");
  host.type("\r");
  guest.wait_for("\"a q\"");
  guest.paste("say b\rquit");
  guest.type("\r");
  host.wait_for("b quit");
}

TEST_CASE("the keypad moves a pawn, and Ctrl-S stops nothing") {
  Home home;
  home.environment.emplace_back("TERM=tmux-256color");
  Pty pty(home, four_moves());
  pty.answer("Space roll", "\x13\x1bOM");
  pty.answer("Choose a pawn", "\x1bOr");
  pty.wait_for("moved on");
  CHECK_HAS(home.run({"replay", "--json"}).out, R"("from":20)");
}

TEST_CASE("a click hits what is under it, far to the right too") {
  Home home;
  home.environment.emplace_back("TERM=tmux-256color");
  Pty pty(home, four_moves(), {}, 520, 24);
  pty.wait_for("q quit");
  REQUIRE(pty.place_of("q quit").col > 223);
  pty.click("q quit");
  CHECK(pty.wait_for_exit() == 0);
}

TEST_CASE("a letter of another layout names the layout as the cause") {
  const Home home;
  Pty pty(home, four_moves());
  pty.answer("Space roll", "й");
  pty.answer("\"й\" is no key here. Check the keyboard layout.", " ");
  pty.wait_for("q quit");
}

TEST_CASE("in ASCII, a letter of another layout is not named as a key that exists") {
  const Home home;
  Pty pty(home, {"--ascii"});
  pty.answer("q quit", "й");
  pty.wait_for("That is no key here");
  CHECK_FALSE(pty.shows("\"?\""));
}

TEST_CASE("in plain mode, Ctrl-L shows the prompt again with what is typed") {
  const Home home;
  for (const auto& [arguments, prompt] :
       {std::pair(Words{"play", "--plain", "--position", "red=0,0,0,5 yellow=0,0,0,9 turn=red"},
                  "roll> "),
        std::pair(Words{"--plain"}, "menu> ")}) {
    Pty pty(home, arguments);
    pty.answer(std::string(prompt).substr(0, 5), "he\x0c");
    pty.wait_until([&] { return contains(pty.output(), fmt::format("he\r\n{}he", prompt)); });
    CHECK(pty.shows(std::string(prompt) + "he"));
  }
}

TEST_CASE("a host's stuck terminal holds up no guest") {
  for (const char* mode : {"--no-plain", "--plain"}) {
    const Home ada;
    const Home bo;
    Pty host(ada, on_loopback("host", {"--code", "our-code", "--rules", "kids", "--speed",
                                       "instant", "--seats", "medium,remote", mode}));
    host.wait_for("our-code");
    const std::string address = host.address();
    host.stop_output();
    Process guest(bo, {"join", address, "--code", "our-code"});
    guest.play_on();
    CHECK(guest.wait_for_exit() == 0);
    CHECK_HAS(guest.output(), " wins!");
  }
}

TEST_CASE("a server's stuck terminal holds up no table") {
  const Home server_home;
  const Home home;
  Pty server(server_home, on_loopback("serve", {}), {}, 200);
  server.wait_for("with protocol");
  const std::string address = server.address();
  server.stop_output();
  Process guest(home, {"join", address, "--open", "--rules", "kids", "--seats", "human,easy"});
  guest.play_on();
  CHECK(guest.wait_for_exit() == 0);
  CHECK_HAS(guest.output(), " wins!");
}

TEST_CASE("a line of plain mode can be edited, and no sequence gets into it") {
  const Home home;
  Pty pty(home, four_moves({"--plain"}));
  pty.answer("roll>", "no\x15ru\x1b[A\x1b[15~lex\x7fs too\x17\x13\r");
  pty.wait_for("roll> rules");
  pty.type("\x1bOM");
  pty.answer("move>", "\x04");
  CHECK(pty.wait_for_exit() == 0);
  CHECK(pty.is_restored());
  CHECK_FALSE(contains(pty.output(), "not a choice"));
}

TEST_CASE("in plain mode a held Enter plays nobody else's turn, in either game") {
  const Home home;
  const Words both{"--plain", "--speed", "fast", "--seats", "human:Ada,human:Bo", "--save", "game"};
  for (const Words& command :
       {Words{"play", "--seed", "2", "--position", "red=0,0,0,5 yellow=0,0,0,5 turn=red"},
        Words{"empires", "--seed", "1", "--no-explain"}}) {
    std::filesystem::remove(home / "game");
    Pty pty(home, joined(command, both));
    pty.wait_for(">");
    pty.wait_until([&] {
      pty.type(std::string(30, '\r'));
      return contains(pty.output(), "Too quick.");
    });
    pty.type("quit\r");
    CHECK(pty.wait_for_exit() == 0);
    const std::string save = text_at(home / "game");
    CHECK(count_of(save, R"("colour":")") > 0);
    CHECK(count_of(save, R"("colour":")") ==
          std::max(count_of(save, R"("colour":"red")"), count_of(save, R"("colour":"yellow")")));
  }
}

TEST_CASE("a paste on a person's seat is their name, even if it begins with a command's letter") {
  const Home home;
  Pty pty(home, four_moves());
  pty.answer("Space roll", "s");
  pty.wait_for("person");
  pty.paste("quinn\rs");
  pty.answer("quinn s", "\r");
}

TEST_CASE("in plain mode a paste is no commands, even before the first prompt") {
  const Home home;
  Pty pty(home, {"play", "--plain", "--seats", "human,easy", "--seed", "3", "--speed", "fast"});
  pty.wait_for("This is Ludo");
  pty.paste("hello\rquit\r");
  pty.answer("roll> hello quit", "\r");
  pty.wait_for("is not a choice");
}

}  // namespace
}  // namespace ludo::test
