// The commands for bot writers, and outside bots in a game.
#include <cstring>
#include <filesystem>
#include <set>

#include <nlohmann/json.hpp>

#include "support/check.hpp"
#include "support/processes.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

constexpr const char* python_bot = "mine=/usr/bin/python3 '" TESTS_DIR "/../docs/examples/bot.py'";
constexpr const char* two_moves = "red=5,28 yellow=0,4 turn=red";

nlohmann::json match_of(const Home& home, Words arguments) {
  arguments.insert(arguments.begin(), {"arena", "--json", "--seed", "1"});
  const Finished run = home.run(arguments);
  CHECK(run.err == "");
  CHECK(run.status == 0);
  return nlohmann::json::parse(run.out);
}

std::string question(const std::string& position, int roll) {
  return nlohmann::json{{"type", "choose"}, {"position", position}, {"roll", roll}}.dump() + "\n";
}

void check_refused(const Home& home, const Words& arguments, const std::string& cause) {
  const Finished run = home.run(arguments);
  CHECK_HAS(run.err, cause);
  CHECK(run.status == 2);
  CHECK(lines_of(run.err).size() == 1);
  CHECK(run.out == "");
}

TEST_CASE("the arena's JSON has the promised keys, and its table the same wins") {
  const Home home;
  const auto match = match_of(home, {"--seats", "Medium,random", "--games", "200"});
  CHECK(match["games"] == 200);
  CHECK(match["draws"] == 0);
  CHECK(match["rolls"] > 20'000);
  CHECK(match["seconds"] > 0);
  const auto& first = match["seats"][0];
  CHECK(first["name"] == "medium");
  CHECK(first["faults"] == 0);
  CHECK(first["share"] == first["wins"].get<double>() / 200);
  CHECK((first["low"] < first["share"] && first["share"] < first["high"]));
  CHECK_HAS(home.run({"arena", "--seats", "medium,random", "--games", "200", "--seed", "1"}).out,
            " " + first["wins"].dump() + " ");
}

TEST_CASE("the guide's bots play without a fault, and beat random") {
  const Home home;
  for (const char* bot : {python_bot, "mine='" EXAMPLE_BOT "'"}) {
    const auto match = match_of(
        home, {"--seats", "mine,random", "--games", "80", "--bot", bot, "--bot-timeout", "60"});
    CHECK(match["seats"][0]["faults"] == 0);
    CHECK(match["seats"][0]["wins"] > 48);
  }
  CHECK_HAS(text_at(TESTS_DIR "/../docs/writing-bots.md"),
            text_at(TESTS_DIR "/../docs/examples/bot.py"));
}

TEST_CASE("the guide's bot that looks ahead does so under the rules of its match") {
  const Home home;
  // Under the classic rules, ludo moves would refuse these positions, and the bot would fail.
  const auto match =
      match_of(home, {"--seats", "mine,random", "--games", "2", "--rules", "italian", "--set",
                      "pawns=2", "--set", "goal_bonus=10", "--bot-timeout", "60", "--bot",
                      "mine=/usr/bin/python3 '" TESTS_DIR
                      "/../docs/examples/lookahead_bot.py' '" LUDO_PROGRAM "'"});
  CHECK(match["seats"][0]["faults"] == 0);
}

TEST_CASE("ludo moves takes the rules of a start message, alone or with the message") {
  const Home home;
  const std::string question = "5 red=0,0,0,40 yellow=0,0,0,0 turn=red\n";
  const std::string italian = home.run({"moves", "--rules", "italian"}, question).out;
  const std::string rules = R"({"board": 40})";
  CHECK(home.run({"moves"}, rules + "\n" + question).out == italian);
  CHECK(home.run({"moves"}, R"({"type":"start","rules":)" + rules + "}\n" + question).out ==
        italian);
  const Finished wrong = home.run({"moves"}, R"({"bord": 40})"
                                             "\n" +
                                                 question);
  CHECK((wrong.status == 2 && wrong.out.empty()));
  CHECK_HAS(wrong.err, "did you mean \"board\"");
}

TEST_CASE("a built-in bot plays the same over the protocol, under the rules that it is sent") {
  const Home home;
  const std::string served = "served='" LUDO_PROGRAM "' bot hard";
  Words flags{"--games",       "12", "--rules", "italian", "--set",   "entry_rolls=1,6",
              "--bot-timeout", "60", "--bot",   served,    "--seats", "served,medium,easy"};
  const auto outside = match_of(home, flags);
  flags.back() = "hard,medium,easy";
  CHECK(outside["rolls"] == match_of(home, flags)["rolls"]);
}

TEST_CASE("ludo bot needs no start, and ignores what it doesn't know") {
  const Home home;
  const Finished run = home.run(
      {"bot", "MEDIUM", "--rules", "kids"},
      "\xEF\xBB\xBF{\"type\":\"news\"}\r\n\n " + question(two_moves, 2) +
          R"({"type":" Start","rules":{"board":40,"pawns":1,"moon":true},"seed":3,"more":1})"
          "\n" +
          question("red=7 yellow=0 turn=red", 1) + R"({"type":"end"})");
  CHECK(run.out == "{\"from\":28}\n{\"from\":7}\n");
  CHECK(run.status == 0);
}

TEST_CASE("ludo bot ends at a bad line, with its number") {
  const Home home;
  for (const auto& [line, cause] :
       {std::pair<std::string, const char*>("hello\n", "not a JSON object"),
        {"{}\n", "type is missing"},
        {question(two_moves, 7), "roll"},
        {question("red=0,0 yellow=0,0 turn=red", 3), "no move"},
        {question("red=0 yellow=0 turn=red", 6), "position"},
        {R"({"type":"start","rules":{"pawns":9}})", "pawns"}}) {
    const Finished run =
        home.run({"bot", "easy", "--rules", "kids"}, question(two_moves, 2) + line);
    CHECK(run.out == "{\"from\":28}\n");
    CHECK_HAS(run.err, "line 2: ");
    CHECK_HAS(run.err, cause);
    CHECK(run.status == 2);
  }
}

TEST_CASE("wrong calls of the bot writers' commands name the cause") {
  const Home home;
  const auto arena = [&](Words more, const std::string& cause) {
    more.insert(more.begin(), {"arena", "--seats", "easy,easy", "--games", "1"});
    check_refused(home, more, cause);
  };
  check_refused(home, {"arena"}, "needs --seats and --games");
  arena({"--seats", "human,easy"}, "bots alone");
  arena({"--seats", "mien,easy", "--bot", "mine=x"}, "did you mean \"mine\"");
  arena({"--seats", "easy:x.net,easy"}, "nothing after a colon");
  arena({"--seats", "hard:,easy"}, "file is missing");
  arena({"--seats", "x.net,easy"}, "hard:x.net");
  arena({"--games", "0"}, "--games: give a whole number from 1");
  arena({"--threads", "-1"}, "--threads: ");
  arena({"--set", "teams=true"}, "all four colours");
  arena({"--bot", "python3 bot.py"}, "NAME=COMMAND");
  arena({"--bot", "Hard=x"}, "is taken");
  arena({"--bot", "a=x", "--bot", "A=y"}, "is taken");
  arena({"--bot-timeout", "nan"}, "--bot-timeout: ");
  arena({"--bot-log", "no/such/log"}, "no/such/log: can't be written");
  arena({"--save-games", home.write("file", "")}, "can't be written");
  check_refused(home, {"bot"}, "needs a name");
  check_refused(home, {"bot", "expret"}, "did you mean \"expert\"");
  check_refused(home, {"train"}, "--out");
  check_refused(home, {"train", "--out", "file"}, "exists already");
  check_refused(home, {"train", "--out", "x", "--players", "5"}, "from 2 to 4");
  check_refused(home, {"train", "--out", "x", "--resume"}, "x.checkpoint: can't be read");
}

TEST_CASE("an arena of faults prints its results and the first fault, and fails") {
  const Finished run = Home().run(
      {"arena", "--seats", "mine,easy", "--games", "99", "--json", "--bot", "mine=echo hi"});
  CHECK(nlohmann::json::parse(run.out)["seats"][0]["faults"] == 10);
  CHECK_HAS(run.err, "not JSON (notes go to standard error): hi\n");
  CHECK(run.status == 1);
}

TEST_CASE("the arena shows a progress bar on a terminal, and Ctrl-C prints the results so far") {
  const Home home;
  Pty pty(home, {"arena", "--seats", "easy,random", "--games", "1000000000"});
  pty.answer("/1000000000 games", "\x03");
  CHECK(pty.wait_for_exit() == 128 + SIGINT);
  CHECK(pty.shows("95% interval"));
  CHECK(pty.shows("stopped after"));
  CHECK_FALSE(pty.shows("/1000000000"));
}

TEST_CASE("a hung bot doesn't outlive the arena, however that ends") {
  for (const int signal : {SIGINT, SIGKILL}) {
    const Home home;
    Pty pty(home, {"arena", "--seats", "mine,easy", "--games", "1", "--bot-timeout", "6000",
                   "--bot", "mine=sleep 6000 & echo $! >id; wait"});
    const std::string process = wait_for_process(home / "id");
    pty.send_signal(signal);
    CHECK(pty.wait_for_exit() == 128 + signal);
    CHECK(comes_true([&] { return !is_running(process); }));
  }
}

TEST_CASE("the screen answers keys while a bot hangs, and never shows its standard error") {
  const Home home;
  Pty pty(home, {"play", "--seats", "mine,human", "--position", "red=5,28 yellow=0,4 turn=red",
                 "--rules", "kids", "--bot-timeout", "6000", "--bot",
                 "mine=read -r _; read -r _; echo $$ >id; yes LEAK >&2", "--speed", "instant"});
  pty.wait_for("mine");
  const std::string process = wait_for_process(home / "id");
  pty.type("?");
  pty.answer("Esc", "\x03");
  pty.wait_for_exit();
  CHECK_FALSE(contains(pty.output(), "LEAK"));
  CHECK(comes_true([&] { return !is_running(process); }));
}

TEST_CASE("after a fault the screen says so, and a rematch starts the bot afresh") {
  const Home home;
  Pty pty(home,
          {"play", "--seats", "mine,human", "--position", "red=5,28 yellow=0,4 turn=red", "--rules",
           "kids", "--seed", "1", "--bot", "mine=echo >>starts; echo oops", "--speed", "instant"});
  pty.wait_for("bot failed");
  CHECK(pty.shows("medium bot"));
  pty.play_to_the_end();
  pty.settle();
  pty.answer("rematch", "r");
  pty.wait_until([&] { return text_at(home / "starts") == "\n\n"; });
}

TEST_CASE("a fault's cause is kept for the export, and told at the end") {
  const Home home;
  const Finished run = home.run(
      {"play", "--seats", "mine,easy", "--seed", "1", "--save", "game", "--bot", "mine=exit 4"});
  CHECK(run.status == 0);
  CHECK_HAS(run.err, "the bot \"mine\" failed: it exited with status 4");
  CHECK_HAS(home.run({"export", "game"}).out,
            "Red's bot failed, so the medium bot takes over: it exited with status 4");
}

TEST_CASE("a game with an outside bot sends start and end, and its save needs --bot again") {
  const Home home;
  const Words bot{"--bot", python_bot, "--bot-log", "log", "--bot-timeout", "60"};
  const auto with_bot = [&](Words words) {
    words.insert(words.end(), bot.begin(), bot.end());
    return words;
  };
  CHECK(home.run(with_bot({"play", "--seats", "human,mine", "--rules", "kids", "--save", "game"}))
            .status == 0);
  CHECK_FALSE(contains(text_at(home / "game"), "python"));
  check_refused(home, {"play", "--resume", "game"},
                "needs the bot \"mine\"; give its command with --bot");
  const Finished run = home.run(with_bot({"play", "--resume", "game"}), std::string(2000, '\n'));
  CHECK_HAS(run.out, "The bot \"mine\" plays Yellow.");
  CHECK_HAS(run.out, "wins!");
  CHECK_FALSE(contains(run.out, "failed"));
  CHECK_HAS(lines_of(text_at(home / "log")).back(), "< {\"type\":\"end\"");
}

TEST_CASE("a program with the name of a newer built-in bot wins, and is kept apart from it") {
  const Home home;
  const std::string own_fox = std::string("fox") + std::strchr(python_bot, '=');
  const auto with_own_fox = [&](Words words) {
    words.insert(words.end(), {"--bot", own_fox, "--bot-timeout", "60"});
    return words;
  };
  const std::string enters(2000, '\n');
  const Words start{"play", "--seats", "human,fox", "--rules", "kids"};
  const auto saved_as = [&](const std::string& file) {
    Words words = start;
    words.insert(words.end(), {"--save", file});
    return words;
  };

  // This seat is written as the first release wrote it.
  CHECK(home.run(with_own_fox(saved_as("own"))).status == 0);
  CHECK_HAS(text_at(home / "own"), R"({"kind":"bot","name":"fox"})");
  check_refused(home, {"play", "--resume", "own"}, "needs the bot \"fox\"");
  CHECK_HAS(home.run(with_own_fox({"play", "--resume", "own", "--bot-log", "own.log"}), enters).out,
            "wins!");
  CHECK_HAS(text_at(home / "own.log"), "choose");

  CHECK(home.run(saved_as("built-in")).status == 0);
  CHECK_HAS(text_at(home / "built-in"), R"({"kind":"bot","name":"fox","built_in":true})");
  CHECK_HAS(
      home.run(with_own_fox({"play", "--resume", "built-in", "--bot-log", "other.log"}), enters)
          .out,
      "wins!");
  CHECK(text_at(home / "other.log") == "");

  home.run(with_own_fox({"play", "--seats", "human,owl", "--save", "handed"}), "seat yellow fox\n");
  CHECK_HAS(text_at(home / "handed"), R"("colour":"yellow","kind":"bot","name":"fox"})");

  const Home other;
  CHECK_HAS(other.run(start, enters).out, "wins!");
  CHECK_HAS(other.run(with_own_fox(start), enters).out, "The bot \"fox\" plays Yellow.");
  for (const char* source : {"the saves", "the cache"}) {
    INFO(source);
    const auto statistics = nlohmann::json::parse(other.run({"stats", "--json"}).out);
    std::multiset<bool> foxes;
    for (const auto& player : statistics["players"]) {
      if (player["name"] == "fox") foxes.insert(player.contains("built_in"));
    }
    CHECK(foxes == std::multiset{false, true});
  }

  const auto faults_of_fox = [&](Words words) {
    words.insert(words.begin(), {"arena", "--json", "--seats", "fox,owl", "--games", "2"});
    return nlohmann::json::parse(home.run(words).out)["seats"][0]["faults"];
  };
  CHECK(faults_of_fox({}) == 0);
  CHECK(faults_of_fox({"--bot", "Fox=false"}) == 2);
  check_refused(home, {"play", "--bot", "hard=false"}, "is taken");
}

TEST_CASE(
    "a trained net can be seated and resumed from elsewhere; a damaged or foreign one can't") {
  const Home home;
  const Finished run = home.run({"train", "--out", "ours.net", "--rules", "kids", "--players", "2",
                                 "--games", "20", "--from", "built-in"});
  CHECK_HAS(run.out, "hard:ours.net");
  CHECK(run.err == "");
  CHECK_FALSE(std::filesystem::exists(home / "ours.net.checkpoint"));
  CHECK(match_of(home, {"--seats", "hard:ours.net,random", "--rules", "kids", "--games",
                        "99"})["seats"][0]["wins"] > 60);

  CHECK(home.run({"play", "--seats", "human,expert:ours.net", "--save", "game"}).status == 0);
  CHECK_HAS(text_at(home / "game"), "expert:" + home / "ours.net");

  check_refused(home, {"play", "--seats", "human,hard:ours.net", "--rules", "german"},
                "ours.net: this net is for board 52, but these rules are for board 40");
  check_refused(home, {"train", "--out", "x", "--rules", "german", "--from", "ours.net"},
                "for board 52");
  home.write("ours.net", text_at(home / "ours.net").substr(0, 5000));
  check_refused(home, {"play", "--seats", "human,hard:ours.net"},
                "ours.net: the file is damaged or cut short");
  check_refused(home, {"bot", "hard:ours.net"}, "damaged");
  check_refused(home, {"bot", "hard:game"}, "not a ludo-net file");
}

TEST_CASE("training that is interrupted keeps a checkpoint, and goes on from it") {
  const Home home;
  Words command{"train",   "--out",     "ours.net", "--rules", "kids",   "--set",
                "pawns=1", "--players", "2",        "--games", "9000000"};
  Pty first(home, command);
  first.wait_until([&] { return first.shows("/9000000 games") && !first.shows(" 0/9000000"); });
  CHECK_HAS(home.run({"train", "--out", "ours.net", "--resume"}).err, "another ludo is writing it");
  first.type("\x03");
  CHECK(first.wait_for_exit() == 128 + SIGINT);
  CHECK(first.shows("--resume"));
  CHECK_FALSE(std::filesystem::exists(home / "ours.net.lock"));
  check_refused(home, command, "add --resume");
  check_refused(home, {"train", "--out", "ours.net", "--resume", "--games", "5"},
                "--games: this run began with another");
  check_refused(home, {"train", "--out", "ours.net", "--resume", "--all-round"},
                "--all-round: this run began with another");
  check_refused(home, {"train", "--out", "other.net", "--all-round", "--players", "2"},
                "learns every number");

  command.emplace_back("--resume");
  Pty second(home, command);
  second.wait_for("/9000000 games");
  CHECK_FALSE(contains(second.output(), " 0/9000000"));
}

}  // namespace
}  // namespace ludo::test
