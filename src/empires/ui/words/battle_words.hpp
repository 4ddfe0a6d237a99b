// Battles in sentences.
#pragma once

#include <string>

#include "empires/rules/battle.hpp"
#include "empires/rules/orders.hpp"
#include "game/model/setup.hpp"

namespace ludo::empires {

/// A battle as it can be known before the move.
struct Forecast {
  Battle battle;             ///< against a neutral, with no defender and no wounds
  std::optional<Odds> odds;  ///< against a neutral
};

/// None if that move of the player on turn starts no battle.
std::optional<Forecast> forecast_of(const World& world, const March& march);

/// "Ada", "Neutral"
std::string side_name(const Seats& seats, const Side& side);
/// "the camp", "the capital"
std::string target_text(Target target);
/// "the camp", "Ada's capital"
std::string target_text(const Seats& seats, const Battle& battle);
/// "dies", "2 wounds"
std::string casualty_text(const Fighter& fighter);

/// "a win", "9 in 12"
std::string forecast_tag(const Forecast& forecast);
std::string tell_forecast(const Forecast& forecast);
/// What winning would bring.
std::string tell_spoils(const Numbers& numbers, Target target);
/// Who won, by what totals, and who died.
std::string tell_outcome(const Seats& seats, const Battle& battle);
/// Each side's soldiers and bonuses.
std::string tell_sides(const Seats& seats, const Battle& battle);

struct BonusLine {
  std::string label;
  int amount;
};

/// A line for each bonus that is not 0.
std::vector<BonusLine> bonus_lines(const Bonuses& bonuses);

}  // namespace ludo::empires
