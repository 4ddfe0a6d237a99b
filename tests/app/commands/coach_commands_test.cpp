#include <nlohmann/json.hpp>

#include "bots/ladder.hpp"
#include "support/check.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

using nlohmann::json;

constexpr auto catch_or_run = "red=20,40 yellow=49,57 turn=red";

/// Ada asks for a hint, ignores it, and loses.
void play_and_lose(const Home& home) {
  const Finished played =
      home.run({"play", "--rules", "kids", "--seats", "human:Ada,medium", "--dice", "manual",
                "--position", catch_or_run, "--save", "lost.jsonl"},
               "3\n1\n5\n1\nhint\n1\n3\n");
  CHECK_HAS(played.out, "The best move comes first.");
  CHECK_HAS(played.out, "Yellow wins!");
}

TEST_CASE("ludo hint ranks the moves as text and as JSON") {
  const Home home;
  Words words{"hint", "--rules", "kids", "--position", catch_or_run, "--roll", "3"};
  CHECK_HAS(home.run(words).out, "2: catch Yellow, from square 20 to square 23, ");
  words.emplace_back("--json");
  const json hint = json::parse(home.run(words).out);
  CHECK(hint["rough"] == false);
  REQUIRE(hint["moves"].size() == 2);
  CHECK(hint["moves"][0]["from"] == 20);
  CHECK(hint["moves"][0]["to"] == 23);
  CHECK(hint["moves"][0]["win"] > hint["moves"][1]["win"]);
  CHECK_HAS(hint["moves"][0]["why"].get<std::string>(), "catches Yellow");
}

TEST_CASE("a roll with no move is no error, unlike a finished game or an impossible roll") {
  const Home home;
  const auto hint = [&](const char* position, const char* roll) {
    return home.run({"hint", "--rules", "kids", "--position", position, "--roll", roll, "--json"});
  };
  CHECK(hint("red=0,0 yellow=0,0 turn=red", "3").out == "{\"moves\":[],\"rough\":false}\n");
  for (const auto& [finished, cause] :
       {std::pair(hint("red=57,57 yellow=0,0 done=red", "3"), "over"),
        {hint(catch_or_run, "7"), "--roll: "},
        {home.run({"hint", "--roll", "3"}), "needs --position"}}) {
    CHECK(finished.status == 2);
    CHECK(finished.out.empty());
    CHECK_HAS(finished.err, cause);
  }
}

TEST_CASE("ludo analyze reviews a save, in which a hint is marked") {
  const Home home;
  play_and_lose(home);
  CHECK_HAS(home.run({"analyze"}).out, "The worst moves of Ada");
  const json review = json::parse(home.run({"analyze", "lost.jsonl", "--json"}).out);
  CHECK(review["chances"].size() == 5);
  CHECK(review["chances"].back() == json{{"red", 0}, {"yellow", 1}});
  const json& ada = review["players"][0];
  CHECK(ada["name"] == "Ada");
  CHECK(ada["hinted_choices"] == 1);
  CHECK(ada["mistakes"][0]["position"] == catch_or_run);
  CHECK(ada["mistakes"][0]["best"]["from"] == 20);
  REQUIRE(review["choices"].size() == 2);
  CHECK(review["choices"][0]["loss"] == ada["mistakes"][0]["loss"]);
  CHECK(review["choices"][1]["hinted"] == true);
}

TEST_CASE("a mistake is set as a puzzle until it has been solved") {
  const Home home;
  play_and_lose(home);
  const std::string missed = home.run({"puzzle"}, "7\n1\n").out;
  for (const char* part : {"This is a puzzle for Ada", "Type a number from 1 to 2", "A blunder"})
    CHECK_HAS(missed, part);
  CHECK_HAS(home.run({"puzzle", "--name", "Bo"}).out, "bots. No mistake by Bo is waiting.");
  CHECK_HAS(home.run({"--plain"}, "puzzles\n2\n").out, "Right!");
  const Finished later = home.run({"puzzle"});
  CHECK(later.status == 0);
  CHECK_HAS(later.out, "kids rules. It comes from a game between bots.");
}

TEST_CASE("a seed gives the same puzzle whatever a player has played or set") {
  const Home home;
  play_and_lose(home);
  home.run({"settings", "rules=italian"});
  const std::string text = home.run({"puzzle", "--seed", "9"}, "answer\n").out;
  CHECK_HAS(text, "This is puzzle 9: classic rules.");
  CHECK_HAS(text, "Here is the answer.\n");
  CHECK(text == Home().run({"puzzle", "--seed", "9"}, "answer\n").out);
  const Finished none = home.run({"puzzle", "--rules", "kids", "--set", "pawns=1"});
  CHECK(none.status == 2);
  CHECK_HAS(none.err, "there is no puzzle");
}

