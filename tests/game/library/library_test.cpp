#include "game/library/library.hpp"

#include <chrono>
#include <filesystem>
#include <thread>

#include <fmt/format.h>

#include "game/library/recent_games.hpp"
#include "game/library/summarizer.hpp"
#include "game/saves/journaled_game.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

Game game_just_begun() {
  return Game(setup_of("kids", "human,easy", "red=3,9 yellow=3,9 turn=red"));
}

/// Stamps tell milliseconds apart.
void let_time_pass() {
  std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

struct Shelf {
  TempFolder folder;
  Library library{folder / "games", folder / "cache"};

  std::vector<ListedGame> games() const { return summarize_all({ludo_source(library)}).value(); }
  std::string latest() const { return library.list().value().at(0).path; }

  /// As if it were copied in, or left by a release that noted no times of play.
  std::string add(const std::string& name, const Game& game, int year) const {
    std::string text = save_text(game);
    text.replace(text.find(R"("started":")") + 11, 4, std::to_string(year));
    return folder.write("games/" + name + ".jsonl", text);
  }

  void add_finished(int count) const {
    Random random(1);
    const Game over = random_game(setup_of("kids", "human,easy"), random);
    for (int number = 0; number < count; ++number) add(std::to_string(number), over, 2002);
  }
};

TEST_CASE_FIXTURE(Shelf, "the library follows its files, whatever becomes of the cache") {
  const auto rolls = [&] { return games().at(0).summary.value().rolls; };
  CHECK(games().empty());

  Game game = game_just_begun();
  play(game, 1);
  folder.write("games/a.jsonl", save_text(game));
  CHECK(rolls() == 1);
  play(game, 1);
  folder.write("games/a.jsonl", save_text(game));
  CHECK(rolls() == 2);

  std::string cache = contents_of(folder / "cache");
  const std::string ending = to_string(game.position()) + "\n";
  // After the seed and five truth values.
  char& count = cache.at(cache.find(ending) + ending.size() + 13);
  CHECK(std::exchange(count, 7) == 2);
  folder.write("cache", cache);
  CHECK(rolls() == 2);
  // A sound cache from a build whose summaries had other fields.
  const std::string body = "key\nid\n";
  folder.write("cache",
               fmt::format("{} {:x}\n{}", cache.substr(0, cache.rfind(' ', cache.find('\n'))),
                           std::hash<std::string>()(body), body));
  CHECK(rolls() == 2);
  std::filesystem::remove(folder / "cache");
  CHECK(rolls() == 2);
  std::filesystem::remove(folder / "games/a.jsonl");
  CHECK(games().empty());
}

TEST_CASE_FIXTURE(Shelf, "a game saved elsewhere counts once, for as long as it exists") {
  const std::string path = folder.write("mine.txt", save_text(game_just_begun()));
  REQUIRE(resume_game(library, {.path = path}).has_value());
  REQUIRE(resume_game(library, {.path = folder / "games/../mine.txt"}).has_value());
  CHECK(games().size() == 1);
  std::filesystem::remove(path);
  CHECK(games().empty());
}

TEST_CASE_FIXTURE(Shelf, "the game last played comes first, whatever the times of the files") {
  const std::string newer = add("a", game_just_begun(), 2002);
  const std::string older = add("b", game_just_begun(), 2001);
  const auto touch = [](const std::string& path) {
    std::filesystem::last_write_time(
        path, std::filesystem::file_time_type::clock::now() + std::chrono::hours(1));
  };
  touch(older);
  CHECK(latest() == newer);
  REQUIRE(resume_game(library, {.path = older}).has_value());
  touch(newer);
  CHECK(latest() == older);

  SUBCASE("and of two that were open at once, the one that was played on") {
    {
      JournaledGame first = resume_game(library, {.path = newer}).value();
      let_time_pass();
      REQUIRE(resume_game(library, {.path = older}).has_value());
      let_time_pass();
      first.journal.append(event_line(Rolled{Colour::red, Roll{1}}));
    }
    CHECK(latest() == newer);
  }
}

TEST_CASE_FIXTURE(Shelf, "a clock that was once ahead doesn't keep a game in front") {
  const std::string played = add("b", game_just_begun(), 2001);
  add("c", game_just_begun(), 9998);
  SUBCASE("in its save") {}
  SUBCASE("in the log of play too") {
    folder.write("games.played", "9999-01-01T00:00:00.000Z c.jsonl\n");
  }
  REQUIRE(resume_game(library, {.path = played}).has_value());
  CHECK(latest() == played);
}

TEST_CASE_FIXTURE(Shelf, "an unfinished game is found behind many finished ones, each read once") {
  const std::string path = add("open", game_just_begun(), 2001);
  add_finished(60);
  auto search = search_for_unfinished(library);
  search.step();
  CHECK_FALSE(search.is_done());
  while (!search.is_done()) search.step();
  CHECK(search.game().value().path == path);

  auto again = search_for_unfinished(library);
  again.step();
  CHECK(again.found() == path);
}

TEST_CASE_FIXTURE(Shelf, "summaries come a few at a time, and those that were read are kept") {
  add_finished(25);
  const auto first_step = [&] {
    return Summarizer({ludo_source(library)}, library.list().value()).step().size();
  };
  CHECK(first_step() == 10);
  CHECK(first_step() == 20);
}

TEST_CASE_FIXTURE(Shelf, "a folder that can't be read is an error, and not an empty list") {
  folder.write("games", "a file");
  CHECK_HAS(library.list().error().message, "games: can't be read: Not a directory");
  CHECK(search_for_unfinished(library).faults().size() == 1);
}

}  // namespace
}  // namespace ludo::test
