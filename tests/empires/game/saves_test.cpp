// Games on disk: keeping, resuming, and finding the latest.
#include <fmt/format.h>

#include "empires/game/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::empires::test {
namespace {

using ludo::test::contents_of;

Game game_in_round(int round, std::string_view seats = "human,medium") {
  Game game(setup_of(seats));
  play_to_round(game, round);
  return game;
}

struct Shelf {
  ludo::test::TempFolder folder;
  Library library{folder / "games", ""};
  int files = 0;

  SearchFor<UnfinishedGame> searched() const {
    auto search = empires::search_for_unfinished(library);
    while (!search.is_done()) search.step();
    return search;
  }

  /// Each is newer than the one before.
  std::string add(const std::string& text) {
    return folder.write(fmt::format("games/{:02}.jsonl", ++files), text);
  }
};

TEST_CASE_FIXTURE(Shelf, "a new game is journaled in the library, and each order as it is given") {
  JournaledGame journaled = start_game(library, setup_of("human,medium"), std::nullopt).value();
  CHECK(library.list().value().at(0).path == journaled.journal.path());
  for (Game twin = journaled.game; twin.world().round < 2;) {
    step(twin);
    step(journaled.game);
    save_news(journaled.game, journaled.journal);
    CHECK(contents_of(journaled.journal.path()) == save_text(twin));
  }
}

TEST_CASE_FIXTURE(Shelf, "a game journaled elsewhere is found too, but never replaces a file") {
  const Setup setup = setup_of("human,medium");
  const std::string letter = folder.write("letter", "Dear Ada");
  CHECK_HAS(error_of(start_game(library, setup, letter)), "letter: this exists already");
  CHECK(contents_of(letter) == "Dear Ada");
  REQUIRE(start_game(library, setup, folder / "mine").has_value());
  CHECK_HAS(searched().found().value(), "/mine");
}

TEST_CASE_FIXTURE(Shelf, "a game that is resumed again and again goes as one that never stopped") {
  Game straight(setup_of("human,medium,random,raider", 2));
  const std::string path = add(save_text(straight));
  play_to_end(straight);
  for (bool is_over = false; !is_over;) {
    JournaledGame journaled = resume_game(library, {path}).value();
    CHECK(journaled.notices.empty());
    for (int i = 0; i < 97 && !journaled.game.world().is_over; ++i) step(journaled.game);
    save_news(journaled.game, journaled.journal);
    is_over = journaled.game.world().is_over;
  }
  CHECK(contents_of(path) == save_text(straight));
}

TEST_CASE("a bot that is resumed in the middle of its turn gives the order that it would have") {
  // With this seed, a plan made late in a turn differs from one made at its start.
  Game game(setup_of("hard,medium", 4));
  Game replayed = game;
  int resumptions = 0;
  while (!game.world().is_over && game.world().round < 10) {
    game.go_on();
    const std::vector<Event> news = game.take_news();
    // By then the world has changed most since the plan was made.
    if (replayed.world().turn.phase == Phase::research) {
      Game resumed = replayed;
      resumed.go_on();
      CHECK(resumed.take_news() == news);
      ++resumptions;
    }
    REQUIRE(replayed.replay(news.front()).has_value());
  }
  CHECK(resumptions > 5);
}

TEST_CASE_FIXTURE(Shelf, "undo reaches back to before a game was resumed, and is kept") {
  Game game = game_in_round(3);
  const std::string path = add(save_text(game));
  JournaledGame journaled = resume_game(library, {path}).value();
  journaled.game.undo();
  save_news(journaled.game, journaled.journal);
  game.undo();
  CHECK(is_same_game(parse(contents_of(path)).value().game, game));
}

TEST_CASE_FIXTURE(Shelf, "play goes on from the line before a torn one, with a notice") {
  Game game = game_in_round(2);
  const std::string path = add(save_text(game) + R"({"type":"mar)");
  JournaledGame journaled = resume_game(library, {path}).value();
  CHECK_HAS(journaled.notices.at(0), "last line was torn");
  step(journaled.game);
  save_news(journaled.game, journaled.journal);
  step(game);
  CHECK(contents_of(path) == save_text(game));
}

TEST_CASE_FIXTURE(Shelf, "a file that is refused is named, and left as it is") {
  const std::string good = save_text(game_in_round(2));
  for (const std::string& text : {std::string("Dear Ada"), good + "{\n{\n",
                                  good + R"({"type":"found","colour":"red","unit":9})",
                                  contents_of(TESTS_DIR "/fixtures/v1/game.jsonl")}) {
    const std::string path = add(text);
    CHECK_HAS(error_of(resume_game(library, {path})), path + ":");
    CHECK(contents_of(path) == text);
  }
  CHECK_HAS(error_of(resume_game(library, {folder / "none"})), "none: ");
  CHECK_FALSE(std::filesystem::exists(folder / "none"));
}

TEST_CASE_FIXTURE(Shelf, "a game that another program holds goes on only in a copy") {
  Game game = game_in_round(2);
  const std::string text = save_text(game);
  ResumeOptions resume_options{add(text)};
  const JournaledGame holder = resume_game(library, resume_options).value();
  CHECK_HAS(error_of(resume_game(library, resume_options)), "another ludo has this game open");

  SUBCASE("that was asked for") {
    resume_options.copy = true;
  }
  SUBCASE("that was offered") {
    resume_options.offer_copy = [] { return true; };
  }
  SUBCASE("with a path of its own") {
    resume_options.copy_path = folder / "copy";
  }
  JournaledGame copy = resume_game(library, resume_options).value();
  CHECK_HAS(copy.notices.at(0), "in a copy");
  step(copy.game);
  save_news(copy.game, copy.journal);
  step(game);
  CHECK(contents_of(resume_options.copy_path.value_or(copy.journal.path())) == save_text(game));
  CHECK(contents_of(resume_options.path) == text);
}

TEST_CASE_FIXTURE(Shelf,
                  "the latest unfinished game is found, behind any number of finished ones") {
  CHECK_FALSE(read_recent(library).seats);
  add(save_text(game_in_round(2)));
  Game changed = game_in_round(3);
  changed.change_seats(seating("human:Ada,hard"));
  const std::string newer = add(save_text(changed));
  const std::string over = save_text(game_in_round(usual_numbers.last_round + 1, "medium,raider"));
  for (int count = 0; count < 30; ++count) add(over);

  const auto unfinished = searched().game();
  REQUIRE(unfinished);
  CHECK(unfinished->path == newer);
  CHECK(unfinished->seats == changed.seats());
  CHECK(unfinished->world == changed.world());
  CHECK(read_recent(library).seats == seating("medium,raider"));
}

TEST_CASE_FIXTURE(Shelf,
                  "a damaged game is mentioned only if it is newer than all that can go on") {
  add("Dear Ada");
  add(save_text(game_in_round(2)));
  const std::string damaged = add("Dear Bo");
  const auto search = searched();
  CHECK(search.found());
  REQUIRE(search.faults().size() == 1);
  CHECK_HAS(search.faults()[0].message, damaged + ":1: this is not a saved game");
}

TEST_CASE_FIXTURE(Shelf, "a player is new until a person has played more than a few rounds") {
  CHECK(read_recent(library).is_new_player);
  add(save_text(game_in_round(3)));
  add(save_text(game_in_round(15, "medium,medium")));
  CHECK(read_recent(library).is_new_player);
  add(save_text(game_in_round(15)));
  CHECK_FALSE(read_recent(library).is_new_player);
}

TEST_CASE_FIXTURE(Shelf,
                  "of games with no time of play, one that is named after its time comes first") {
  const std::string text = save_text(game_in_round(2));
  const std::string path = add(text);
  std::filesystem::create_symlink(folder.write("zebra", text), folder / "games/elsewhere.jsonl");
  CHECK(searched().found() == path);
}

}  // namespace
}  // namespace ludo::empires::test
