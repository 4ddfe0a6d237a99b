// Whole flows through the menus, on the real program.
#include <unistd.h>

#include "support/check.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

Words two_pawns_each(const char* seats) {
  return {"play",
          "--seed",
          "2",
          "--speed",
          "instant",
          "--rules",
          "kids",
          "--seats",
          seats,
          "--position",
          "red=5,20 yellow=8,49 turn=red"};
}

TEST_CASE("a family goes from the menu through a game to a rematch, and starts again with Enter") {
  const Home home;
  {
    Pty pty(home, {"--speed", "instant"});
    pty.answer("New game", "\r");
    pty.answer("Start the game", "jZoë\r");
    pty.click("Short game");
    pty.answer("●  Short game", "s");
    pty.play_to_the_end();
    pty.answer("Wins today: ", "\r r");
    pty.wait_for("round 1 ");
    pty.answer("Wins today: ", "q");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.is_restored());
  }
  const std::string games = home.run({"games"}).out;
  CHECK_HAS(games, "Finished in");
  CHECK_HAS(games, "Unfinished after");

  Pty pty(home, {"--speed", "instant"});
  pty.answer("Continue", "r");
  pty.answer("2 saved games", "j\r");
  pty.answer("replay: roll 0", "m");
  pty.answer("Enter watch", "\x1b");
  pty.click("Statistics");
  pty.answer("1 finished game, 1 unfinished", "\r");
  pty.answer("New game", "n");
  pty.wait_for("Wins today: ");
  pty.answer("●  Short game", "\r");
  pty.wait_for("mobile rules, short game");
  pty.wait_for("Zoë (you)");
}

TEST_CASE("a first new game has the rules of the locale's country, unless the settings name some") {
  for (const auto& [variable, rules] : {std::pair("LANG=de_AT.UTF-8", "german"),
                                        {"LC_ADDRESS=da_DK", "danish"},
                                        {"LANG=hi_IN.UTF-8", "indian"},
                                        {"LC_ADDRESS=ca_ES", "parchis"},
                                        {"LANG=en_US.UTF-8", "parcheesi"},
                                        {"LANG=en_NG", "nigerian"},
                                        {"LC_MESSAGES=en_BR@euro", "brazilian"},
                                        {"LANG=en_GB.UTF-8", "mobile"}}) {
    Home home;
    home.environment.emplace_back(variable);
    CHECK_HAS(home.run({"--plain"}, "new\n").out, std::string("for these: ") + rules + " rules.");
    home.run({"settings", "rules=classic"});
    CHECK_HAS(home.run({"--plain"}, "new\n").out, "for these: classic rules.");
  }
  CHECK_HAS(Home().run({"play"}).out, "classic rules.\nA person plays Red.\nThe medium bot");
}

TEST_CASE("the menu's help teaches the rules that a new game would offer") {
  Home home;
  home.environment.emplace_back("LC_ADDRESS=es_ES");
  Pty pty(home, {});
  pty.answer("New game", "? ");
  pty.wait_for("a ring of 68 squares");
  CHECK_HAS(home.run({"--plain"}, "help\n").out, "68 squares");
}

TEST_CASE("a short game is called one under any rules, and in the records") {
  const Home home;
  home.write("ours.toml", "pawns = 2\nplay_on = true\n");
  CHECK_HAS(home.run({"play", "--rules", "ours.toml"}).out, "rules from ours, short game.");
  CHECK_HAS(home.run({"play", "--rules", "kids"}).out, "kids rules.");
  home.run({"play", "--rules", "parchis", "--set", "pawns=2", "--seats", "easy,easy"});
  for (const char* command : {"games", "stats"})
    CHECK_HAS(home.run({command}).out, "parchis, short game");
  CHECK_HAS(home.run({"stats", "--json"}).out, "parchis pawns=2");
}

