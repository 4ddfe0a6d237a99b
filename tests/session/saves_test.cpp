// Saving and resuming, through the real program.
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include "support/check.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

using nlohmann::json;

constexpr auto two_out = "red=0,0,3,9 yellow=0,0,3,9 turn=red";

Words with(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Words new_game() {
  return {"play",   "--seats", "human:Ada,medium", "--position", two_out,
          "--seed", "2",       "--speed",          "instant"};
}

/// Only such a one has a result in the statistics.
Words whole_game() {
  return {"play", "--seats", "human:Ada,medium", "--seed", "2", "--speed", "instant"};
}

std::string enters(int count) {
  std::string lines(count, '\n');
  return lines;
}

std::string rolls_of(const Home& home, const std::string& file) {
  const Finished run = home.run({"replay", file, "--json"});
  REQUIRE(run.status == 0);
  return run.out;
}

json statistics(const Home& home) {
  return json::parse(home.run({"stats", "--json"}).out);
}

TEST_CASE("quit after two sixes, resume and roll a third: the turn is forfeited") {
  const Home home;
  CHECK(home.run(with(new_game(), {"--dice", "manual"}), "6\n1\n6\n1\nquit\n").status == 0);
  CHECK_HAS(home.run({"play", "--resume"}, "6\n").out,
            "Ada rolls a third six in a row and loses the turn.");
}

TEST_CASE("after quitting or undoing a bad roll, the same roll comes back") {
  const Home home;
  CHECK_HAS(home.run(new_game(), "\nquit\n").out, "Ada has a 3 to play.");
  CHECK_HAS(home.run({"play", "--resume"}, "1\nundo\n").out, "Ada plays the 3 again.");
  CHECK_HAS(home.run({"play", "--resume"}).out, "Ada has a 3 to play.");
}

TEST_CASE("a game that is left and undone again and again ends as one played straight through") {
  const Home home;
  home.run(with(whole_game(), {"--save", "straight"}), enters(2000));
  home.run(with(whole_game(), {"--save", "broken"}), enters(7));
  for (int i = 0; i < 5; ++i) home.run({"play", "--resume", "broken"}, enters(9) + "undo\nundo\n");
  CHECK_HAS(home.run({"play", "--resume", "broken"}, enters(2000)).out, " wins!");
  CHECK(rolls_of(home, "broken") == rolls_of(home, "straight"));
  CHECK(statistics(home)["players"][0]["games"] == 2);
  CHECK(statistics(home)["players"][0]["games_with_undo"] == 1);
}

TEST_CASE("redo brings back all that was undone, even after quitting") {
  const Home home;
  home.run(with(new_game(), {"--save", "g"}), enters(60));
  const std::string before = rolls_of(home, "g");
  std::string undos;
  std::string redos;
  for (int i = 0; i < 99; ++i) {
    undos += "undo\n";
    redos += "redo\n";
  }
  home.run({"play", "--resume", "g"}, undos);
  CHECK(rolls_of(home, "g").empty());
  CHECK_HAS(home.run({"play", "--resume", "g"}, redos).out, "nothing to play again");
  CHECK(rolls_of(home, "g") == before);
}

TEST_CASE("a copy of a finished game is no second result") {
  const Home home;
  home.run({"play", "--seats", "easy,easy", "--save", "g"});
  home.run({"play", "--resume", "g", "--copy"});
  CHECK(lines_of(home.run({"games"}).out).size() == 4);
  CHECK(statistics(home)["games"] == 1);
}

TEST_CASE("a mistyped roll of a real die is taken back too") {
  const Home home;
  home.run(with(new_game(), {"--dice", "manual", "--save", "g"}), "5\nundo\n2\n1\n4\n");
  const Words rolls = lines_of(rolls_of(home, "g"));
  REQUIRE(rolls.size() == 2);
  CHECK(
      rolls[0] ==
      R"({"position":"red=0,0,3,9 yellow=0,0,3,9 turn=red","roll":2,"from":9,"step":2,"next":"red=0,0,3,11 yellow=0,0,3,9 turn=yellow"})");
  CHECK(json::parse(rolls[1])["roll"] == 4);
  CHECK(statistics(home)["players"][0]["real_dice"]["rolls"] == 1);
  CHECK(statistics(home)["players"][0]["dice"]["rolls"] == 0);
}

TEST_CASE("after kill -9 at any moment, all that was shown is in the save, and the game goes on") {
  const Home home;
  const Words bots{"play",   "--plain", "--seats", "random,random,random,random",
                   "--seed", "3",       "--speed", "instant"};
  home.run(with(bots, {"--save", "whole"}));
  for (const std::size_t bytes : {1, 700, 5000, 20'000}) {
    const std::string file = "killed" + std::to_string(bytes);
    Pty pty(home, with(bots, {"--save", file}));
    pty.wait_until([&] { return pty.output().size() >= bytes; });
    pty.send_signal(SIGKILL);
    pty.wait_for_exit();
    const auto shown = std::ranges::count_if(lines_of(pty.output()), [](const std::string& line) {
      return line.ends_with('\r') && contains(line, " rolls ") && !contains(line, "who begins");
    });
    const auto saved = std::ssize(lines_of(rolls_of(home, file)));
    CHECK((saved == shown || saved == shown + 1));
    CHECK(home.run({"play", "--resume", file}).status == 0);
    CHECK(rolls_of(home, file) == rolls_of(home, "whole"));
  }
}

TEST_CASE("the full screen comes back after kill -9 as it was, and u takes a move back") {
  const Home home;
  std::string before;
  {
    Pty pty(home, new_game());
    pty.wait_for("q quit");
    pty.type(" 1");
    pty.wait_for("Yellow  4");
    pty.answer("Space roll", "u");
    pty.answer("Press u again", "u");
    pty.wait_for("Ada plays the 3 again.");
    pty.type("\t\t");
    pty.wait_for("from home.\n");
    before = pty.screen();
  }
  Pty pty(home, {"play", "--resume", "--speed", "instant"});
  pty.wait_until([&] { return pty.screen() == before; });
  pty.type("q");
  CHECK(pty.wait_for_exit() == 0);
  CHECK_HAS(pty.output(), "the game is saved in " + home.path() + "/.local/share/ludo/games/");
}

TEST_CASE("a torn last line is dropped, with a word, before anything is appended") {
  const Home home;
  home.run(with(new_game(), {"--save", "g"}), enters(4));
  const std::string good = contents_of(home / "g");
  home.write("g", good + R"({"type":"ro)");
  CHECK_HAS(home.run({"replay", "g", "--json"}).err, "torn");
  CHECK(contents_of(home / "g") != good);
  Pty pty(home, {"play", "--resume", "g"});
  pty.wait_for("last line was torn");
  CHECK(contents_of(home / "g") == good);
}

TEST_CASE("a mailed save is kept up to date") {
  const Home home;
  home.run(with(new_game(), {"--save", "clean"}), enters(4));
  std::string windows = "\xEF\xBB\xBF";
  for (const std::string& line : lines_of(contents_of(home / "clean")))
    windows += "\r\n" + json::parse(line).dump();
  std::string utf16 = "\xFF\xFE";
  for (const char byte : contents_of(home / "clean")) utf16 += {byte, '\0'};
  home.write("windows", windows);
  home.write("utf16", utf16);
  for (const char* file : {"clean", "windows", "utf16"}) {
    home.run({"play", "--resume", file}, enters(10));
    CHECK(rolls_of(home, file) == rolls_of(home, "clean"));
  }
}

TEST_CASE("every command refuses a damaged save with status 2, and leaves it as it is") {
  const Home home;
  home.run(with(new_game(), {"--save", "g"}), enters(4));
  const std::string good = contents_of(home / "g");
  const auto replaced = [&](const std::string& old_part, const char* new_part) {
    return std::string(good).replace(good.find(old_part), old_part.size(), new_part);
  };
  for (const std::string& text : {std::string(), replaced(R"({"type":"move")", "#"),
                                  replaced(R"("version":1)", R"("version":9)"),
                                  replaced(R"("from":9)", R"("from":8)") + "{"}) {
    home.write("bad.jsonl", text);
    for (const Words& command : {Words{"play", "--resume"}, Words{"replay"}, Words{"export"}}) {
      const Finished run = home.run(with(command, {"bad.jsonl"}));
      CHECK(run.status == 2);
      CHECK(run.err.starts_with("ludo: bad.jsonl:"));
      CHECK(contents_of(home / "bad.jsonl") == text);
    }
  }
  std::filesystem::resize_file(home / "g", (32 * megabyte) + 1);
  CHECK_HAS(home.run({"replay", "g"}).err, "g: the file is larger than 32 MB");
}

TEST_CASE("--save overwrites neither a game nor another file") {
  const Home home;
  home.run(with(new_game(), {"--save", "game"}), enters(4));
  home.write("letter", "Dear Ada");
  for (const char* file : {"game", "letter"}) {
    const std::string before = contents_of(home / file);
    CHECK(home.run(with(new_game(), {"--save", file}), enters(9)).status == 2);
    CHECK(contents_of(home / file) == before);
  }
}

TEST_CASE("on a full disk the screen says so, play goes on, and the last good save stays") {
  const Home home;
  Pty pty(home, {"play", "--seats", "easy,easy", "--speed", "instant", "--save", "g"}, [] {
    const rlimit limit{2000, 2000};
    setrlimit(RLIMIT_FSIZE, &limit);
  });
  pty.wait_for("wins!");
  pty.wait_for("NOT SAVED");
  const Finished run = home.run({"replay", "g", "--json"});
  CHECK((run.status == 0 && !run.out.empty() && run.err.empty()));
}

TEST_CASE("when the folder can't be written, plain mode says so and plays on") {
  const Home home;
  home.write(".local", "a file where the folder should be");
  const Finished run = home.run({"play", "--seats", "easy,easy"});
  CHECK(run.out.starts_with("This game is not being saved: Not a directory."));
  CHECK_HAS(run.out, " wins!");
  CHECK_HAS(run.err, "could not be saved");
}

TEST_CASE("two games at once, and one save opened twice, all reach the statistics") {
  const Home home;
  Pty held(home, with(whole_game(), {"--save", "g", "--plain"}));
  held.wait_for("roll>");
  home.run(whole_game(), enters(2000));

  const Finished refused = home.run({"play", "--resume", "g"}, enters(2000));
  CHECK(refused.status == 1);
  CHECK_HAS(refused.err, "another ludo has this game open");
  const std::string before = contents_of(home / "g");
  CHECK_HAS(home.run({"play", "--resume", "g", "--copy"}, enters(2000)).out, " wins!");
  CHECK(contents_of(home / "g") == before);

  held.type(enters(1000));
  CHECK(held.wait_for_exit() == 0);
  CHECK(statistics(home)["games"] == 3);
}

TEST_CASE("when a dropped login still holds the save, resuming offers a copy") {
  const Home home;
  Pty dropped(home, new_game());
  dropped.wait_for("q quit");
  dropped.type(" ");
  dropped.wait_for("Choose a pawn");

  Pty declined(home, {"play", "--resume"});
  declined.wait_for("Go on from a copy?");
  declined.type("no\r");
  CHECK(declined.wait_for_exit() == 1);

  Pty accepted(home, {"play", "--resume"});
  accepted.wait_for("Go on from a copy?");
  accepted.type("\r");
  accepted.wait_for("Ada rolled 3");
  accepted.wait_for("in a copy");
}

TEST_CASE("a bare --resume takes the latest unfinished game") {
  Home home;
  home.environment.push_back("XDG_DATA_HOME=" + home / "data");
  CHECK(home.run({"play", "--resume"}).status == 2);
  home.run({"play", "--seats", "human:Old,easy", "--save", "old"});
  std::filesystem::last_write_time(
      home / "old", std::filesystem::file_time_type::clock::now() + std::chrono::hours(1));
  home.run({"play", "--seats", "human:New,easy"});
  home.run({"play", "--seats", "easy,easy"});
  CHECK_HAS(home.run({"play", "--resume"}).out, "New plays Red.");
  CHECK(std::filesystem::exists(home / "data/ludo/games"));
  CHECK_HAS(home.run({"games"}).out, "/old\n  Unfinished after ");
  CHECK_HAS(home.run({"play", "--resume", "--seed", "1"}).err, "--resume takes no");
}

TEST_CASE("a game that could not be shown leaves no save") {
  Home home;
  home.environment.emplace_back("TERM=");
  CHECK(Pty(home, new_game()).wait_for_exit() == 1);
  CHECK(statistics(home)["unfinished"] == 0);
}

}  // namespace
}  // namespace ludo::test
