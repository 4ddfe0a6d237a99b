// The rules with steps in hand, through the real program.
#include <filesystem>

#include <nlohmann/json.hpp>

#include "base/text/text.hpp"
#include "bots/protocol.hpp"
#include "support/check.hpp"
#include "support/program/program.hpp"

namespace ludo::test {
namespace {

using nlohmann::json;

constexpr auto with_a_bonus = "red=0,0,5,20 yellow=0,0,0,0 turn=red steps=20";

TEST_CASE("moves and hint take steps in hand, and refuse a roll that doesn't fit") {
  const Home home;
  const json line =
      json::parse(home.run({"moves", "--rules", "parchis"}, std::string("- ") + with_a_bonus).out);
  CHECK_FALSE(line.contains("roll"));
  CHECK(line["moves"][0]["step"] == 20);
  CHECK_HAS(home.run({"moves", "--rules", "parchis"}, std::string("3 ") + with_a_bonus).err,
            "has steps in hand");
  const Words hint{"hint", "--rules", "parchis", "--json", "--position", with_a_bonus};
  CHECK(json::parse(home.run(hint).out)["moves"][0]["step"] == 20);
  CHECK_HAS(home.run({"hint", "--rules", "parchis", "--roll", "-", "--position",
                      "red=0,0,5,20 yellow=0,0,0,0 turn=red"})
                .err,
            "needs a roll");
}

TEST_CASE("a whole game under each rules is saved, replayed, exported, counted and reviewed") {
  for (const std::string rules : {"indian", "quick", "parchis", "parcheesi", "nigerian"}) {
    INFO(rules);
    const Home home;
    const Finished played = home.run({"play", "--rules", rules, "--set", "pawns=2", "--seats",
                                      "human,hard", "--seed", "3", "--save", "g"},
                                     std::string(3000, '\n'));
    CHECK_HAS(played.out, "wins!");
    int rolls = 0;
    std::string position;
    for (const std::string& text : lines_of(home.run({"replay", "g", "--json"}).out)) {
      const json line = json::parse(text);
      CHECK((position.empty() || line["position"] == position));
      CHECK(line.contains("roll") != contains(line["position"].get<std::string>(), "steps="));
      CHECK(line.contains("step") == line.contains("from"));
      rolls += line.contains("roll") ? 1 : 0;
      position = line["next"];
    }
    CHECK(json::parse(home.run({"analyze", "g", "--json"}).out)["rolls"] == rolls);
    CHECK(json::parse(home.run({"stats", "--json"}).out)["games"] == 1);
    CHECK_HAS(home.run({"export", "g", "--format", "text"}).out, "wins!");
    CHECK(home.run({"play", "--resume", "g", "--try-again", std::to_string(rolls)}).status == 0);
  }
}

TEST_CASE("an outside bot that knows of no steps plays them all") {
  const Home home;
  const std::string bot =
      "old=/usr/bin/python3 " +
      home.write("old.py",
                 "import json, sys\n"
                 "for line in map(json.loads, sys.stdin):\n"
                 "    if line['type'] == 'choose':\n"
                 "        print(json.dumps({'from': line['moves'][-1]['from']}), flush=True)\n");
  for (const char* rules : {"indian", "parcheesi", "nigerian"}) {
    const Finished arena = home.run({"arena", "--rules", rules, "--set", "capture_bonus=20",
                                     "--bot", bot, "--seats", "old,medium", "--games", "10"});
    CHECK((arena.status == 0 && arena.err.empty()));
  }
}

TEST_CASE("commands take two dice as people type them, and give them as an ascending list") {
  const Home home;
  const std::string position = "red=0,0,9,30 yellow=0,0,0,0 turn=red";
  const auto moves = [&](const std::string& roll) {
    return home.run({"moves", "--rules", "nigerian"}, roll + " " + position);
  };
  for (const char* roll : {"3,5", "5,3", "5, 3", "3 5", "5-3", "53"})
    CHECK(json::parse(moves(roll).out)["roll"] == json{3, 5});
  for (const char* roll : {"3", "3,7", "3,5,1", "0,3", "x"})
    CHECK_HAS(moves(roll).err, "two dice of 1 to 6");
  CHECK_HAS(home.run({"moves"}, "3,5 " + position).err, "a roll is 1 to 6");
  const json hint = json::parse(
      home.run({"hint", "--rules", "nigerian", "--json", "--roll", "5,3", "--position", position})
          .out);
  CHECK(hint["moves"][0]["then"].size() == 1);
  CHECK(home.run({"bot", "easy", "--rules", "nigerian"},
                 R"({"type":"choose","roll":[3,5],"position":")" + position + "\"}\n")
            .out == "{\"from\":30,\"step\":5}\n");
}

TEST_CASE("real dice take two numbers, and a save with one die too few is refused") {
  const Home home;
  const Finished played = home.run(
      {"play", "--rules", "nigerian", "--seats", "human,human", "--dice", "manual", "--save", "g"},
      "6\n1\n4\n3 6\ndice\n");
  for (const char* part :
       {"Throw two dice", "\"4\" is not a choice", "rolls 6-3, plays the 6 first", "Red: 2 dice"})
    CHECK_HAS(played.out, part);
  std::string save = contents_of(home / "g");
  CHECK_HAS(save, "\"roll\":[3,6]");
  replace_all(save, "[3,6]", "6");
  CHECK_HAS(home.run({"replay", home.write("bad", save), "--json"}).err, "each of the game's dice");
}

TEST_CASE("a table rolls the two dice that the arena does") {
  const Home home;
  home.run({"arena", "--rules", "parcheesi", "--seats", "easy,medium", "--games", "1",
            "--save-games", "match"});
  const std::string seed =
      json::parse(lines_of(contents_of(home / "match/game-1.jsonl")).front())["seed"];
  home.run(
      {"play", "--rules", "parcheesi", "--seats", "easy,medium", "--seed", seed, "--save", "g"});
  const std::string replayed = home.run({"replay", "g", "--json"}).out;
  CHECK_HAS(replayed, "done=");
  CHECK(replayed == home.run({"replay", "match/game-1.jsonl", "--json"}).out);
}

TEST_CASE("ludo bot names its step, and takes whole rules as they are") {
  const Home home;
  const std::string choose =
      R"({"type":"choose","position":"red=0,0,5,20 yellow=0,0,0,0 turn=red sixes=1","roll":3})"
      "\n";
  CHECK(home.run({"bot", "easy", "--rules", "indian"}, choose).out == "{\"from\":20,\"step\":6}\n");
  const std::string start = start_message(Rules{}, Colour::red, 1) + "\n";
  CHECK(home.run({"bot", "easy", "--rules", "indian"}, start + choose).out == "{\"from\":20}\n");
}

TEST_CASE("rules that a player saved under the name of a later preset stay theirs") {
  const Home home;
  CHECK_HAS(home.run({"rules", "indian"}).out, "capture_first=true");
  std::filesystem::create_directories(home / ".config/ludo/rules");
  home.write(".config/ludo/rules/Indian.toml", "pawns = 1\n");
  CHECK_HAS(home.run({"rules", "indian"}).out, "capture_first=false");
  CHECK_FALSE(contains(home.run({"rules"}).out, "save up your sixes"));
  CHECK_HAS(home.run({"play", "--rules", "indian", "--seats", "easy,easy", "--save", "g"}).out,
            "rules from Indian");
  CHECK_HAS(home.run({"export", "g", "--format", "text"}).out, "rules from Indian");
  CHECK_HAS(home.run({"rules", home.write("both.toml", "base = 'indian'\n")}).out,
            "capture_first=true");

  home.write("quick", "pawns = 3\n");
  CHECK_HAS(home.run({"rules", "quick"}).out, "pawns=3");
}

}  // namespace
}  // namespace ludo::test