TEST_CASE("plain mode remembers people, and has the short game, the head start and the score") {
  const Home home;
  const std::string enters(3000, '\n');
  home.run({"play", "--rules", "kids", "--seats", "human:Ada,human:Bo"}, enters);
  const std::string out =
      home.run({"--plain"}, "new\nmobile\nshort\nhead bo=2\nbo,ada,fox\n" + enters).out;
  for (const char* part :
       {"need only their names: ", "mobile rules, short game", "Bo plays Red.",
        "Bo has a head start of 2 pawns.", "Bo has 1 on square 2", "Wins today: "})
    CHECK_HAS(out, part);
  CHECK_HAS(home.run({"stats"}).out, "head starts");
  CHECK_HAS(home.run({"games"}).out, "Bo had a head start.");
  CHECK_HAS(home.run({"play", "--head-start", "red=5"}).err, "--head-start: ");
}

TEST_CASE("clicks roll the die and move a pawn, in either of xterm's ways to report them") {
  for (const char* type : {"TERM=xterm-256color", "TERM=screen-256color"}) {
    Home home;
    home.environment.emplace_back(type);
    Pty pty(home, two_pawns_each("human:Ada,easy"));
    pty.wait_for("Space roll");
    pty.click(" ?  ");
    pty.wait_for("Choose a pawn");
    pty.click("▐2▌");
    pty.wait_for("Ada     3    moved on");
    pty.click("q quit");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.is_restored());
    CHECK_HAS(home.run({"replay", "--json"}).out, R"("roll":3,"from":5)");
  }
}

TEST_CASE("a seat goes to a person and to a bot in mid-game, and the records say so") {
  const Home home;
  {
    Pty pty(home, two_pawns_each("human:Ada,random"));
    pty.answer("Space roll", " ");
    pty.answer("Choose a pawn", "sjBo\rs");
    pty.answer("Bo takes over Yellow.", "2");
    pty.answer("Bo's turn: take the keys", "q");
    CHECK(pty.wait_for_exit() == 0);
  }
  Pty pty(home, {"--speed", "instant"});
  pty.answer("Ada and Bo", "\r");
  pty.answer("Bo's turn", "s\x1bOC\x1bOCk\x1bOD\x1bODs");
  pty.answer("r rematch", "q");
  CHECK(pty.wait_for_exit() == 0);
  const std::string record = home.run({"export"}).out;
  CHECK_HAS(record, "Bo takes over Yellow.\n\nRound 1\n  Ada rolls 3");
  CHECK_HAS(record, "bot takes over Red.");
}

TEST_CASE("settings and named rules from the menu are there at the next start") {
  const Home home;
  Pty pty(home, {});
  pty.answer("New game", "s");
  pty.answer("Theme", "\r\r");
  pty.click("Esc done");
  pty.answer("New game", "nhj\x1bODsa/b\r");
  pty.answer("a name for rules can't have", "\x15Gran's way\r");
  pty.answer("Saved as", "q");
  CHECK(pty.wait_for_exit() == 0);
  CHECK_HAS(home.run({"settings"}).out, "theme = \"colour-blind\"");
  CHECK_HAS(home.run({"rules", "gran's WAY"}).out, "races 3 pawns");
  CHECK(home.run({"settings", "rules=Gran's way"}).status == 0);
  CHECK_HAS(home.run({"play"}).out, "rules from Gran's way");
  Pty later(home, {});
  later.answer("New game", "n");
  later.wait_for("◂ Gran's way");
}

TEST_CASE("the menu offers a copy of a game that another program holds") {
  const Home home;
  Pty holder(home, two_pawns_each("human:Ada,easy"));
  holder.wait_for("Space roll");
  Pty pty(home, {});
  pty.answer("Continue", "\r");
  pty.answer("Another ludo has this game", "\r");
  pty.wait_for("Play goes on in a copy");
}

