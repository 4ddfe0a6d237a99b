#include "game/saves/save_file.hpp"

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "game/config/rule_file.hpp"
#include "game/config/settings.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// Five lines: a header, and two rolls with their moves.
std::string short_save() {
  Game game(setup_of("kids", "human:Zoë,medium", "red=3,9 yellow=3,9 turn=red"));
  play(game, 2, 9);
  play(game, 4, 3);
  return save_text(game);
}

std::string edited(std::string_view old_part, std::string_view new_part) {
  std::string text = short_save();
  REQUIRE(contains(text, old_part));
  replace_all(text, old_part, new_part);
  return text;
}

Result<SavedGame> parse(std::string text) {
  return decode_text(std::move(text)).and_then([](const std::string& decoded) {
    return parse_save(decoded, "save");
  });
}

std::string save_error(const std::string& text) {
  const auto saved = parse(text);
  return saved ? "no error" : saved.error().message;
}

TEST_CASE("any game opens as it was saved") {
  Random random(8);
  for (int round = 0; round < 20; ++round) {
    Setup setup = setup_of("classic", R"(human:"Bo" \ 李,medium,human,random)");
    setup.variant.rules = random_rules(random);
    setup.seed = random();
    const Game game = random_game(setup, random);
    const Game opened = parse(save_text(game)).value().game;
    CHECK(opened.setup() == setup);
    CHECK(std::ranges::equal(opened.history(), game.history()));
  }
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
           edited(R"("type":"roll","colour":"red","roll":2)",
                  R"( "roll" : 2.0, "note":[1], "colour":"RED", "type":"roll")"),
           edited(R"("seed":"1")", R"("seed":1)"),
           edited("ë", "\\u00eb"),
           edited("ë", "\xEB"),
           short_save().substr(0, short_save().size() - 1),
           edited("ë", "\xEB") + R"({"type":"dice","dice":"auto","note":"é"})",
           utf16,
       }) {
    INFO(text);
    const SavedGame saved = parse(text).value();
    CHECK(saved.game.setup() == clean.setup());
    CHECK(saved.game.position() == clean.position());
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
}

TEST_CASE("a last line that is torn inside a letter leaves the other lines as they are") {
  for (const char* torn : {R"({"type":"seat","name":"Zo)"
                           "\xC3",
                           "\x81\x8D"}) {
    const SavedGame saved = parse(short_save() + torn).value();
    CHECK(saved.extent.torn_line == 6);
    CHECK(saved.game.seat(red).name == "Zoë");
  }
}

TEST_CASE("zeros that a power cut left at the end are a torn line") {
  CHECK(parse(short_save() + std::string(4096, '\0')).value().extent.torn_line == 6);
}

TEST_CASE("a damaged save is refused with its line and cause") {
  CHECK_HAS(save_error(" \n"), "save: this is not a saved game: the file is empty");
  CHECK_HAS(save_error("Dear Ada"), "save:1: this is not a saved game");
  CHECK_HAS(save_error("[1]\n"), "save:1: this is not a saved game");
  CHECK_HAS(save_error(short_save().substr(0, 100)), "save:1: this is not a saved game");
  CHECK_HAS(save_error(edited(R"("version":1)", R"("version":3)")),
            "save:1: this save is from a newer ludo");
  CHECK_HAS(save_error(edited(R"("pawns":2,)", "")), "save:1: rules: pawns is missing");
  CHECK_HAS(save_error(edited(R"("pawns":2)", R"("pawns":9)")), "save:1: rules: pawns can't be");
  CHECK_HAS(save_error(edited(R"("yellow":{)", R"("green":{)")),
            "save:1: seats: the seats are red and green");
  CHECK_HAS(save_error(edited(R"("roll":2})", "")), "save:2: the line is not whole JSON");
  CHECK_HAS(save_error(edited(R"("roll":2})", std::string(R"("roll":2})") + '\0' + "junk")),
            "save:2: the line is not whole JSON");
  CHECK_HAS(save_error(edited(R"("roll":2)", R"("roll":7)")), "save:2: a roll is 1 to 6");
  CHECK_HAS(save_error(edited(R"("roll":2)", R"("roll":[2])")), "save:2: roll is missing");
  CHECK_HAS(save_error(edited(R"("from":9)", R"("from":8)")), "save:3: that move is not legal");
  CHECK_HAS(save_error(edited(R"("from":3)", R"("from":1e99)")),
            "save:5: from is not a whole number");
  CHECK_HAS(save_error(edited("}\n{\"type\":\"move\",\"colour\":\"yellow",
                              "} {\"type\":\"move\",\"colour\":\"yellow")),
            "save:4: the line is not whole JSON");
  CHECK_HAS(save_error(short_save() + R"({"type":"later","version":3})"),
            "save:6: this save is from a newer");
  CHECK_HAS(save_error(short_save() + R"({"type":"rol"})"), R"(save:6: type: unknown value "rol")");
  CHECK_HAS(save_error(short_save() + R"({"type":"undo","events":5})"),
            "save:6: there is not that much");
}

