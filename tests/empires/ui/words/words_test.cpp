#include <set>

#include <fmt/format.h>

#include "empires/rules/stage.hpp"
#include "empires/ui/players.hpp"
#include "empires/ui/words/battle_words.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/reasons.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/story.hpp"
#include "empires/ui/words/terms.hpp"
#include "empires/ui/words/warnings.hpp"

namespace ludo::empires::test {
namespace {

std::string roll_call(int rank) {
  std::vector<std::string> names;
  names.reserve(ranked_lines.size());
  for (const Line line : ranked_lines)
    names.push_back(fmt::format("{} ({})", name_of(line, rank), keywords_text(line)));
  return sentences(names);
}

TEST_CASE("the soldiers of the first two ranks have their names and keywords") {
  CHECK(roll_call(1) ==
        "Warrior (melee, infantry, sword) Archer (ranged, infantry, bow) "
        "Horseman (melee, mounted, spear) Catapult (ranged, artillery)");
  CHECK(roll_call(2) ==
        "Swordsman (melee, infantry, sword) Longbowman (ranged, infantry, bow) "
        "Knight (melee, mounted, spear) Trebuchet (ranged, artillery)");
}

TEST_CASE(
    "every technology, building, civilisation and site has a name of its own, and says what it gives") {
  std::set<std::string> names;
  for (const TechTrack track : every<TechTrack>) {
    for (int level = 1; level <= levels; ++level) {
      CHECK(names.insert(technology_name(track, level)).second);
      CHECK(technology_effect(usual_numbers, track, level) != "");
    }
  }
  for (const Building building : every<Building>) {
    CHECK(names.insert(name_of(building)).second);
    CHECK(building_effect(usual_numbers, building) != "");
  }
  for (const Civilisation each : every<Civilisation>) {
    CHECK(names.insert(name_of(each)).second);
    CHECK(names.insert(civilisation_effect(usual_numbers, each)).second);
  }
  for (Square square = 0; square < road.squares; ++square) {
    if (is_site(square)) CHECK(names.insert(site_name(square)).second);
  }
}

TEST_CASE("what is said of an effect comes from the table") {
  Numbers numbers = first_edition;
  numbers.buildings[Building::bank].gains = {.trade = 5, .coins = 2};
  numbers.governments[Government::republic] = {.production = -1, .battle = 3};
  CHECK(building_effect(numbers, Building::bank) == "+5 trade, 2 coins, replaces Market");
  CHECK(technology_effect(numbers, TechTrack::society, 1) ==
        "Republic (+3 in every battle, -1 production a city)");
  CHECK_HAS(tell_unit(numbers, {.known = {{1}}}, Line::bow, 2), "Strength 3 to 5");
  CHECK_HAS(tell_unit(numbers, {}, Line::horse, 1), "trumps artillery, and is trumped by infantry");
}

TEST_CASE("a refusal names what is lacking") {
  World world = producing(5);
  world.mover().trade = 4;
  CHECK(why_not(world, Recruit{0, Line::sword}) == "");
  CHECK(why_not(world, Build{0, Building::market}) == "It takes 6 trade, and you have 4.");
  CHECK(why_not(world, Build{0, Building::harbour}) ==
        "It needs Masonry, level 1 of Architecture.");
  CHECK_HAS(why_not(world, MakeResearch{0}), "Library");
  world.turn = {.colour = red, .phase = Phase::research, .research = 2};
  world.mover().known[TechTrack::growth] = 1;
  CHECK(why_not(world, Learn{TechTrack::growth}) == "It takes 11 trade, and you have 10.");
}

TEST_CASE("a forecast gives the result against a player, and the odds against a camp") {
  World world = rolled(6);
  const Slot unit = put(world, red, sword(3), 6);
  put(world, yellow, soldier(Line::horse, 2), 8);
  CHECK(!forecast_of(world, {unit, 1}));
  CHECK(tell_forecast(forecast_of(world, {unit, 2}).value()) == "You would win, 3 to 0.");
  CHECK(forecast_tag(forecast_of(world, {unit, 3}).value()) == "9 in 12");
}

TEST_CASE("an army in reach of the capital gets a warning, and a grave one if it would win") {
  const Seats seats = seating("human,human:Bo");
  World world = stage(Phase::production);
  put(world, red, sword(6), yellow_gate - 7);
  put(world, red, sword(6), yellow_gate - 7);
  put(world, red, sword(1), yellow_gate - 6);
  CHECK(warnings_for(world, seats, yellow).empty());
  put(world, red, sword(6), yellow_gate - 6);
  CHECK(warnings_for(world, seats, yellow).at(0).text ==
        "Red can reach your capital, but would lose, 7 to 16.");
  take_steps(world.mover(), 10);
  CHECK_HAS(warnings_for(world, seats, yellow).at(0).text, "Capital is only just safe");
  capital_of(world, red).has[Building::academy] = true;
  CHECK(warnings_for(world, seats, yellow).at(0).weight == Warning::Weight::grave);
  CHECK_HAS(warnings_for(world, seats, yellow).at(0).text, "would win 19 to 16");
}

TEST_CASE("a rival who is close to winning gets a warning, and the player themself does not") {
  const Seats seats = seating("human,human:Bo");
  World world = stage(Phase::production);
  world.empires[yellow].coins = 11;
  CHECK(warnings_for(world, seats, red).empty());
  world.empires[yellow].coins = 12;
  CHECK(warnings_for(world, seats, red).at(0).text == "Close to winning: Bo (Economy 80%).");
  CHECK(warnings_for(world, seats, yellow).empty());
  world.empires[yellow].coins = 14;
  CHECK(warnings_for(world, seats, red).at(0).weight == Warning::Weight::grave);
}

TEST_CASE("the log names a city that is sacked, or razed in the first edition") {
  for (const Numbers* numbers : {&usual_numbers, &first_edition}) {
    const Game game = game_at(
        [](const Game& each) {
          const auto battle =
              each.history().empty() ? std::nullopt : each.history().back().report.battle;
          return battle && battle->is_won && battle->target == Target::city;
        },
        *numbers);
    const Entry& entry = game.history().back();
    const Colour loser = entry.report.battle->defender.colour.value();
    const Slot lost =
        entry.before.empires[loser].cities[1] != game.world().empires[loser].cities[1] ? 1 : 2;
    CHECK_HAS(log_entries_of(game, game.history().size() - 1, Detail::brief).at(0).text,
              (numbers->razes_cities ? "Razes " : "Sacks ") + city_name(entry.before, loser, lost));
  }
}

TEST_CASE("the log says where a building stands, once there is more than one city") {
  Game game =
      game_at([](const Game& each) { return !check(each.world(), Build{1, Building::walls}); });
  const Colour colour = game.world().turn.colour;
  const std::string city = city_name(game.world(), colour, 1);
  give(game, Build{1, Building::walls});
  CHECK_HAS(log_entries_of(game, game.history().size() - 1, Detail::brief).front().text,
            "Builds Walls (" + city + ").");
}

TEST_CASE("the road is told as the listener counts it, the square before their gate included") {
  World world = stage(Phase::movement);
  put(world, yellow, sword(2), 7);
  put(world, yellow, scout, road.squares);
  const std::string text = sentences(tell_road(world, seating("human,human:Bo"), red));
  CHECK_HAS(text, "before your gate: Scout (Bo).");
  CHECK_HAS(text, "square 7: Warrior 2 (Bo). square 9: the camp.");
}

TEST_CASE("the log has a paragraph for each turn, and in brief adds up the culture") {
  const auto makes_twice = [](const Game& game) {
    const auto& all = game.history();
    return all.size() > 2 && std::holds_alternative<MakeCulture>(all.back().order) &&
           std::holds_alternative<MakeCulture>(all[all.size() - 2].order) &&
           !std::holds_alternative<MakeCulture>(all[all.size() - 3].order);
  };
  const Game game = game_at(makes_twice);
  const int first = game.history()[game.history().size() - 2].report.gained.culture_once;
  const int second = game.history().back().report.gained.culture_once;
  CHECK_HAS(last_turns(game, 1, Detail::brief).at(0).text,
            fmt::format("Makes {} culture.", first + second));
  const auto turns = last_turns(game, 5, Detail::full);
  REQUIRE(turns.size() == 5);
  CHECK_HAS(turns[4].text, fmt::format("Makes {} culture. Makes {} culture.", first, second));
  CHECK(turns[0].colour == turns[4].colour);
  CHECK(turns[0].round + 1 == turns[4].round);
}

}  // namespace
}  // namespace ludo::empires::test
