#include "empires/ui/words/warnings.hpp"

#include "base/text/translate.hpp"
#include "empires/rules/race.hpp"
#include "empires/rules/threats.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

std::optional<Warning> warning_of_attack(const World& world, const Seats& seats, Colour colour,
                                         Slot city) {
  // A lone soldier with no hope is only passing by.
  constexpr int hopeless = 8;
  // What an attacker can gain from a barracks and another government, or from a general.
  constexpr int gain_in_a_turn = 4;
  const auto threat = worst_threat(world, colour, city);
  if (!threat) return std::nullopt;
  const Battle& battle = threat->battle;
  const std::string name = player_name(seats, threat->from);
  const std::string place = city_name(world, colour, city);
  const int attack = battle.attacker.total();
  const int defence = battle.defender.total();
  if (battle.is_won) {
    return Warning{
        city == capital_slot ? Warning::Weight::grave : Warning::Weight::serious,
        tr("{city} is in danger! {name} can reach it, and would win {attack} to {defence}.",
           "city"_a = place, "name"_a = name, "attack"_a = attack, "defence"_a = defence)};
  }
  if (battle.attacker.survivors() > 0 && attack + gain_in_a_turn > defence) {
    return Warning{
        city == capital_slot ? Warning::Weight::serious : Warning::Weight::slight,
        tr("{city} is only just safe: {name} can reach it, and would lose {attack} to {defence}.",
           "city"_a = place, "name"_a = name, "attack"_a = attack, "defence"_a = defence)};
  }
  const bool is_army = battle.attacker.soldiers == most_on_a_square;
  if (city != capital_slot || (!is_army && attack + hopeless < defence)) return std::nullopt;
  return Warning{Warning::Weight::slight,
                 tr("{name} can reach your capital, but would lose, {attack} to {defence}.",
                    "name"_a = name, "attack"_a = attack, "defence"_a = defence)};
}

std::optional<Warning> warning_of_rivals(const World& world, const Seats& seats, Colour colour) {
  constexpr int at_hand = 93;
  auto weight = Warning::Weight::serious;
  std::vector<std::string> rivals;
  for (const Colour rival : turn_order(world.seated)) {
    const Victory victory = nearest_victory(world, rival);
    const VictoryProgress progress = victory_progress(world, rival, victory);
    if (rival == colour || progress.percent < close_to_winning) continue;
    if (progress.percent >= at_hand) weight = Warning::Weight::grave;
    rivals.push_back(fmt::format("{} ({} {}%)", player_name(seats, rival), name_of(victory),
                                 std::min(99, progress.percent)));
  }
  if (rivals.empty()) return std::nullopt;
  return Warning{weight, tr("Close to winning: {players}.", "players"_a = with_commas(rivals))};
}

}  // namespace

std::vector<Warning> warnings_for(const World& world, const Seats& seats, Colour colour) {
  std::vector<Warning> warnings;
  for (const Slot city : slots_of(world.empires[colour].cities)) {
    if (const auto warning = warning_of_attack(world, seats, colour, city))
      warnings.push_back(*warning);
  }
  for (const Slot city : slots_of(world.empires[colour].cities)) {
    if (!world.empires[colour].cities[city]->in_unrest) continue;
    warnings.push_back(
        {Warning::Weight::slight, tr("{city} is in unrest: no trade and no order this turn.",
                                     "city"_a = city_name(world, colour, city))});
  }
  if (const Standing standing = world.empires[colour].standing; standing != Standing::level)
    warnings.push_back({Warning::Weight::slight, tell_standing(*world.numbers, standing)});
  if (const auto warning = warning_of_rivals(world, seats, colour)) warnings.push_back(*warning);
  std::ranges::stable_sort(warnings, {}, &Warning::weight);
  return warnings;
}

}  // namespace ludo::empires
