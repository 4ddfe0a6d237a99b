// The commands as a script sees them.
#include <nlohmann/json.hpp>

#include "support/check.hpp"
#include "support/program/program.hpp"

namespace ludo::test {
namespace {

using nlohmann::ordered_json;

constexpr auto opening = "red=0,0,0,0 yellow=0,0,0,0 turn=red";

Words command(Words words, const ordered_json& header) {
  words.insert(words.end(), {"--rules", header["rules"]});
  for (const std::string setting : header["set"]) words.insert(words.end(), {"--set", setting});
  return words;
}

/// As the cases of the first seven presets have it.
std::string without_captures(const std::string& line) {
  ordered_json answer = ordered_json::parse(line);
  for (ordered_json& move : answer["moves"]) {
    REQUIRE(move["step"] == answer["roll"]);
    REQUIRE(move.erase("captures") + move.erase("step") == 2);
  }
  return answer.dump();
}

TEST_CASE("moves and perft print every worked case") {
  const Home home;
  for (const auto& entry : std::filesystem::directory_iterator(TESTS_DIR "/rules/cases")) {
    if (entry.is_directory()) continue;
    Words expected = lines_of(contents_of(entry.path()));
    const auto header = ordered_json::parse(expected.front());
    expected.erase(expected.begin());
    std::string input;
    for (const std::string& line : expected) {
      const auto answer = ordered_json::parse(line);
      input += answer["roll"].dump() + " " + answer["position"].get<std::string>() + "\n";
    }
    Words printed = lines_of(home.run(command({"moves"}, header), input).out);
    for (std::string& line : printed) line = without_captures(line);
    CHECK(printed == expected);

    const ordered_json& count = header["perft"][1];
    const Words perft{"perft", "--depth", count["depth"].dump(), "--position", count["position"]};
    CHECK(home.run(command(perft, header)).out == count["count"].dump() + "\n");
  }
}

TEST_CASE("moves reads lines as people type them") {
  const Home home;
  const Finished clean = home.run({"moves"}, std::string("6 ") + opening + "\n");
  CHECK(lines_of(clean.out).size() == 1);
  CHECK(home.run({"moves"}, "\xEF\xBB\xBF\r\n 6\tRed=0, 0,0,0  YELLOW=0,0,0,0 turn=red \r\n\r\n")
            .out == clean.out);
}

TEST_CASE("a bad line ends moves with its number, after the answers before it") {
  const Finished run =
      Home().run({"moves"}, std::string("6 ") + opening + "\n\n7 " + opening + "\n1 " + opening);
  CHECK(run.status == 2);
  CHECK(lines_of(run.out).size() == 1);
  CHECK_HAS(run.err, "line 3: a roll is 1 to 6");
}

TEST_CASE("a line over 64 KB is refused") {
  for (const char* name : {"moves", "play"}) {
    const Finished run = Home().run({name}, std::string(200'000, '6'));
    CHECK(run.status == 2);
    CHECK_HAS(run.err, "line 1: the line is longer than 64 KB");
  }
}

TEST_CASE("bad input gets status 2 and one line with the place, the cause and the cure") {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"rules", "itallian"}, R"(unknown rules "itallian"; did you mean "italian"?)"},
      {{"rules", "kids", "--rules", "danish"}, "give the rules once"},
      {{"paly"}, R"(unknown command "paly"; did you mean "play"?)"},
      {{"play", "--sedd=4"}, R"(unknown option "--sedd"; did you mean "--seed"?)"},
      {{"--seats"}, R"(--seats goes after a command, such as "ludo play")"},
      {{"play", "kids"}, R"("kids" was not expected)"},
      {{"play", "--seed"}, "--seed needs a value"},
      {{"play", "--seed", "-1"}, "--seed: a seed is a whole number"},
      {{"play", "--speed", "fats"}, R"(--speed: unknown value "fats"; did you mean "fast"?)"},
      {{"play", "--seats", "human,meduim"},
       R"(--seats: unknown seat "meduim"; did you mean "medium"?)"},
      {{"play", "--seats", "human"}, "--seats: give two to four seats"},
      {{"play", "--seats", "easy,easy,easy,easy,easy"}, "--seats: give two to four seats"},
      {{"play", "--set", "teams=yes", "--seats", "human,easy"},
       "--seats: teams need all four colours"},
      {{"play", "--set", "stackin=none"},
       R"(--set: unknown option "stackin"; did you mean "stacking"?)"},
      {{"play", "--set", "teams"}, "--set: teams needs a value"},
      {{"play", "--rules", "danish", "--set", "board=40"},
       "--set: star_squares=5,12 needs board=52"},
      {{"play", "--rules", "gone.toml"}, "gone.toml: can't be read: No such file"},
      {{"play", "--rules", "a\n\x1b[2J.toml"}, "a??[2J.toml"},
      {{"play", "--position", "red=0,0,0,0 yelow=0,0,0,0"},
       R"(--position: unknown key "yelow"; did you mean "yellow"?)"},
      {{"play", "--position", "red=57,57,57,57 blue=0,0,0,0 done=red"},
       "--position: the game is over"},
      {{"perft", "--position", opening}, "perft needs --depth N"},
      {{"perft", "--depth", "-1", "--position", opening}, "--depth: a depth is 0 to"},
  };
  const Home home;
  for (const auto& [arguments, message] : cases) {
    const Finished run = home.run(arguments);
    CHECK_HAS(run.err, message);
    CHECK(run.status == 2);
    CHECK(lines_of(run.err).size() == 1);
    CHECK(run.out.empty());
  }
}

TEST_CASE("rules lists the presets, explains one, and prints a file that reads back") {
  const Home home;
  CHECK_HAS(home.run({"rules"}).out, "\nbrazilian ");
  CHECK_HAS(home.run({"rules", "Kids", "--set", "pawns=3"}).out, "races 3 pawns");
  const std::string file = home.run({"rules", "danish", "--set", "pawns=3", "--toml"}).out;
  CHECK_HAS(file, "\nstar_squares = [5, 12]\n");
  CHECK(home.run({"rules", home.write("ours.toml", file), "--toml"}).out == file);
}

TEST_CASE("a game of bots reads no input, and a seed repeats it") {
  const Home home;
  const Words arguments{"play", "--seats", "random,easy,medium", "--seed", "5"};
  const Finished run = home.run(arguments, "quit\n");
  CHECK(run.status == 0);
  CHECK_HAS(run.out, " wins!\nPlace 1: ");
  CHECK(home.run(arguments).out == run.out);
}

TEST_CASE("the end of input at a prompt is a normal end") {
  const Finished run = Home().run({"play", "--position", opening});
  CHECK(run.status == 0);
  CHECK_HAS(run.out, "roll> \n");
}

TEST_CASE("help puts a player's commands first") {
  const std::string help = Home().run({"--help"}).out;
  CHECK(help.find("  play ") < help.find("Commands for bot writers"));
  CHECK(help.find("Commands for bot writers") < help.find("  moves "));
  CHECK(Home().run({"--version"}).out.starts_with("ludo "));
}

TEST_CASE("after two dashes, a word with a dash is no flag") {
  const Home home;
  home.write("-ours.toml", "pawns = 3");
  CHECK_HAS(home.run({"rules", "--", "-ours.toml"}).out, "races 3 pawns");
  CHECK_HAS(home.run({"games", "--", "all"}).err, R"("all" was not expected)");
}

TEST_CASE("of a flag and its opposite, the later counts") {
  const auto told = [](const char* first, const char* second) {
    return Home().run({"play", "--seats", "human:Zoë,easy", first, second}).out;
  };
  CHECK_HAS(told("--no-ascii", "--ascii"), "Zoe plays");
  CHECK_HAS(told("--ascii", "--no-ascii"), "Zoë plays");
}

TEST_CASE("a value is taken as typed, even if CLI11 has a meaning for it") {
  for (const std::string value : {"{}", "[a,b]", "[]"}) {
    for (const char* flag : {"--rules", "--set"})
      CHECK_HAS(Home().run({"rules", flag, value}).err, '"' + value + '"');
  }
}

}  // namespace
}  // namespace ludo::test
