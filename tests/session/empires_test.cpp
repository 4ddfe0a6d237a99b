// Empires through the real program.
#include <filesystem>

#include <nlohmann/json.hpp>
#include <unistd.h>

#include "support/check.hpp"
#include "support/program/process.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

const Words plain_empires{"empires", "--plain", "--speed", "instant"};

Words plain_empires_with(const Words& more) {
  Words words = plain_empires;
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

TEST_CASE("Empires opens from the menu, explains itself, and goes on after a quit") {
  const Home home;
  {
    Pty pty(home, {"--speed", "instant"});
    pty.answer("Empires", "e");
    pty.answer("Start the game", "j\rZoë\rs");
    pty.answer("Four ways to win", "\r");
    pty.answer("Each city does one thing", "\r");
    pty.answer("Enter choose", "0");
    pty.answer("One die is rolled", "m");
    pty.answer("Zoë, Green, Yellow and Blue, in", "\x1b");
    pty.answer("New game", "e");
    pty.answer("Zoë, Green, Yellow and Blue, in", "\r");
    pty.answer("round 1 · Movement", "q");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.is_restored());
    CHECK_HAS(pty.output(), "ludo empires --resume");
  }
  CHECK_HAS(home.run(plain_empires_with({"--resume"})).out, "Zoë: Makes wares");
  CHECK_HAS(home.run({"games"}).out, "\n  Empires, unfinished in round 1: Zoë");
}

TEST_CASE("m and Enter lead back to the same game of Empires, though others are newer") {
  const Home home;
  home.run(plain_empires_with({"--seats", "human:Ada,medium", "--save", "old"}));
  home.run(plain_empires_with({"--seats", "human:Bo,medium"}));
  home.run({"play", "--seats", "human:Cy,easy"});
  Pty pty(home, {"empires", "--resume", "old", "--no-explain", "--speed", "instant"});
  pty.answer("Enter choose", "m");
  pty.answer("Start the game", "\r");
  pty.wait_for("Enter choose");  // and so no lesson
  pty.answer("Ada's turn", "q");
  CHECK(pty.wait_for_exit() == 0);
}

TEST_CASE("m and Enter lead back to a game of Empires whose save something has replaced") {
  const Home home;
  Pty pty(home, {"empires", "--seats", "human:Ada,medium", "--no-explain", "--save", "g"});
  pty.wait_for("Enter choose");
  home.write("g", "a shopping list\n");
  pty.type("m");
  pty.answer("Start the game", "c");
  pty.wait_for("Ada's turn");
  CHECK(contents_of(home / "g") == "a shopping list\n");
}

TEST_CASE("the mouse plays Empires, and a kill loses nothing") {
  const Home home;
  Pty pty(home, {"empires", "--seed", "4", "--civilisations", "inca", "--no-explain", "--speed",
                 "instant", "--save", "g"});
  pty.wait_for("Market");
  pty.click("Market");
  pty.wait_for("Market: +1 trade");
  pty.click("Market");
  pty.wait_for("Builds Market.");
  CHECK_HAS(home.run(plain_empires_with({"--resume", "g"})).err, "another");
  pty.send_signal(SIGKILL);
  pty.wait_for_exit();
  CHECK_HAS(home.run(plain_empires_with({"--resume", "g"}), "undo\n").out, "d: Market");
}

TEST_CASE("the menu of Empires offers a copy of a game that is held, and keeps the chosen speed") {
  const Home home;
  Pty holder(home, {"empires", "--no-explain"});
  holder.wait_for("Enter choose");
  Pty pty(home, {"empires", "--speed", "instant"});
  pty.answer("Continue", "\r");
  pty.answer("Another ludo has this game", "\r");
  pty.answer("Play goes on in a copy", "-m");
  pty.answer("Start the game", "\x1b");
  pty.answer("New game", "e");
  pty.answer("Continue", "\r");
  pty.wait_for("fast");
}

TEST_CASE("a plain game of Empires goes to its end, and is the same if it is broken off") {
  const Home home;
  const Words whole{"--seats", "human,medium,random", "--seed", "5", "--save", "whole"};
  const Finished played = home.run(plain_empires_with(whole), std::string(2000, '\n'));
  CHECK(played.status == 0);
  CHECK_HAS(played.out, "wins");
  home.run(plain_empires_with({"--seats", "human,medium,random", "--seed", "5", "--save", "parts"}),
           std::string(31, '\n'));
  CHECK(contents_of(home / "parts") != contents_of(home / "whole"));
  home.run(plain_empires_with({"--resume"}), std::string(2000, '\n'));
  CHECK(contents_of(home / "parts") == contents_of(home / "whole"));
  CHECK_HAS(home.run(plain_empires_with({"--resume", "whole"}), "undo\n").out, "to choose.");
}

TEST_CASE("while the bots of Empires play in plain mode, Enter answers nothing and a word waits") {
  const Home home;
  Pty pty(home, {"empires", "--plain", "--speed", "slow", "--seats", "medium,human:Ada"});
  pty.type("\r\rwho\r\r\rquit\r");
  CHECK(pty.wait_for_exit() == 0);
  CHECK_HAS(pty.output(), "> who\r\n");
  CHECK_FALSE(contains(pty.output(), "Ada: Makes"));
}

TEST_CASE("the plain menu starts and continues Empires") {
  const Home home;
  const Words menu{"--plain", "--speed", "instant"};
  CHECK_HAS(home.run(menu, "empires\nhuman:Ada,expert\nhuman:Ada,hard\n0\n").out, "Ada: Makes");
  CHECK_HAS(home.run(menu, "empires\ncontinue\n").out, "The game goes on from round 1.");
  CHECK_HAS(home.run(menu, "empires\ncivilisations china\nhuman:Bo,hard\n").out, "Bo, China: ");
}