TEST_CASE("the menu reviews a saved game, and says so if its last line is torn") {
  const Home home;
  home.run({"play", "--seats", "easy,easy", "--rules", "kids", "--save", "g"});
  home.write("g", contents_of(home / "g") + "{\"type\":");
  Pty pty(home, {});
  pty.answer("New game", "v");
  pty.answer("Enter review", "\r");
  pty.answer("chances to win", "\x1b");
  pty.answer("Enter review", "\x1b");
  pty.answer("New game", "r");
  pty.answer("Enter watch", "\r");
  pty.wait_for("last line is torn");
}

TEST_CASE("a screen that was covered when the window changed comes back at the new size") {
  const Home home;
  Pty larger(home, {}, {}, 110, 32);
  larger.wait_for("New game");
  larger.settle();
  Pty pty(home, {});
  pty.answer("New game", "?");
  pty.wait_for("Esc back");
  pty.resize(110, 32);
  pty.wait_until([&] { return pty.shows("Esc back") && pty.place_of("Esc back").row > 23; });
  pty.type("\x1b");
  pty.answer("New game", "\x1b[H");
  pty.wait_until([&] { return pty.screen() == larger.screen(); });
}

TEST_CASE("the window goes to 20x6, 1x1, 500x200 and back during an animation") {
  const Home home;
  const Words arguments = two_pawns_each("human:Ada,human:Bo");
  Pty calm(home, arguments);
  calm.answer("Space roll", " ");
  calm.answer("Choose a pawn", "1");
  calm.answer("Bo's turn", "-");
  calm.wait_for("fast speed");
  calm.settle();

  Pty pty(home, arguments);
  pty.answer("Space roll", " ");
  pty.answer("Choose a pawn", "-1");
  // A window that is too small takes no keys, and the signal can overtake them.
  pty.wait_until([&] { return !pty.shows("Choose a pawn"); });
  pty.resize(20, 6);
  pty.wait_for("40x18");
  pty.resize(1, 1);
  pty.settle();
  pty.resize(500, 200);
  pty.wait_for("q quit");
  pty.resize(80, 24);
  pty.wait_until([&] { return pty.screen() == calm.screen(); });
}

TEST_CASE("a game is playable and aligned on each kind of terminal") {
  for (const char* variable : {"TERM=vt100", "TERM=linux", "TERM=xterm", "TERM=screen-256color",
                               "TERM=tmux-256color", "LANG=C", "COLORTERM=truecolor"}) {
    INFO(variable);
    Home home;
    home.environment.emplace_back(variable);
    Pty pty(home, two_pawns_each("human:李小龍,easy"));
    // Insert, which not all of them list, and Down as it is sent outside keypad mode.
    pty.answer("Space roll", " \x1b[2~\x1b[B");
    pty.wait_for("Your pawn will be 49 squares from home.");
    CHECK(pty.place_of("Choose a pawn").col == 59);
    CHECK(pty.place_of("(you)").col == 60);
  }
}

TEST_CASE("in plain mode at a terminal, an Enter that comes before its prompt answers nothing") {
  const Home home;
  Words arguments = two_pawns_each("human:Ada,easy");
  arguments.insert(arguments.end(), {"--plain", "--speed", "slow", "--position",
                                     "red=5,20 yellow=8,49 turn=yellow"});
  Pty pty(home, arguments);
  pty.type("\r\r\rquit\r");
  CHECK(pty.wait_for_exit() == 0);
  CHECK_HAS(pty.output(), "roll> quit\r\n");
  CHECK_FALSE(contains(pty.output(), "move>"));
}

TEST_CASE("in plain mode, an Enter while the bots move is the one person's next roll") {
  const Home home;
  Words arguments = two_pawns_each("human:Ada,easy");
  arguments.insert(arguments.end(), {"--plain", "--speed", "slow"});
  Pty pty(home, arguments);
  pty.answer("roll>", "\r");
  pty.answer("move>", "2\r\r");
  pty.wait_for("Ada has a 5 to play.");
}

}  // namespace
}  // namespace ludo::test
