#include "game/config/settings.hpp"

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

std::string first_fault(std::string_view text) {
  const TempFolder folder;
  const auto faults = load_settings(folder.write("c", text)).value().faults;
  return faults.empty() ? "" : faults.front().message;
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
        "# seats = [\n#   'human:Zoë',\n#   'human:李'] # us\nseats = \"human,easy\"\n");
  CHECK(after_changing("[later]\na = 1\n", {"plain=no"}) == "plain = false\n[later]\na = 1\n");
  CHECK(after_changing("plain = true", {"plain=no"}) == "plain = false\n");
}

TEST_CASE("a bad line is reported, costs only its own setting, and can be mended") {
  const TempFolder folder;
  for (const std::string line :
       {"speed = 'fats'", "speed =", "speed = fast,", "speed: slow", "speed = [[1]]",
        "speed = ['a', 'b'", "speed = [\n'a'\n'b',\n]", "speed = '''slow", R"(speed = """slow")"}) {
    INFO(line);
    const std::string path =
        folder.write("config.toml", "ascii = true\n" + line + "\nbell = true\n");
    const LoadedSettings loaded = load_settings(path).value();
    CHECK(loaded.settings == Settings{.bell = true, .ascii = true});
    REQUIRE(loaded.faults.size() == 1);
    CHECK_HAS(loaded.faults.front().message, "config.toml:2: ");

    CHECK(change_settings(path, Changes{"bell=no"}).has_value());
    CHECK(contents_of(path) == "ascii = true\n" + line + "\nbell = false\n");
    CHECK(change_settings(path, Changes{"speed=slow"}).has_value());
    const LoadedSettings mended = load_settings(path).value();
    CHECK(mended.settings == Settings{.speed = Speed::slow, .ascii = true});
    CHECK(mended.faults.empty());
  }
}

TEST_CASE("a change keeps the words of a bad line as a comment") {
  for (const std::string line : {"bell = \"false # at night", "bell = false // at night",
                                 "bell = false speed = 'slow'", "bell is off at night"})
    CHECK(after_changing(line, {"bell=yes"}) == "bell = true\n# " + line + "\n");
  CHECK(after_changing("bell is off\nbell = false\n", {"bell=yes"}) ==
        "# bell is off\nbell = true\n");
  CHECK(after_changing("bell = '''no\nspeed = 'fast'''\n", {"bell=yes"}) ==
        "# bell = '''no\n# speed = 'fast'''\nbell = true\n");
  CHECK(after_changing("[bell]\nspeed = 'fast'\n\n[later]\n", {"bell=yes"}) ==
        "bell = true\n# [bell]\n# speed = 'fast'\n\n[later]\n");
}

TEST_CASE("a setting that stands twice counts once, and a change leaves it standing once") {
  for (const std::string second : {"speed = 'fast' # me", "Speed = 'fast' # me"}) {
    const std::string text = "speed = 'slow'\n" + second + "\n";
    CHECK_HAS(first_fault(text), "is already set on line 1");
    CHECK(after_changing(text, {"speed=instant"}) == "speed = \"instant\"\n# " + second + "\n");
  }
}

TEST_CASE("a file that can't be read at all is never written to") {
  const TempFolder folder;
  std::string text;
  for (int line = 0; line < 20; ++line) text += "Dear Ada, this is a letter.\n";
  const std::string path = folder.write("config.toml", text);
  CHECK_HAS(change_settings(path, Changes{"plain=yes"}).error().message, "this is not TOML");
  CHECK(contents_of(path) == text);
}

TEST_CASE("a line that is nearly TOML is shown as it should be") {
  CHECK_HAS(first_fault("seats = human:Ada, easy"), R"(write seats = "human:Ada, easy")");
  CHECK_HAS(first_fault("seats = 'human:O'Neil,easy'"), R"(write seats = "human:O'Neil,easy")");
  CHECK_HAS(first_fault("rules = ~/ours.toml # us"), R"(write rules = "~/ours.toml")");
  for (const char* line : {"speed = \"fast\",", "speed = fast;", "speed fast", "speed == \"fast\""})
    CHECK_HAS(first_fault(line), R"(write speed = "fast")");
}

TEST_CASE("other usual slips are named in plain words") {
  CHECK_HAS(first_fault("speed =\n"), "a value is missing");
  CHECK_HAS(first_fault("speed = 'fast' // mine"), "a comment begins with #");
  CHECK_HAS(first_fault("bell = false ; mine"), "a comment begins with #");
  CHECK_HAS(first_fault("bell = 'false # mine"), "a quote is missing");
  CHECK_HAS(first_fault("speed = fast\""), "a quote is missing");
  CHECK_HAS(first_fault("; mine"), "a comment begins with #");
  CHECK_HAS(first_fault("[settings"), "a closing ] is missing");
  CHECK_HAS(first_fault(R"(rules = "C:\Users\x.toml")"), "single quotes");
  CHECK_HAS(first_fault("bell = true, ascii = true"), "a line of its own");
  CHECK_HAS(first_fault("speed = 'fast' bell = true"), "a line of its own");
  CHECK_HAS(first_fault("speed"), "a key needs = and a value");
}

TEST_CASE("settings under a heading are named as the cause, and a later version's table is not") {
  CHECK_HAS(first_fault("[settings]\nspeed = 'fast'\nbell = true"),
            "[settings] hides bell and speed");
  CHECK_HAS(first_fault("[[a.b]]\nspeed = 'fast'"), "[a] hides speed");
  CHECK(first_fault("[later]\nhat = 3").empty());
}

TEST_CASE("a theme is read in any usual spelling") {
  for (const std::string name : {"color-blind", "Colorblind", "colour blind", "COLOR_BLIND"})
    CHECK(after_changing("", {"theme=" + name}) == "theme = \"colour-blind\"\n");
}

TEST_CASE("a bad change is refused with the nearest word") {
  CHECK_HAS(after_changing("", {"sped=fast"}), R"(unknown setting "sped"; did you mean "speed"?)");
  CHECK_HAS(after_changing("", {"rules=itallian"}), R"(did you mean "italian"?)");
}

TEST_CASE("a key that looks like a slip gets a warning, and others none") {
  CHECK_HAS(first_fault("greeting = 'x'\nsped = 'fast'"), "c:2: unknown setting");
}

TEST_CASE("a rule file is looked for beside the settings, and missed with a warning") {
  const TempFolder folder;
  CHECK_HAS(first_fault("rules = 'kids.'"), "no preset");
  folder.write("ours.toml", "pawns = 2");
  CHECK(load_settings(folder.write("c", "rules = 'ours.toml'")).value().settings.rules ==
        folder / "ours.toml");
}

}  // namespace
}  // namespace ludo::test
