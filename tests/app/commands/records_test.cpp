// Replays, exports, statistics and settings, through the real program.
#include <cstdlib>

#include <nlohmann/json.hpp>

#include "support/check.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

using nlohmann::json;

constexpr auto fixture = TESTS_DIR "/fixtures/v1/game.jsonl";

bool fits_schema(const Home& home, const std::string& xml) {
  const std::string command = "xmllint --noout --schema '" TESTS_DIR "/../docs/ludo-game.xsd' '" +
                              home.write("game.xml", xml) + "'";
  return std::system(command.c_str()) == 0;
}

TEST_CASE("replay --json gives a chain of rolls that moves agrees with") {
  const Home home;
  const Words rolls = lines_of(home.run({"replay", fixture, "--json"}).out);
  REQUIRE(rolls.size() == 113);
  std::string questions;
  for (const std::string& line : rolls) {
    const json roll = json::parse(line);
    questions += roll["roll"].dump() + " " + roll["position"].get<std::string>() + "\n";
  }
  const Words answers =
      lines_of(home.run({"moves", "--rules", TESTS_DIR "/fixtures/v1/rules.toml"}, questions).out);
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    const json roll = json::parse(rolls[i]);
    json answer = json::parse(answers.at(i));
    json next = answer["pass"];
    for (const json& move : answer["moves"]) {
      if (move["from"] == roll.at("from")) next = move["next"];
    }
    CHECK(roll["next"] == next);
    CHECK(roll.contains("from") != answer["moves"].empty());
    if (i > 0) CHECK(roll["position"] == json::parse(rolls[i - 1])["next"]);
  }
}

TEST_CASE("a replay runs on the real board") {
  const Home home;
  Pty pty(home, {"replay", fixture, "--speed", "instant"});
  pty.wait_for("roll 0 of 113");
  pty.type("n");
  pty.wait_for("catches");
  pty.type(" ");
  pty.wait_for("Green wins!");
  pty.type("q");
  CHECK(pty.wait_for_exit() == 0);
  CHECK(pty.is_restored());
}

TEST_CASE("the text record tells the whole game") {
  const std::string text = Home().run({"export", fixture, "--format", "text"}).out;
  for (const char* part :
       {"Zoë plays Red.", "Undo was used 2 times.", "\nRound 2\n", "Green wins!"})
    CHECK_HAS(text, part);
}

TEST_CASE("the XML fits its schema, whatever the names hold") {
  const Home home;
  CHECK(fits_schema(home, home.run({"export", fixture, "--format", "XML"}).out));
  for (const char* rules : {"indian", "parchis", "parcheesi"}) {
    home.run({"play", "--rules", rules, "--seats", "easy,medium,easy", "--save", rules});
    CHECK(fits_schema(home, home.run({"export", rules, "--format", "xml"}).out));
  }
  home.run({"play", "--seats", "human:<a b=\"c\">&]]>\x01\xFF\xEF\xBF\xBF,easy", "--save", "g"});
  const std::string xml = home.run({"export", "g", "--format", "xml"}).out;
  CHECK(fits_schema(home, xml));
  CHECK_HAS(xml, "&lt;a b=&quot;c&quot;");
}

TEST_CASE("statistics show results and dice, and pass over a damaged save with a word") {
  const Home home;
  CHECK(home.run({"stats"}).out == "There are no games to count.\n");
  home.write(".local/share/ludo/games/a.jsonl", contents_of(fixture));
  home.write(".local/share/ludo/games/b.jsonl", "Dear Ada");
  const Finished run = home.run({"stats"});
  CHECK(run.status == 0);
  CHECK_HAS(run.err, "b.jsonl:1: this is not a saved game");
  CHECK_HAS(run.out,
            "\n  李小龍          1     0     0%       1     0       0     0     1      0\n");
  CHECK_HAS(run.out, "\nZoë: 38 rolls\n  1:■");
  CHECK_HAS(run.out, "Nothing unusual: fair dice are at least this uneven 79% of the time.");
  std::filesystem::remove_all(home / ".cache");
  CHECK(home.run({"stats"}).out == run.out);
}

TEST_CASE("settings choose the game, and flags override them") {
  const Home home;
  CHECK(home.run({"settings", "rules=kids", "seats=human:Zoë,easy", "ascii=yes"}).status == 0);
  CHECK(home.run({"play"}).out.starts_with("This is Ludo: kids rules.\nZoe plays Red."));
  CHECK(home.run({"play", "--rules", "german", "--no-ascii"})
            .out.starts_with("This is Ludo: german rules.\nZoë plays Red."));
  CHECK(home.run({"play", "--set", "teams=yes"}).status == 0);

  home.write(".config/ludo/config.toml", "ascii = true\nspeed = fast\n");
  const Finished broken = home.run({"play"});
  CHECK(broken.status == 0);
  CHECK_HAS(broken.err, R"(config.toml:2: this is not TOML; write speed = "fast")");
}

}  // namespace
}  // namespace ludo::test