TEST_CASE("at a terminal, the menu leads to a puzzle, and a right answer is remembered") {
  const Home home;
  play_and_lose(home);
  Pty pty(home, {});
  pty.answer("Puzzles", "p");
  pty.answer("Ada had this choice", "2");
  pty.answer("Right!", "q");
  CHECK(pty.wait_for_exit() == 0);
  CHECK(!contains(home.run({"puzzle"}).out, "for Ada"));
}

TEST_CASE("the statistics count the games with hints") {
  const Home home;
  std::string lines;
  for (int turn = 0; turn < 1000; ++turn) lines += turn < 40 ? "hint\n\n" : "\n";
  home.run({"play", "--rules", "kids", "--seats", "human,easy", "--seed", "1"}, lines);
  CHECK(json::parse(home.run({"stats", "--json"}).out)["players"][0]["games_with_hints"] == 1);
}

TEST_CASE("the statistics name the bot that a person plays like") {
  const Home home;
  home.run({"play", "--seats", "human:Ada,easy", "--seed", "1"}, std::string(2000, '\n'));
  const std::string bot =
      json::parse(home.run({"stats", "--json"}).out)["players"][0]["plays_like"];
  CHECK_HAS(home.run({"stats", "--plain"}).out, "Of late, Ada plays most like the ");
  CHECK(std::ranges::count(ladder_names(), bot) == 1);
}

TEST_CASE("a choice is tried again with its roll, in a game that the statistics leave out") {
  const Home home;
  play_and_lose(home);
  const std::string before = home.run({"stats", "--json"}).out;
  const Finished again = home.run({"play", "--resume", "lost.jsonl", "--try-again", "1"}, "2\n");
  CHECK_HAS(again.err, "Trying again from round 1.");
  CHECK_HAS(again.out, "Ada rolls 3 and catches Yellow!");
  CHECK_HAS(home.run({"play", "--resume"}).out, "Ada rolls 3 and catches Yellow!");
  CHECK(home.run({"stats", "--json"}).out == before);
  CHECK_HAS(home.run({"games"}).out, "It is a practice game.");
  const Finished beyond = home.run({"play", "--resume", "lost.jsonl", "--try-again", "5"});
  CHECK(beyond.status == 2);
  CHECK_HAS(beyond.err, "--try-again: ");
}

TEST_CASE(
    "among bots alone a person tries again, and the built-in net stands in for one that is gone") {
  const Home home;
  std::filesystem::copy_file(TESTS_DIR "/fixtures/v1/danish.net", home / "ours.net");
  home.run(
      {"play", "--rules", "kids", "--seats", "easy,hard:ours.net", "--position", catch_or_run});
  std::filesystem::remove(home / "ours.net");
  const Finished again = home.run({"play", "--resume", "--try-again", "1"});
  CHECK_HAS(again.out, "A person plays Red.\nThe hard bot plays Yellow.");
  CHECK_HAS(again.err, "The built-in net stands in");
}

TEST_CASE("a damaged save is not reviewed") {
  const Home home;
  play_and_lose(home);
  std::string save = contents_of(home / "lost.jsonl");
  home.write("bad.jsonl", save.replace(save.find("\"from\":40"), 9, "\"from\":41"));
  const Finished finished = home.run({"analyze", "bad.jsonl", "--json"});
  CHECK(finished.status == 2);
  CHECK(finished.out.empty());
  CHECK_HAS(finished.err, "bad.jsonl:3: ");
}

TEST_CASE("at a terminal, a replay and an end screen lead to the review, and on to new games") {
  const Home home;
  home.run({"play", "--rules", "kids", "--seats", "human:Ada,easy", "--seed", "4", "--position",
            "red=55,56 yellow=56,57 turn=red"},
           std::string(100, '\n'));
  Pty finished(home, {"replay", "--speed", "instant"});
  finished.answer("v review", "v");
  // The last row comes last. Until then the replay's keys show, and Esc with "t" would be Alt-T.
  finished.answer("Esc back", "\x1b");
  finished.answer("v review", "t");
  finished.wait_for("Space roll");
  finished.play_to_the_end();
  finished.answer("v review", "v");
  finished.answer("luck: own rolls", "t");
  // The bot may be on turn and win at once, so this waits for what the end screen says too.
  finished.answer("Trying again from", "q");
  CHECK(finished.wait_for_exit() == 0);
  CHECK(lines_of(home.run({"games"}).out).size() >= 3);
}

}  // namespace
}  // namespace ludo::test
