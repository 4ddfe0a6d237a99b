// Settings, paths and folders that have gone wrong must lock nobody out.
#include <filesystem>

#include "support/check.hpp"
#include "support/processes.hpp"
#include "support/program/pty.hpp"
#include "support/program/wire.hpp"

namespace ludo::test {
namespace {

constexpr auto settings_file = ".config/ludo/config.toml";

TEST_CASE("a setting that has gone bad is a warning, and can be mended") {
  const Home home;
  const std::string rules = home.write(".config/ludo/rules/ours.toml", "pawns = 2");
  REQUIRE(home.run({"settings", "rules=ours"}).status == 0);
  std::filesystem::remove(rules);
  for (const Words& command : {Words{"play"}, Words{"stats"}, Words{"empires"}, Words{"settings"},
                               Words{"settings", "bell=yes"}, Words{}}) {
    const Finished run = home.run(command);
    CHECK(run.status == 0);
    CHECK_HAS(run.err, "ignored: " + home / settings_file + ":2: rules: unknown rules \"ours\"");
  }
  CHECK(home.run({"settings", "rules=classic"}).err.empty());
}

TEST_CASE("a game starts even when the settings can't be read at all") {
  const Home home;
  home.write(std::string(settings_file) + "/a folder", "");
  const Finished run = home.run({"play"});
  CHECK(run.status == 0);
  CHECK_HAS(run.err, "config.toml: can't be read: Is a directory");
  CHECK(home.run({"settings"}).status == 2);
}

TEST_CASE("a tilde after an equals sign is the home folder") {
  const Home home;
  home.write("ours.toml", "pawns = 3");
  CHECK(home.run({"play", "--rules=~/ours.toml", "--save=~/x.jsonl"}).status == 0);
  CHECK_HAS(text_at(home / "x.jsonl"), R"("pawns":3)");
  CHECK(home.run({"play", "--resume=~/x.jsonl", "--bot-log=~/log"}).status == 0);
  CHECK(home.run({"empires", "--save=~/y.jsonl"}).status == 0);
  CHECK_HAS(home.run({"settings", "rules=~/ours.toml"}).out, home / "ours.toml");
  home.write(settings_file, "rules = '~/ours.toml'");
  CHECK_HAS(home.run({"settings"}).out, home / "ours.toml");
  CHECK_FALSE(std::filesystem::exists(home / "~"));
}

TEST_CASE("a flag never takes the next flag for its value") {
  const Home home;
  for (const Words& command : {Words{"play", "--save=", "--seed=5"},
                               Words{"empires", "--save", "--seed=5"}, Words{"play", "--save="}}) {
    const Finished run = home.run(command);
    CHECK(run.status == 2);
    CHECK_HAS(run.err, "--save needs a value: FILE");
  }
  CHECK_HAS(home.run({"play", "--resume="}).err, "--resume needs a value");
  CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE("a game whose net has moved goes on with the built-in one") {
  const Home home;
  const auto add_net = [&] {
    home.write("ours.net", contents_of(TESTS_DIR "/fixtures/v1/danish.net"));
  };
  const std::string word = "The built-in net stands in: " + home / "ours.net";
  const Words game{"--rules", "kids", "--seats", "human,hard:ours.net"};
  add_net();
  REQUIRE(home.run(joined({"play"}, game)).status == 0);
  std::filesystem::remove(home / "ours.net");
  const Finished resumed = home.run({"play", "--resume"}, std::string(2000, '\n'));
  CHECK_HAS(resumed.err, word);
  CHECK_HAS(resumed.out, " wins!");

  add_net();
  REQUIRE(home.run({"settings", "seats=human,hard:ours.net"}).status == 0);
  std::filesystem::remove(home / "ours.net");
  const Finished usual = home.run({"play"});
  CHECK(usual.status == 0);
  CHECK_HAS(usual.err, word);

  add_net();
  REQUIRE(home.run(on_loopback("host", game)).status == 0);
  std::filesystem::remove(home / "ours.net");
  const Finished hosted = home.run(on_loopback("host", {"--resume"}), std::string(2000, '\n'));
  CHECK_HAS(hosted.err, word);
  CHECK_HAS(hosted.out, "The dice were fair");
}

TEST_CASE("a games folder that can't be read is named, wherever games are looked for") {
  const Home home;
  home.write(".local/share/ludo/games", "a file");
  home.write(".local/share/ludo/empires", "a file");
  constexpr auto cause = "can't be read: Not a directory";
  for (const Words& command : {Words{"games"}, Words{"stats"}, Words{"replay"},
                               Words{"play", "--resume"}, Words{"empires", "--resume"}}) {
    const Finished run = home.run(command);
    CHECK(run.status == 1);
    CHECK_HAS(run.err, cause);
  }
  CHECK_HAS(home.run({}, "replays\n").out, cause);
  Pty pty(home, {});
  pty.answer("Replays", "r");
  pty.wait_for("directory");
}

TEST_CASE("the menu, the replays and the statistics fill in as many games are read") {
  const Home home;
  home.run({"play", "--seats", "human:Ada,easy"});
  home.run({"play", "--rules", "kids", "--seats", "easy,easy", "--save", "over"});
  for (int number = 0; number < 80; ++number)
    home.write(".local/share/ludo/games/" + std::to_string(number) + ".jsonl",
               text_at(home / "over"));
  Pty pty(home, {});
  pty.answer("Continue", "t");
  pty.answer("1 finished game", "t");
  pty.answer("Continue", "r\x1b[F");
  pty.wait_for("82 saved games");
  pty.answer("c continue", "c");
  pty.wait_for("Ada (you)");
}

TEST_CASE("the plain menu refuses a setting that can't hold") {
  const Home home;
  const Finished run = home.run({}, "settings\nrules=~/none.toml\n");
  CHECK_HAS(run.out, "none.toml: can't be read");
  CHECK_FALSE(contains(run.out, "It holds"));
}

TEST_CASE("the start screen of Empires finds its game behind many finished ones") {
  const Home home;
  home.run({"empires", "--seats", "medium,medium", "--seed", "1", "--save", "over"});
  home.run({"empires", "--seats", "human:Ada,medium"});
  std::string times;
  for (int number = 0; number < 60; ++number) {
    const std::string name = std::to_string(number) + ".jsonl";
    home.write(".local/share/ludo/empires/" + name, text_at(home / "over"));
    times += "9999-01-01T00:00:00.000Z " + name + "\n";
  }
  home.write(".local/share/ludo/empires.played", times);
  Pty pty(home, {"empires"});
  pty.answer("Continue", "\r");
  pty.wait_for("q quit");
  CHECK(pty.shows("Ada"));
}

TEST_CASE("the settings screen shows what is stored, whatever a game's keys have changed") {
  const Home home;
  Pty pty(home, {"play", "--position", "red=0,0,0,5 yellow=0,0,0,5 turn=red", "--theme", "light"});
  pty.answer("Space roll", "+m");
  pty.answer("Settings", "s");
  pty.wait_for("Turn bell");
  CHECK(pty.shows("normal"));
  CHECK(pty.shows("default"));
}

}  // namespace
}  // namespace ludo::test
