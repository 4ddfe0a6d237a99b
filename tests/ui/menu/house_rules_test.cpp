#include "ui/menu/new_games.hpp"
#include "ui/words/option_words.hpp"

namespace ludo::test {
namespace {

TEST_CASE("every house rule can be changed, and is explained whole even in the smallest window") {
  for (const Option& option : all_options()) {
    INFO(option.name);
    constexpr std::array tried{"mobile start_out=true must_enter=true", "classic", "italian",
                               "nigerian"};
    const char* base = *std::ranges::find_if(
        tried, [&](const char* each) { return option.applies(rules_of(each)); });
    auto user = new_game(base);
    user.resize(smallest_window);
    user.press('h');
    go_to(user, std::string(option.label) + " ");
    CHECK_HAS(user.text(), std::string(split(option.help, ' ').back()) + "\n");
    user.send(Key::enter);
    if (option.is_list()) user.type(U"\n\x1b");
    user.send(Key::escape);
    CHECK(option.get(started_by(user).variant.rules) != option.get(rules_of(base)));
  }
}

TEST_CASE("house rules stand under topics, which a digit reaches, and only those that apply show") {
  auto user = new_game();
  user.resize({80, 60});
  user.press('h');
  CHECK_HAS(user.text(), "4 Catching");
  CHECK_HAS(user.text(), "1-7 topic");
  for (const char* hidden : {"How many start out", "Jump pawns at home", "Must clear the start"})
    CHECK_FALSE(contains(user.text(), hidden));
  user.press('2');
  CHECK_HAS(user.cursor_row(), "Start with pawns out");
  user.send(Key::right);
  CHECK_HAS(user.text(), "How many start out");
  // A safe square brings a row in above this one.
  user.type(U"5\n\n\x1b");
  CHECK_HAS(user.text(), "Catch on coming out");
  CHECK_HAS(user.cursor_row(), "Safe squares");
}

TEST_CASE("a player's own rules keep the name of a preset that came later") {
  auto user = new_game("parchis", "human,easy", {{"quick", rules_of("kids")}});
  go_to(user, "parchis");
  user.send(Key::left);
  CHECK(started_by(user).variant == own_variant("quick", rules_of("kids")));
}

TEST_CASE("every value that is a word has one of a player's own") {
  for (const Option& option : all_options()) {
    for (const std::string& word : option.words) {
      if (!parse_int(word) && word != "all" && word != "never" && word != "always")
        CHECK(option_word_text({}, word) != word);
    }
  }
}

TEST_CASE("house rules never contradict each other") {
  auto user = new_game("danish");
  user.press('h');
  user.send(Key::right);
  CHECK_HAS(user.text(), "\"Star squares\" is now \"none\" to fit.");
  go_to(user, "Catch on coming out");
  user.send(Key::right);
  CHECK_HAS(user.text(), "That needs Spain's board.");
  go_to(user, "Come out with");
  user.send(Key::enter);
  user.click("●  6");
  CHECK_HAS(user.text(), "At least one must stay.");
  CHECK(is_valid(user.screen().variant.rules));
}

TEST_CASE("a value that goes from its list when it is unticked leaves the cursor on another") {
  auto user = new_game("parcheesi dice_count=1");
  user.press('h');
  go_to(user, "Roll again after");
  user.send(Key::enter);
  user.click("a double");
  CHECK_HAS(user.cursor_row(), "home");
}

TEST_CASE("rules that are saved under a name join the presets, and replacing some is asked twice") {
  auto user = new_game("kids pawns=3", "human,easy", {{"Ours", Rules{}}});
  user.type(U"hsours");
  CHECK_FALSE(requests(user.send(Key::enter)));
  CHECK_HAS(user.text(), "Press Enter again");
  CHECK(request_of<SaveRules>(user.send(Key::enter)).variant ==
        Variant{"ours", rules_of("kids pawns=3")});
  user.send(Answer{failure("the disk is full")});
  CHECK_HAS(user.text(), "the disk is full");
  user.type(U"2\n");
  user.send(Answer{});
  user.send(Key::escape);
  user.click("ours2");
  CHECK_HAS(user.cursor_row(), "●  ours2");
  user.send(Key::escape);
  CHECK(started_by(user).variant == Variant{"ours2", rules_of("kids pawns=3")});
}

TEST_CASE("saved rules that can't be read say why, and can't be chosen") {
  auto user = new_game("kids", "human,easy", {{"torn", bad_input("torn.toml:3: no good")}});
  user.click("kids");
  go_to(user, "torn");
  user.send(Key::enter);
  CHECK_HAS(user.text(), "torn.toml:3: no good");
  CHECK(user.screen().variant.name == "kids");
}

}  // namespace
}  // namespace ludo::test
