// Every kind of file that release 1.0 stored, opened by the real program.
#include <filesystem>

#include <nlohmann/json.hpp>

#include "support/check.hpp"
#include "support/program/process.hpp"

namespace ludo::test {
namespace {

std::string stored_by_1_0(const std::string& name) {
  return TESTS_DIR "/fixtures/v2/" + name;
}

void restore_data_folder(const Home& home, const std::string& name) {
  std::filesystem::create_directories(home / ".local/share");
  std::filesystem::copy(stored_by_1_0(name), home / ".local/share/ludo",
                        std::filesystem::copy_options::recursive);
}

TEST_CASE("saves of version 2 replay to their ends, with two dice and with saved sixes") {
  const Home home;
  const Words two_dice =
      lines_of(home.run({"replay", "--json", stored_by_1_0("two-dice.jsonl")}).out);
  REQUIRE(two_dice.size() == 77);
  CHECK_HAS(two_dice.back(), R"("next":"red=72,72 yellow=57,61 done=red")");
  const Words sixes =
      lines_of(home.run({"replay", "--json", stored_by_1_0("saved-sixes.jsonl")}).out);
  REQUIRE(sixes.size() == 143);
  CHECK_HAS(sixes.back(), R"("next":"red=57,57 yellow=52,57 caught=red,yellow done=red")");
}

TEST_CASE("a save of the second edition of Empires ends as it did") {
  const Home home;
  home.write("ours.jsonl", contents_of(stored_by_1_0("empires.jsonl")));
  const std::string end = home.run({"empires", "--resume", "ours.jsonl"}).out;
  CHECK_HAS(end, "Green wins by wealth!");
  CHECK_HAS(end, "Zoë: Culture 4 of 15, Technology 13 of 21, Economy 3 of 15");
}

TEST_CASE("the settings and a rule file of release 1.0 keep their values") {
  const Home home;
  const std::string rules = home.run({"rules", stored_by_1_0("rules.toml")}).out;
  for (const char* option : {"board=68", "dice_count=2", "capture_bonus=10", "entry_sum=true"})
    CHECK_HAS(rules, option);
  home.write(".config/ludo/config.toml", contents_of(stored_by_1_0("config.toml")));
  const Finished settings = home.run({"settings"});
  for (const char* line : {R"(language = "es")", "remarks = false", R"(rules = "parchis")"})
    CHECK_HAS(settings.out, line);
}

TEST_CASE("a net of version 2 plays well, and a checkpoint of version 2 goes on") {
  const Home home;
  home.write("ours.net", contents_of(stored_by_1_0("nigerian.net")));
  const auto match = nlohmann::json::parse(
      home.run({"arena", "--rules", "nigerian", "--seats", "hard:ours.net,random", "--games", "100",
                "--seed", "1", "--json"})
          .out);
  CHECK(match["seats"][0]["wins"].get<int>() > 70);
  home.write("half.net.checkpoint", contents_of(stored_by_1_0("nigerian.net.checkpoint")));
  CHECK_HAS(home.run({"train", "--out", "half.net", "--resume"}).out, "The net is ready.");
}

TEST_CASE("the stored times of play put the game that was begun first at the top") {
  const Home home;
  restore_data_folder(home, "played");
  const Words games = lines_of(home.run({"games"}).out);
  CHECK_HAS(games.at(1), "Ada");
  CHECK_HAS(games.at(3), "Bo");
}

TEST_CASE("puzzles that were solved with release 1.0 stay solved") {
  const Home home;
  home.write(".local/share/ludo/games/ours.jsonl", contents_of(stored_by_1_0("saved-sixes.jsonl")));
  const auto offers_it = [&] {
    return contains(home.run({"puzzle"}, "skip\nskip\nskip\nskip\n").out,
                    "1 on square 48 and 1 on square 1.");
  };
  CHECK(offers_it());
  home.write(".local/share/ludo/solved-puzzles", contents_of(stored_by_1_0("solved-puzzles")));
  CHECK_FALSE(offers_it());
}

TEST_CASE("a table, its key, and tickets of version 2 with their links go on to the end") {
  const Home ada;
  const Home zoe;
  restore_data_folder(ada, "host");
  restore_data_folder(zoe, "guest");
  Process host(ada, {"host", "--resume", "--port", "0", "--save", "ours.jsonl"});
  Process guest(zoe, {"join", "127.0.0.1:" + host.port(), "--resume", "--save", "ours.jsonl"});
  host.wait_for("Zoë is back.");
  CHECK_HAS(host.output(), "2MG-9Z3-5YQKD");
  for (const Process* player : {&host, &guest}) player->play_on();
  for (Process* player : {&host, &guest}) CHECK(player->wait_for_exit() == 0);
  const std::string record = ada.run({"replay", "--json"}).out;
  CHECK_HAS(lines_of(record).back(), "done=");
  CHECK(zoe.run({"replay", "--json"}).out == record);
}

}  // namespace
}  // namespace ludo::test
