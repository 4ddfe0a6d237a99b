// What things do, as the game's Numbers say.
#pragma once

#include <string>

#include "empires/rules/economy.hpp"
#include "empires/rules/race.hpp"

namespace ludo::empires {

/// Whether what a city yields is said of one city, or of each.
enum class Reach : std::uint8_t { one_city, each_city };

// The next six functions return phrases with commas between, and no full stop.
std::string gains_text(const Gains& gains, Reach reach = Reach::one_city);
std::string building_effect(const Numbers& numbers, Building building);
std::string government_effect(const Numbers& numbers, Government government);
std::string technology_effect(const Numbers& numbers, TechTrack track, int level);
std::string bonus_effect(const Numbers& numbers, const Gains& bonus);
std::string civilisation_effect(const Numbers& numbers, Civilisation civilisation);

/// Sentences on a unit that the empire might recruit.
std::string tell_unit(const Numbers& numbers, const Empire& empire, Line line, int rank);

std::string trade_text(int amount);
std::string culture_text(int amount);
std::string production_text(int amount);
std::string coins_text(int amount);
std::string citizens_text(int amount);

/// What the victory takes, in a phrase.
std::string victory_goal(const Numbers& numbers, Victory victory);

}  // namespace ludo::empires
