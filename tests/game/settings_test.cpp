#include "game/settings.hpp"

#include "support/check.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

using Changes = std::vector<std::string>;

std::string after_changing(std::string_view text, const Changes& changes) {
  const TempFolder folder;
  const std::string path = folder.write("config.toml", text);
  const auto changed = change_settings(path, changes);
  return changed ? contents_of(path) : changed.error().message;
}

TEST_CASE("with no file there are the defaults, and the first change makes one") {
  const TempFolder folder;
  const std::string path = folder / "ludo/config.toml";
  CHECK(load_settings(path).value().settings == Settings{});
  CHECK(change_settings(path, Changes{"Speed=FAST", R"(seats=human:"Q"\,easy)"}).has_value());
  CHECK(load_settings(path).value().settings ==
        Settings{.seats = R"(human:"Q"\,easy)", .speed = Speed::fast});
}

TEST_CASE("settings as people type them read like clean ones") {
  const TempFolder folder;
  const auto path = folder.write(
      "c", "\xEF\xBB\xBFSPEED = \"Fast\"\r\n\r\nascii = \"yes\"\r\nseats = [\"human\", \"easy\"]");
  CHECK(load_settings(path).value().settings ==
        Settings{.seats = "human,easy", .speed = Speed::fast, .ascii = true});
}

TEST_CASE("a change keeps comments, and keys that this version doesn't know") {
  CHECK(after_changing("# mine\nhat = 'rød'\nSpeed = 'slow'  # für Oma\n\n[later]\nspeed = 3",
                       {"speed=fast", "ascii=on"}) ==
        "# mine\nhat = 'rød'\nSpeed = \"fast\"  # für Oma\nascii = true\n\n[later]\nspeed = 3\n");
  CHECK(after_changing("seats = [\n  'human:Zoë',\n  'human:李'] # us\n", {"seats=human,easy"}) ==
        "seats = \"human,easy\" # us\n");
  CHECK(after_changing("[later]\na = 1\n", {"plain=no"}) == "plain = false\n[later]\na = 1\n");
  CHECK(after_changing("plain = true", {"plain=no"}) == "plain = false\n");
}

TEST_CASE("a broken file is reported with its line, and left as it is") {
  const TempFolder folder;
  for (const char* text :
       {"ascii = true\nspeed = 'fats'\n", "ascii = true\nspeed = \n", "\nseats = 'human'"}) {
    const std::string path = folder.write("config.toml", text);
    CHECK_HAS(load_settings(path).error().message, "config.toml:2: ");
    CHECK_HAS(change_settings(path, Changes{"plain=yes"}).error().message, "config.toml:2: ");
    CHECK(contents_of(path) == text);
  }
}

TEST_CASE("a bad change is refused with the nearest word") {
  CHECK_HAS(after_changing("", {"sped=fast"}), R"(unknown setting "sped"; did you mean "speed"?)");
  CHECK_HAS(after_changing("", {"rules=itallian"}), R"(did you mean "italian"?)");
}

TEST_CASE("a key that looks like a slip gets a warning, and others none") {
  const TempFolder folder;
  const auto warnings =
      load_settings(folder.write("c", "greeting = 'x'\nsped = 'fast'")).value().warnings;
  REQUIRE(warnings.size() == 1);
  CHECK_HAS(warnings.front(), "c:2: unknown setting");
}

TEST_CASE("a rule file is looked for beside the settings, and missed with a warning") {
  const TempFolder folder;
  CHECK_HAS(load_settings(folder.write("c", "rules = 'kids.'")).value().warnings.at(0),
            "no preset");
  CHECK(load_settings(folder.write("c", "rules = 'ours.toml'")).value().settings.rules ==
        folder / "ours.toml");
}

}  // namespace
}  // namespace ludo::test
