// Reading and writing the text of a save.
#include <random>
#include <set>

#include "base/text/text.hpp"
#include "empires/game/games.hpp"
#include "game/saves/save_file.hpp"
#include "rules/words.hpp"
#include "support/temp_folder.hpp"

namespace ludo::empires::test {
namespace {

/// Five lines: a header, and red's culture, roll and two marches.
std::string short_save() {
  static const std::string text = [] {
    Setup setup = setup_of("human:Zoë,medium");
    setup.civilisations[red] = Civilisation::egypt;
    setup.civilisations[yellow] = Civilisation::rome;
    Game game(setup);
    for (const Order& order :
         std::vector<Order>{MakeCulture{0}, DieRoll{4}, March{0, 3}, March{1, 2}})
      give(game, order);
    return save_text(game);
  }();
  return text;
}

std::string edited(std::string_view old_part, std::string_view new_part) {
  std::string text = short_save();
  REQUIRE(contains(text, old_part));
  replace_all(text, old_part, new_part);
  return text;
}

std::string save_error(const std::string& text) {
  return error_of(parse(text));
}

TEST_CASE("every kind of line is written in its own words, and read back") {
  const std::vector<std::pair<Event, std::string_view>> lines{
      {Ordered{red, Pass{}}, R"("pass","colour":"red")"},
      {Ordered{green, FoundCity{2}}, R"("found","colour":"green","unit":2)"},
      {Ordered{blue, Govern{Government::monarchy}},
       R"("govern","colour":"blue","government":"monarchy")"},
      {Ordered{red, Exchange{blue, -2, 5}},
       R"("offer","colour":"red","with":"blue","culture":-2,"trade":5)"},
      {Ordered{red, Respond{true}}, R"("answer","colour":"red","accepts":true)"},
      {Ordered{red, Respond{false}}, R"("answer","colour":"red")"},
      {Ordered{red, Recruit{1, Line::siege, 3}, {4}},
       R"("recruit","colour":"red","city":1,"line":"siege","rank":3,"strength":4)"},
      {Ordered{red, Build{2, Building::harbour}},
       R"("build","colour":"red","city":2,"building":"harbour")"},
      {Ordered{red, MakeCulture{1, 4}}, R"("culture","colour":"red","city":1,"bought":4)"},
      {Ordered{red, MakeResearch{2}}, R"("research","colour":"red","city":2)"},
      {Ordered{red, DieRoll{6}}, R"("roll","colour":"red","roll":6)"},
      {Ordered{red, March{5, 3}}, R"("march","colour":"red","unit":5,"steps":3)"},
      {Ordered{red, March{1, 4, true}, {2, Line::horse}},
       R"("march","colour":"red","unit":1,"steps":4,"army":true,"strength":2,"defender":"horse")"},
      {Ordered{red, Rest{3}, {}, true}, R"("rest","colour":"red","unit":3,"follows":true)"},
      {Ordered{red, Sacrifice{4}}, R"("sacrifice","colour":"red","unit":4)"},
      {Ordered{red, Learn{TechTrack::society}}, R"("learn","colour":"red","track":"society")"},
      {Ordered{red, Learn{}}, R"("learn","colour":"red","track":"space_flight")"},
      {Ordered{red, FoundCity{1, {-2, 1}}},
       R"("found","colour":"red","unit":1,"east":-2,"south":1)"},
      {Ordered{red, TakeBonus{false}}, R"("bonus","colour":"red")"},
      {Ordered{red, TakeBonus{true}}, R"("bonus","colour":"red","second":true)"},
      {Ordered{red, StirUnrest{2}}, R"("unrest","colour":"red","city":2)"},
      {Ordered{red, Grow{1}}, R"("grow","colour":"red","city":1)"},
      {Ordered{red, MakeWares{0}}, R"("wares","colour":"red","city":0)"},
      {Ordered{red, MintCoin{2}}, R"("mint","colour":"red","city":2)"},
      {Ordered{red, Withdraw{5}}, R"("withdraw","colour":"red","unit":5)"},
      {Undone{7}, R"("undo","events":7)"},
      {SeatChanged{yellow, {Seat::Kind::human, "李"}},
       R"("seat","colour":"yellow","kind":"human","name":"李")"}};
  std::set<std::size_t> kinds_of_order;
  for (const auto& [event, rest] : lines) {
    const std::string line = R"({"type":)" + std::string(rest) + "}";
    INFO(line);
    CHECK(event_line(event) == line);
    CHECK(read_event(line) == event);
    if (const auto* each = std::get_if<Ordered>(&event)) kinds_of_order.insert(each->order.index());
  }
  CHECK(kinds_of_order.size() == std::variant_size_v<Order>);
}

TEST_CASE(
    "the fuzzer's seed of edition 2 has every kind of line, and is short enough to be used whole") {
  constexpr std::size_t max_len = 8192;  // in tests/fuzz/run
  const std::string text =
      ludo::test::contents_of(TESTS_DIR "/fuzz/seeds/empires/good-second-edition");
  CHECK(text.size() <= max_len);
  CHECK(parse(text).value().game.setup().numbers->edition == 2);
  std::set<std::pair<std::size_t, std::size_t>> kinds;
  for (const std::string_view line : split(text, '\n')) {
    const auto event = read_event(line);
    if (!event) continue;
    const auto* ordered = std::get_if<Ordered>(&*event);
    kinds.emplace(event->index(), ordered != nullptr ? ordered->order.index() : 0);
  }
  CHECK(kinds.size() == std::variant_size_v<Order> + std::variant_size_v<Event> - 1);
}

TEST_CASE("any game opens as it was saved") {
  std::mt19937_64 random(8);
  for (int games = 0; games < 4; ++games) {
    Game game(setup_of(R"(human:"Bo" \ 李,medium,human,random)", random()));
    while (!game.world().is_over && game.world().round < 25) {
      step(game);
      if (random() % 60 == 0 && game.can_undo()) game.undo();
      if (random() % 200 == 0) game.change_seats(seating("human,human:Cy,raider,medium"));
    }
    const Game opened = parse(save_text(game)).value().game;
    CHECK(opened.setup().seats == game.setup().seats);
    CHECK(is_same_game(opened, game));
  }
}

TEST_CASE("a save's own map and rolls count, and not those of its seed") {
  const Game opened =
      parse(edited(R"("seed":"1")", R"("seed":"18446744073709551615")")).value().game;
  CHECK(opened.setup().seed == 18446744073709551615U);
  CHECK(opened.world() == parse(short_save()).value().game.world());
}

TEST_CASE("a save that was mailed or edited opens the same") {
  std::string utf16 = "\xFF\xFE";
  for (const char byte : edited("ë", "\xEB")) utf16 += {byte, '\0'};
  const Game clean = parse(short_save()).value().game;
  for (const std::string& text : {
           edited("\n", "\r\n"),
           edited("\n", "\r"),
           edited("\n", " \u00A0\n\u00A0\n"),
           "\xEF\xBB\xBF" + short_save(),
           "\n" + edited("\n", "  \n\n\t"),
           edited(R"("type":"roll","colour":"red","roll":4)",
                  R"( "roll" : 4.0, "note":[1], "colour":"RED", "type":"Roll")"),
           edited(R"("steps":3)", R"("steps":"3","army":false)"),
           edited(R"("seed":"1")", R"("seed":1)"),
           edited("egypt", " Egypt"),
           edited("ë", "\\u00eb"),
           edited("ë", "\xEB"),
           short_save().substr(0, short_save().size() - 1),
           utf16,
       }) {
    INFO(text);
    const SavedGame saved = parse(text).value();
    CHECK(is_same_game(saved.game, clean));
    CHECK_FALSE(saved.extent.torn_line);
  }
}

TEST_CASE("a save cut off at any byte opens at its last whole line") {
  const std::string whole = short_save();
  for (std::size_t size = whole.find('\n'); size < whole.size(); ++size) {
    const std::string text = whole.substr(0, size);
    const SavedGame saved = parse(text).value();
    const bool torn = !text.ends_with('\n') && whole[size] != '\n';
    CHECK(saved.extent.torn_line.has_value() == torn);
    CHECK(saved.extent.events_end == (torn ? text.rfind('\n') + 1 : size));
    CHECK(std::ssize(saved.game.history()) ==
          std::ranges::count(whole.substr(0, size + 1), '\n') - 1);
  }
  CHECK(parse(whole + std::string(4096, '\0')).value().extent.torn_line == 6);
}

TEST_CASE("a save of the other game is refused with the command that opens it") {
  CHECK_HAS(save_error(ludo::test::contents_of(TESTS_DIR "/fixtures/v1/game.jsonl")),
            R"(save:1: this is a game of Ludo; "ludo play --resume FILE")");
  CHECK_HAS(error_of(ludo::parse_save(short_save(), "save")),
            R"(save:1: this is a game of Empires; "ludo empires --resume FILE")");
}

TEST_CASE("a save of version 1 and edition 1, with every kind of line, opens whole") {
  const Game game =
      parse(ludo::test::contents_of(TESTS_DIR "/fixtures/v1/empires.jsonl")).value().game;
  CHECK(game.setup().seats == seating("human:Zoë,medium,empty,hard"));
  CHECK(game.seats() == seating("medium,medium,empty,hard"));
  CHECK(game.world().win == Win{blue, Victory::military});
  CHECK(game.world().round == 19);
  CHECK(game.world().empires[green].coins == 11);
  CHECK(game.world().empires[red].steps == 4);
}

TEST_CASE("a save of edition 1 goes on from any point to its end, by its own rules") {
  const std::string whole = ludo::test::contents_of(TESTS_DIR "/fixtures/v1/empires.jsonl");
  for (const std::size_t quarters : {1, 2, 3}) {
    const std::string part = whole.substr(0, whole.find('\n', whole.size() * quarters / 4) + 1);
    Game game = parse(part).value().game;
    play_to_end(game);
    CHECK(game.world().win.has_value());
    CHECK(game.world().numbers == &first_edition);
    const std::string added = take_news_lines(game);
    for (const char* word : {"bonus", "unrest", "grow\"", "wares", "mint", "withdraw", "east"})
      CHECK_FALSE(contains(added, word));
    CHECK(is_same_game(parse(part + added).value().game, game));
  }
}

TEST_CASE("a damaged header is refused with its cause") {
  CHECK_HAS(save_error(" \n"), "save: this is not a saved game: the file is empty");
  CHECK_HAS(save_error("Dear Ada"), "save:1: this is not a saved game");
  CHECK_HAS(save_error("[1]\n"), "save:1: this is not a saved game");
  CHECK_HAS(save_error(short_save().substr(0, 100)), "save:1: this is not a saved game");
  CHECK_HAS(save_error(std::string(100'000, '[')), "save:1: this is nested too deeply");
  CHECK_HAS(save_error(edited(R"("version":1,"edition")", R"("version":2,"gone")")),
            "save:1: this save is from a newer ludo");
  CHECK_HAS(save_error(edited(R"("edition":)", R"("edition":99,"was":)")),
            "save:1: this save is for edition 99 of Empires");
  CHECK_HAS(save_error(edited("rome", "atlantis")),
            R"(save:1: civilisations: yellow: unknown value "atlantis")");
  CHECK_HAS(save_error(edited("rome", "egypt")), R"(only one player can be "egypt")");
  CHECK_HAS(save_error(edited(R"("civilisations")", R"("gone")")), "save:1: civilisations");
  CHECK_HAS(save_error(edited(R"("edition")", R"("gone")")), "save:1: edition is missing");
  CHECK_HAS(save_error(edited(R"("seed":"1")", R"("seed":"x")")), "save:1: seed: ");
  CHECK_HAS(save_error(edited("medium", "expert")),
            R"(save:1: seats: Empires has no bot "expert")");
  CHECK_HAS(save_error(edited(R"("kind":"bot")", R"("kind":"empty")")),
            "save:1: seats: a game needs at least two players");
}

TEST_CASE("a map must be whole and fair") {
  const std::string start = R"("map":[")";
  for (const std::string& bad : {start + "m", start + R"(mmmmmmmmmmmmmmm",")"})
    CHECK_HAS(save_error(edited(start, bad)), "save:1: map: it takes 15 rows of 15 letters");
  CHECK_HAS(save_error(edited(R"("map")", R"("gone")")), "save:1: map");

  std::string text = short_save();
  char& corner = text[text.find(start) + start.size()];
  corner = corner == 'm' ? 'f' : 'm';
  CHECK_HAS(save_error(text), "save:1: map: it favours a colour");
  corner = 'x';
  CHECK_HAS(save_error(text), "save:1: map: it takes 15 rows of 15 letters");

  Setup barren = setup_of("human,medium");
  barren.map.cells.fill(Terrain::plain);
  CHECK_HAS(save_error(header_line(barren)), "leaves a capital or a site too poor");
}

TEST_CASE("a damaged event is refused with its line and cause") {
  CHECK_HAS(save_error(edited(R"("roll":4})", "")), "save:3: the line is not whole JSON");
  CHECK_HAS(save_error(edited(R"("roll":4)", R"("roll":7)")), "save:3: a roll is 1 to 6");
  CHECK_HAS(save_error(edited(R"("roll":4)", R"("roll":[4])")), "save:3: roll is missing");
  CHECK_HAS(save_error(edited(R"("type":"roll")", R"("type":"pass")")),
            "save:3: the die has not been rolled");
  CHECK_HAS(save_error(edited(R"("red","roll")", R"("yellow","roll")")),
            "save:3: it is another colour's turn");
  CHECK_HAS(save_error(edited(R"("steps":3)", R"("steps":5)")),
            "save:4: that order is not allowed here");
  CHECK_HAS(save_error(edited(R"("steps":3)", R"("steps":3,"strength":2)")),
            "save:4: that strength or defender can't be drawn here");
  CHECK_HAS(save_error(edited(R"("steps":3)", R"("steps":3,"army":"perhaps")")), "save:4: army: ");
  CHECK_HAS(save_error(edited(R"("unit":1)", R"("unit":-2147483647)")),
            "save:5: that order is not allowed here");
  CHECK_HAS(save_error(edited(R"("steps":2)", R"("steps":1e99)")),
            "save:5: steps is not a whole number");
  CHECK_HAS(save_error(short_save() + R"({"type":"later","version":2})"),
            "save:6: this save is from a newer");
  CHECK_HAS(save_error(short_save() + R"({"type":"move","colour":"red","from":3})"),
            R"(save:6: type: unknown value "move")");
  CHECK_HAS(save_error(short_save() + R"({"type":"undo","events":5})"),
            "save:6: there is not that much");
  CHECK_HAS(save_error(short_save() + std::string(100'000, 'x')),
            "save:6: the line is longer than 64 KB");
}

TEST_CASE("a name in a save stays text") {
  CHECK(parse(edited("Zoë", "\\u001b[2J\\u0000")).value().game.seats()[red].name == "?[2J?");
}

}  // namespace
}  // namespace ludo::empires::test
