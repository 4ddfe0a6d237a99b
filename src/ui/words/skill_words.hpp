// A skill rating in words, and how it has gone over many games.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/stats/statistics.hpp"

namespace ludo {

/// "strong", for a rating from 0 to 100.
std::string skill_word(int rating);
/// " 82 strong", or that there is no rating.
std::string skill_text(const SkillTally& skill);

/// A column for each game, the oldest first, or for each few where they would not fit.
std::vector<std::string> skill_chart(std::span<const RatedGame> games, int columns, bool ascii);
/// The latest games beside the first. `games` must not be empty.
std::string tell_skill_trend(std::span<const RatedGame> games);
/// Names the ladder's bot. `games` must not be empty.
std::string tell_plays_like(const std::string& name, std::span<const RatedGame> games);

}  // namespace ludo