TEST_CASE("a new game of either kind that could not be shown is not left as unfinished") {
  for (const char* command : {"play", "empires"}) {
    const Home home;
    const Finished run =
        home.run({command, "--seats", "human,medium"}, "", [] { close(STDOUT_FILENO); });
    CHECK(run.status == 1);
    CHECK_HAS(home.run({command, "--resume"}).err, "no unfinished game");
  }
}

TEST_CASE("a bad argument or file for Empires is named, and nothing is saved") {
  const Home home;
  home.write("broken", "{\"format\":\"ludo-empires\"\n{}\n");
  const std::vector<std::pair<Words, std::string>> cases{
      {{"empires", "--seats", "human,meduim"}, "did you mean \"medium\"?"},
      {{"empires", "--seats", "human"}, "--seats"},
      {{"empires", "--seed", "x"}, "--seed"},
      {{"empires", "--civilisations", "roam"}, "--civilisations: unknown civilisation"},
      {{"empires", "replay"}, "no game has been saved yet"},
      {{"empires", "replay", "broken"}, "broken:1:"},
      {{"empires", "--copy"}, "--resume"},
      {{"empires", "--resume"}, "no unfinished game"},
      {{"empires", "--resume", "broken"}, "broken:1:"},
      {{"empires", "--resume", "broken", "--seed", "1"}, "the save has them"},
      {{"empires", "--save", "broken"}, "broken"},
      {{"empires", "arean"}, "did you mean \"arena\"?"},
      {{"empires", "--seed", "1", "arena"}, "go after"},
      {{"empires", "arena", "--seats", "human,medium"}, "bots alone"},
      {{"empires", "arena", "--seats", "easy,medium"}, "unknown seat"},
      {{"empires", "arena", "--games", "0"}, "--games"}};
  for (const auto& [words, cause] : cases) {
    const Finished run = home.run(words);
    CHECK(run.status == 2);
    CHECK_HAS(run.err, cause);
  }
  CHECK(!std::filesystem::exists(home / ".local/share/ludo/empires"));
}

TEST_CASE("the arena of Empires counts every game under one victory, as text and as JSON") {
  const Home home;
  Words words{"empires", "arena", "--seats", "medium,random", "--games", "4", "--seed", "1"};
  CHECK_HAS(home.run(words).out, "Rounds in the median game: ");
  words.emplace_back("--json");
  const auto results = nlohmann::json::parse(home.run(words).out);
  int games = 0;
  for (const char* key : {"culture", "technology", "economy", "military", "none"})
    games += results.at("victories").at(key).get<int>();
  CHECK(games == 4);
  CHECK(results.at("median_rounds") > 5);
  CHECK(results.at("seats").at(0).at("wins") == 4);
}

TEST_CASE("a game of Empires is in the replays and the statistics, beside Ludo's") {
  const Home home;
  home.run({"play", "--plain", "--speed", "instant", "--seats", "easy,easy"});
  home.run(plain_empires_with({"--seats", "human:Ada,random", "--civilisations", "rome", "--seed",
                               "1", "--save", "g"}),
           std::string(2000, '\n'));
  CHECK_HAS(home.run({"empires", "replay", "--plain"}).out, "Ada: Founds ");
  CHECK(home.run({"replay", "g", "--plain"}).out == home.run({"empires", "replay", "--plain"}).out);
  CHECK_HAS(home.run({"stats"}).out, "Empires: 1 finished game");
  const auto statistics = nlohmann::json::parse(home.run({"stats", "--json"}).out);
  CHECK(statistics.at("games") == 1);
  CHECK(statistics.at("empires").at("players").at(0).at("name") == "Ada");
  CHECK(statistics.at("empires").at("civilisations").at("rome").at("games") == 1);

  Pty pty(home, {});
  pty.answer("Replays", "r");
  pty.answer("Empires", "\r");
  pty.answer("replay: turn 0 of", "l");
  pty.answer("replay: turn 1 of", "\x1b");
  pty.answer("Empires, finished in round", "q");
  CHECK(pty.wait_for_exit() == 0);
}

TEST_CASE("a replay reads its file once, so a game of Empires may come through a pipe") {
  const Home home;
  home.run(plain_empires_with({"--seats", "human:Ada,medium", "--save", "g"}), "\n");
  Process replay(home, {"replay", "/dev/stdin"}, contents_of(home / "g"));
  replay.end_input();
  CHECK(replay.wait_for_exit() == 0);
  CHECK(replay.output() == home.run({"replay", "g"}).out);
}

TEST_CASE("the shells complete the commands and the seats of Empires") {
  const Home home;
  CHECK_HAS(home.run({"__complete", "emp"}).out, "empires\t");
  CHECK(lines_of(home.run({"__complete", "empires", "a"}).out).size() == 1);
  CHECK_HAS(home.run({"__complete", "empires", "arena", "--g"}).out, "--games");
  CHECK_HAS(home.run({"__complete", "empires", "arena", "--seats", "hard,ra"}).out, "hard,raider");
  CHECK_HAS(home.run({"__complete", "empires", "--civilisations", "rome,ba"}).out, "rome,babylon");
  CHECK(home.run({"__complete", "empires", "--seats", "ex"}).out == "");
}

}  // namespace
}  // namespace ludo::test
