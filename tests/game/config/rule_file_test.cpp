#include "game/config/rule_file.hpp"

#include "support/check.hpp"
#include "support/positions.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

Result<Variant> load(std::string_view text, const std::vector<std::string>& house_rules = {}) {
  const TempFolder folder;
  return load_variant(folder.write("ours.toml", text), house_rules);
}

std::string error_of(std::string_view text) {
  const auto variant = load(text);
  return variant ? "no error" : variant.error().message;
}

std::string repeated(std::string_view part, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += part;
  return text;
}

TEST_CASE("a rule file as people type it reads like a clean one") {
  const Rules expected = rules_of("italian entry_rolls=1,6 play_on=true");
  for (
      const char* text : {
          "base = \"italian\"\nentry_rolls = [1, 6]\nplay_on = true\n",
          "\xEF\xBB\xBF\r\n  BASE = \"Italian\"  \r\n\r\nEntry-Rolls = [6, 1,]\r\nPlay-On = \"YES\"",
          "play_on = True # on, please\nentry_rolls = \"1, 6\"\nbase = ' italian '\n",
          "base\u00A0= “italian”\rentry_rolls = [\"1\", 6.0]\rplay_on = ‘on’\r",
          "# f\xFCr Oma\nbase = \"italian\"\nentry_rolls = [1, 6]\nplay_on = true\n",
      }) {
    INFO(std::string(text));
    CHECK(load(text).value() == Variant{"ours", expected});
  }
}

TEST_CASE("an empty list may be written three ways") {
  for (const char* value : {"[]", "\"none\"", "[\"None\"]"}) {
    CHECK(load("roll_again_on = " + std::string(value)).value().rules.roll_again_on.empty());
  }
}

TEST_CASE("house rules go on top of a file, and may mend its conflicts") {
  CHECK(load("base = \"danish\"\nboard = 40", {"star-squares=none", " Overshoot = Forbid"})
            .value()
            .rules == rules_of("danish board=40 star_squares=none overshoot=forbid"));
}

TEST_CASE("any rules survive being printed as a file") {
  Random random(5);
  for (int i = 0; i < 50; ++i) {
    const Rules rules = random_rules(random);
    CHECK(load(rule_file_text(rules)).value().rules == rules);
  }
}

TEST_CASE("an error names the file, the line, the cause and the nearest word") {
  CHECK_HAS(error_of("\npawn = 2"), R"(ours.toml:2: unknown option "pawn"; did you mean "pawns"?)");
  CHECK_HAS(error_of("stacking = 'blokade'"),
            R"(ours.toml:1: stacking can't be "blokade"; did you mean "blockade"?)");
  CHECK_HAS(error_of("pawns = 9"), R"(pawns can't be "9"; it takes 1 to 4)");
  CHECK_HAS(error_of("base = 'itallian'"),
            R"(:1: unknown rules "itallian"; did you mean "italian"?)");
  CHECK_HAS(error_of("pawns = 2\nPawns = 3"), R"(:2: "Pawns" is already set on line 1)");
  CHECK_HAS(error_of("pawns = [1, 2]"), "pawns takes a single value");
  CHECK_HAS(error_of("[rules]\npawns = 2"), R"(:1: "rules" is not an option)");
  CHECK_HAS(error_of("overshoot = 'bounce'\nboard = 40\npawns = 2"),
            ":2: overshoot=bounce needs board=52");
  CHECK_HAS(error_of("pawns = 2\npawns_to_win = = 3"), ":2: this is not TOML");
}

TEST_CASE("a line that is nearly TOML is shown as it should be") {
  CHECK_HAS(error_of("teams = yes"), R"(write teams = "yes")");
  CHECK_HAS(error_of("entry_rolls = 1,6"), "write entry_rolls = [1, 6]");
  CHECK_HAS(error_of("entry_rolls = 1 6"), "write entry_rolls = [1, 6]");
  CHECK_HAS(error_of("safe_squares = [1  9]"), "write safe_squares = [1, 9]");
  CHECK_HAS(error_of("roll_again_on = [six 'home']"), R"(write roll_again_on = ["six", 'home'])");
  CHECK_HAS(error_of("pawns = 02"), "write pawns = 2");
  CHECK_HAS(error_of("roll_again_on = [six]"), R"(write roll_again_on = ["six"])");
  CHECK_HAS(error_of("base = \"kids\n"), ":1: this is not TOML: a quote is missing");
  CHECK_HAS(error_of("base = '''kids'\npawns = 2\n"), ":1: this is not TOML: a quote is");
  CHECK_HAS(error_of("pawns = 2,"), "write pawns = 2");
  CHECK_HAS(error_of("entry_rolls = [1, 6];"), "write entry_rolls = [1, 6]");
  CHECK_HAS(error_of("pawns: 2"), "write pawns = 2");
  CHECK_HAS(error_of("must enter = true"), "write must_enter = true");
}

TEST_CASE("huge and deeply nested files are refused") {
  CHECK_HAS(error_of(repeated("# comment\n", 110'000)), "larger than 1 MB");
  for (const std::string& text :
       {repeated("a.", 100'000) + "a = 1", "a = " + repeated("[", 100'000),
        "a = " + repeated("{a=", 100'000), "[" + repeated("\"a\" . ", 100'000) + "a]"}) {
    CHECK_HAS(error_of(text), "nested too deeply");
  }
  // The nesting seems to be in a comment. Its line is dropped, and with it the end of the string.
  CHECK_HAS(error_of("a = {b = \"\"\"\n#\"\"\"\", " + repeated("a.", 100'000) + "a = 1}"),
            ":1: this is not TOML");
  CHECK(load("# " + repeated(".[", 500) + "\npawns = 2").has_value());
}

}  // namespace
}  // namespace ludo::test