TEST_CASE("deep nesting and long lines are refused, even in the last line") {
  CHECK_HAS(save_error(std::string(100'000, '[')), "save:1: this is nested too deeply");
  CHECK_HAS(save_error(short_save() + std::string(100, '{')), "save:6: this is nested too deeply");
  CHECK_HAS(save_error(short_save() + std::string(100'000, 'x')),
            "save:6: the line is longer than 64 KB");
  CHECK(parse(edited("Zoë", "\\\"" + std::string(100, '['))).has_value());
}

TEST_CASE("a name in a save stays text") {
  CHECK(parse(edited("Zoë", "\\u001b[2J\\u0000")).value().game.seat(red).name == "?[2J?");
}

TEST_CASE("the files of format version 1 open whole") {
  const Rules rules = rules_of(
      "danish pawns=2 entry_rolls=1,6 roll_again_on=six,capture safe_squares=none must_capture=true play_on=true");
  CHECK(load_variant(TESTS_DIR "/fixtures/v1/rules.toml", {}).value().rules == rules);

  CHECK(load_settings(TESTS_DIR "/fixtures/v1/config.toml").value().settings ==
        Settings{.rules = "kids",
                 .seats = "human:Zoë,human:李小龍,easy",
                 .dice = DiceMode::manual,
                 .speed = Speed::fast,
                 .ascii = true,
                 .plain = true});
  CHECK(load_settings(TESTS_DIR "/fixtures/v1/display.toml").value().settings ==
        Settings{.theme = ThemeName::colour_blind, .auto_roll = true, .bell = true});
  CHECK(read_save(TESTS_DIR "/fixtures/v1/seats.jsonl").value().game.seats() ==
        read_seats("easy,human:Zoë", std::nullopt).value());

  const SavedGame saved = read_save(TESTS_DIR "/fixtures/v1/game.jsonl").value();
  CHECK(saved.header.started == "2026-12-25T03:53:49.088Z");
  CHECK(saved.game.setup() == Setup{{"rules", rules},
                                    read_seats("human:Zoë,medium,human:李小龍", {}).value(),
                                    18446744073709551615U});
  CHECK(saved.game.plays().size() == 113);
  CHECK(saved.game.undos() == 2);
  CHECK(std::ranges::count_if(saved.game.plays(), &Play::typed) == 1);
  CHECK(to_string(saved.game.position()) == "red=30,57 green=57,57 yellow=57,57 done=green,yellow");
}

TEST_CASE("a save of version 2 opens with its head start") {
  const Game game = read_save(TESTS_DIR "/fixtures/v2/head-start.jsonl").value().game;
  CHECK(game.setup().head_start == PerColour<int>{{0, 0, 2, 0}});
  CHECK(game.seats() == read_seats("human:Ada,fox,human:Bo", std::nullopt).value());
  CHECK(to_string(game.position()) == "red=0,0 green=0,2 yellow=1,15 turn=yellow sixes=1");
}

TEST_CASE("only a game that needs the added options is saved with them, and then with all") {
  const std::string old = header_line(new_header(setup_of("mobile", "easy,easy")));
  CHECK((contains(old, "\"version\":1") && !contains(old, "save_sixes")));
  std::string line = header_line(new_header(setup_of("indian", "easy,easy")));
  CHECK_HAS(line, "\"version\":2");
  CHECK_FALSE(read_header(line).value().setup.variant.shadows_built_in);
  replace_all(line, "\"save_sixes\":true,", "");
  CHECK_HAS(read_header(line).error().message, "save_sixes is missing");
}

TEST_CASE("an older save of rules that were called indian is not of the preset") {
  std::string line = header_line(new_header(setup_of("kids", "easy,easy")));
  replace_all(line, "kids", "indian");
  CHECK(read_header(line).value().setup.variant == Variant{"indian", rules_of("kids"), true});
}

}  // namespace
}  // namespace ludo::test
