#include "empires/ui/words/battle_words.hpp"

#include <span>

#include "base/text/translate.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

std::span<const Fighter> fighters_of(const Side& side) {
  return std::span(side.fighters).first(side.soldiers);
}

std::string dead_of(const Side& side) {
  std::vector<std::string> dead(side.scouts, name_of(Line::scout, 1));
  for (const Fighter& fighter : fighters_of(side)) {
    if (fighter.is_dead()) dead.push_back(fighter_label(fighter));
  }
  return list_with_and(dead);
}

std::string tell_losses(const Seats& seats, const Side& side) {
  const std::string dead = dead_of(side);
  if (dead.empty() || !side.colour) return {};
  return tr("{name} loses {units}.", "name"_a = side_name(seats, side), "units"_a = dead);
}

std::string tell_side(const Seats& seats, const Side& side) {
  std::vector<std::string> parts;
  for (const Fighter& fighter : fighters_of(side))
    parts.push_back(fmt::format("{} ({})", fighter_label(fighter), casualty_text(fighter)));
  for (const auto& [label, amount] : bonus_lines(side.bonuses))
    parts.push_back(fmt::format("{} {:+}", label, amount));
  parts.push_back(fmt::format("{} {}", tr("total"), side.total()));
  return fmt::format("{}: {}.", side_name(seats, side), with_commas(parts));
}

}  // namespace

std::optional<Forecast> forecast_of(const World& world, const March& march) {
  const Colour colour = world.turn.colour;
  const Progress end = end_of(world, march);
  const auto target = target_at(world, colour, end);
  if (!target) return std::nullopt;
  const Stack stack = marchers_of(world.mover(), march);
  if (!is_neutral(*target)) return Forecast{battle_at(world, colour, stack, end), std::nullopt};
  const Side attacker = Forces(world, colour).attacker(stack, end, std::nullopt);
  return Forecast{{*target, attacker, {}}, odds_against_neutral(*world.numbers, attacker)};
}

std::string side_name(const Seats& seats, const Side& side) {
  return side.colour ? player_name(seats, *side.colour) : tr("Neutral");
}

std::string target_text(Target target) {
  switch (target) {
    case Target::units: return tr("the enemy");
    case Target::city: return tr("the city");
    case Target::capital: return tr("the capital");
    case Target::camp: return tr("the camp");
    case Target::village: break;
  }
  return tr("the village");
}

std::string target_text(const Seats& seats, const Battle& battle) {
  const std::string name = side_name(seats, battle.defender);
  switch (battle.target) {
    case Target::units: return tr("{name}'s units", "name"_a = name);
    case Target::city: return tr("{name}'s city", "name"_a = name);
    case Target::capital: return tr("{name}'s capital", "name"_a = name);
    default: return target_text(battle.target);
  }
}

std::string casualty_text(const Fighter& fighter) {
  if (fighter.is_dead()) return trc("is killed", "dies");
  if (fighter.wounds == 0) return tr("unhurt");
  return trn("{count} wound", "{count} wounds", fighter.wounds, "count"_a = fighter.wounds);
}

std::string forecast_tag(const Forecast& forecast) {
  if (const auto odds = forecast.odds)
    return tr("{wins} in {cases}", "wins"_a = odds->wins, "cases"_a = odds->cases);
  return forecast.battle.is_won ? tr("a win") : tr("a loss");
}

std::string tell_forecast(const Forecast& forecast) {
  const Battle& battle = forecast.battle;
  if (const auto odds = forecast.odds) {
    return tr("You win {wins} times in {cases}. A soldier of yours dies {losses} times in {cases}.",
              "cases"_a = odds->cases, "wins"_a = odds->wins, "losses"_a = odds->losses);
  }
  if (battle.attacker.survivors() == 0) return tr("You would lose: no attacker would survive.");
  const int attack = battle.attacker.total();
  const int defence = battle.defender.total();
  const std::string dead = dead_of(battle.attacker);
  return sentences({battle.is_won ? tr("You would win, {attack} to {defence}.", "attack"_a = attack,
                                       "defence"_a = defence)
                                  : tr("You would lose, {attack} to {defence}.",
                                       "attack"_a = attack, "defence"_a = defence),
                    dead.empty() ? "" : tr("It would cost you {units}.", "units"_a = dead)});
}

std::string tell_spoils(const Numbers& numbers, Target target) {
  const auto prize = [](const Gains& gains) {
    return tr("A win brings {gains}.", "gains"_a = gains_text(gains));
  };
  switch (target) {
    case Target::units: return tr("The loser's survivors go back to their yard.");
    case Target::city:
      if (numbers.razes_cities)
        return tr("A beaten city is razed.") + " " + prize(numbers.city_reward);
      return tr(
          "A beaten city is sacked: the winners go home with its owner's trade and culture, and one of their coins. It loses half its citizens and its next turn, but has +{amount} in defence from then on.",
          "amount"_a = numbers.vigilance);
    case Target::capital: return tr("A win takes the game.");
    case Target::camp:
      return prize(numbers.camp_reward) + " " + tr("It also frees the land for a city.");
    case Target::village: break;
  }
  return prize(numbers.village_reward);
}

std::string tell_outcome(const Seats& seats, const Battle& battle) {
  const std::string target = target_text(seats, battle);
  const int attack = battle.attacker.total();
  const int defence = battle.defender.total();
  std::string verdict = tr("Attacks {target}, and no attacker survives.", "target"_a = target);
  if (battle.is_won) {
    verdict = tr("Beats {target}, {attack} to {defence}.", "target"_a = target, "attack"_a = attack,
                 "defence"_a = defence);
  } else if (battle.attacker.survivors() > 0) {
    verdict = tr("Attacks {target}, and is sent home, {attack} to {defence}.", "target"_a = target,
                 "attack"_a = attack, "defence"_a = defence);
  }
  return sentences(
      {verdict, tell_losses(seats, battle.attacker), tell_losses(seats, battle.defender)});
}

std::string tell_sides(const Seats& seats, const Battle& battle) {
  return tell_side(seats, battle.attacker) + " " + tell_side(seats, battle.defender);
}

std::vector<BonusLine> bonus_lines(const Bonuses& bonuses) {
  std::vector<BonusLine> lines{
      {tr("defence"), bonuses.defence},   {tr("assault"), bonuses.assault},
      {tr("support"), bonuses.support},   {tr("buildings"), bonuses.buildings},
      {tr("generals"), bonuses.generals}, {tr("government"), bonuses.government}};
  std::erase_if(lines, [](const BonusLine& line) { return line.amount == 0; });
  return lines;
}

}  // namespace ludo::empires
